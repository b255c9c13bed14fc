#pragma once

#include <span>
#include <vector>

#include "metrics/resampler.h"

namespace eerlab {

struct ErrorRates {
  double far = 0;
  double frr = 0;
};

/// What one more person, worse than any seen, would add to each rate, for each of some points of `curve`.
/// `scores` are those of the population's trials. All zero if it has no people.
[[nodiscard]] std::vector<ErrorRates> unseen_shares(const Population& population,
                                                    std::span<const double> scores, const Curve& curve,
                                                    std::span<const OperatingPoint> points);

}  // namespace eerlab
