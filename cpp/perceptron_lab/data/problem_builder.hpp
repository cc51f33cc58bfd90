#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "perceptron_lab/data/problem.hpp"

namespace perceptron_lab {

// Makes a problem a slice at a time, so that its caller can pause.
class ProblemBuilder {
 public:
  // Data with an `encoder` is more data for a model that exists. It keeps that model's encoding, has no test rows, and
  // need not hold every class.
  ProblemBuilder(Dataset data, const Preparation& preparation, std::optional<Encoder> encoder = {});

  // The cells may be filled in until the first slice.
  Table& x() { return problem_->data_.x; }
  // Does the next slice. Returns whether the result is there.
  bool advance();
  Result<Problem::Shared> result() const;

 private:
  Result<void> check_sizes() const;
  Result<void> append_products();
  Result<void> arrange_rows();
  void encode_next_columns();

  std::shared_ptr<Problem> problem_ = std::make_shared<Problem>();
  bool continues_model_;
  Preparation preparation_;
  Result<void> status_;
  // The stages, in their order.
  bool sizes_checked_ = false;
  std::size_t rows_checked_ = 0;
  bool arranged_ = false;
  std::size_t columns_encoded_ = 0;
};

}  // namespace perceptron_lab
