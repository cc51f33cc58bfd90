#pragma once

#include <cstddef>
#include <memory>

#include "perceptron_lab/data/problem.hpp"

namespace perceptron_lab {

// Makes a problem a slice at a time, so that its caller can pause.
class ProblemBuilder {
 public:
  ProblemBuilder(Dataset data, Preparation preparation);

  // Until the first slice, the data can be made more data for a model that exists. It then keeps that model's encoding,
  // has no test rows, and need not hold every class.
  void continue_model(const Encoder& encoder);
  // Until then too, the cells may be filled in.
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
  bool continues_model_ = false;
  Preparation preparation_;
  Result<void> status_;
  // The stages, in their order.
  bool sizes_checked_ = false;
  std::size_t rows_checked_ = 0;
  bool arranged_ = false;
  std::size_t columns_encoded_ = 0;
};

}  // namespace perceptron_lab
