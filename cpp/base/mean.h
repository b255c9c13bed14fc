#pragma once

#include <cmath>

namespace eerlab {

/// A mean that keeps what its sum rounds away, so that the order of its terms does not show, and equal means
/// tie.
class Mean {
 public:
  void add(double term, double weight = 1) {
    const double part = term * weight;
    const double sum = sum_ + part;
    lost_ += std::abs(sum_) >= std::abs(part) ? (sum_ - sum) + part : (part - sum) + sum_;
    sum_ = sum;
    weight_ += weight;
  }

  /// NaN if there are no terms.
  [[nodiscard]] double value() const {
    const double rough = sum_ / weight_;
    return std::isfinite(rough) ? rough + ((std::fma(-rough, weight_, sum_) + lost_) / weight_) : rough;
  }

 private:
  double sum_ = 0;
  double lost_ = 0;
  double weight_ = 0;
};

}  // namespace eerlab
