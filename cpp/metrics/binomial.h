#pragma once

// Exact (Clopper–Pearson) bounds on a rate. They assume independent trials.

#include <optional>

#include "metrics/sorted_scores.h"

namespace eerlab {

struct Interval {
  double low = 0;
  double high = 0;
};

/// Two-sided, 95%. `trials` must be positive.
[[nodiscard]] Interval clopper_pearson(Count errors, Count trials);

/// The most errors whose one-sided 95% upper bound is within `target`; none if even zero is too many.
[[nodiscard]] std::optional<Count> most_errors_within(double target, Count trials);

/// The fewest trials, all free of errors, that show a rate within `target` with 95% confidence.
/// None for a target of zero.
[[nodiscard]] std::optional<double> trials_needed(double target);

}  // namespace eerlab
