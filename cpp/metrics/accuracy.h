#pragma once

#include <span>
#include <vector>

#include "metrics/rates.h"

namespace eerlab {

/// The point with the fewest errors; on a tie the strictest.
[[nodiscard]] OperatingPoint fewest_errors(const Curve& curve);

/// The counts on `fold`, at the threshold with the fewest errors on the rest of `all`, which includes it.
[[nodiscard]] OperatingPoint held_out_point(const Curve& all, const Curve& fold);

/// There must be a trial.
[[nodiscard]] double accuracy(const CountedPoint& point);

struct FoldAccuracies {
  std::vector<double> accuracies;
  double mean = 0;
  double deviation = 0;       // Of the population.
  double standard_error = 0;  // Of the mean: the sample's deviation over the root of the number of folds.
};

/// Each fold weighs the same, whatever its size. There must be two folds, and a trial in each.
[[nodiscard]] FoldAccuracies over_folds(std::span<const CountedPoint> folds);

}  // namespace eerlab
