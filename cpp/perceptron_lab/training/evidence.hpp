#pragma once

#include <cstddef>
#include <cstdint>

#include "perceptron_lab/analysis/bowl.hpp"
#include "perceptron_lab/training/record.hpp"

// What a rule may ask about its finished run, to reach a verdict.
namespace perceptron_lab {

// How far gradient descent got towards the least-squares optimum.
class Descent {
 public:
  explicit Descent(const Record& record);

  // Whether the mean squared error after so many epochs is within 1% of the targets' variance of the least possible.
  bool is_near_optimum(std::size_t epochs) { return excess(epochs) <= tolerance_; }
  // Converged at the first epoch that ends near the optimum, or else unfinished, and perhaps stalled.
  Verdict verdict();
  double eta_max() const;
  // Whether the last mean squared error is at most so many times the first, or the targets' variance.
  bool has_grown_at_most(double factor) const;
  bool would_converge_without_noise(std::size_t batch_size);

 private:
  double excess(std::size_t epochs);

  const Record* record_;
  double rows_;
  Optimum optimum_;
  double tolerance_;
  // Losses are measured from the last weights. The optimum's can be so large that differences from them lose all
  // digits.
  Model last_;
  kernels::ErrorSums at_last_;
  kernels::Shift shift_;
};

class Evidence {
 public:
  explicit Evidence(const Record& record) : record_(&record) {}

  std::size_t epochs() const { return record_->epochs(); }
  std::uint32_t updates(std::size_t epoch) const { return record_->history().updates[epoch - 1]; }
  Descent descent() const { return Descent(*record_); }

  // Converged at the first epoch, from 1, for which is_done(epoch). None counts before the last row has arrived.
  Verdict converged_where(auto is_done) const {
    for (std::size_t epoch = record_->task().problem->last_arrival() + 1; epoch <= epochs(); ++epoch)
      if (is_done(epoch)) return {Status::converged, epoch};
    return {};
  }

 private:
  const Record* record_;
};

}  // namespace perceptron_lab
