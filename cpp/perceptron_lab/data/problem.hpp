#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "perceptron_lab/data/dataset.hpp"
#include "perceptron_lab/data/encoder.hpp"
#include "perceptron_lab/data/moments.hpp"

namespace perceptron_lab {

struct Preparation {
  bool standardize = false;
  std::vector<Product> products{};
  double test_share = 0;  // of each class, held back from training
  std::uint32_t split_seed = 1;
};

// Data that is checked and ready to learn from. Its rows are the training rows, in order of arrival, and then
// the test rows. Any number of runs share one.
class Problem {
 public:
  using Shared = std::shared_ptr<const Problem>;

  static Result<Shared> prepare(Dataset data, const Preparation& preparation = {});
  // More data for a model that exists: it keeps that model's encoding, and need not hold every class.
  static Result<Shared> continuing(Dataset data, Encoder encoder);

  const Table& x() const { return data_.x; }
  const std::vector<std::uint8_t>& labels() const { return data_.labels; }
  std::vector<float> signs_for(std::uint8_t high_class) const { return data_.signs_for(high_class); }
  const Encoder& encoder() const { return encoder_; }

  std::size_t training_rows() const { return training_rows_; }
  std::size_t rows_in_epoch(std::size_t epoch) const;  // Epochs count from 0 here.
  std::size_t last_arrival() const { return data_.joins_at.empty() ? 0 : data_.joins_at[training_rows_ - 1]; }
  std::size_t source_row(std::size_t row) const { return source_rows_.empty() ? row : source_rows_[row]; }

  // Of the training rows, or of the first so many. The last one asked for is kept, and is valid until another is.
  const Moments& moments() const { return moments(training_rows_); }
  const Moments& moments(std::size_t rows) const;
  // Does a slice of that work ahead of time. Returns whether it is all done.
  bool gather_moments(std::size_t rows) const;
  // x().transposed(), for the rules that take one sample at a time. Made on first use.
  const Table& samples() const;
  bool gather_samples() const { return samples().width() > 0; }
  Row row(std::size_t index) const {
    return samples_.width() > 0 ? Row{samples_.column(index).data(), 1} : x().row(index);
  }

 private:
  void arrange(const Preparation& preparation);

  Dataset data_;
  Encoder encoder_;
  std::size_t training_rows_ = 0;
  std::vector<std::uint32_t> source_rows_;  // Empty if no row moved.
  mutable std::optional<Moments> moments_;
  mutable Table samples_;
};

}  // namespace perceptron_lab
