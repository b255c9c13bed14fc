#pragma once

// Exact (Clopper–Pearson) bounds on a rate. They assume independent trials.

#include <optional>

#include "metrics/sorted_scores.h"

namespace eerlab {

struct Interval {
  double low = 0;
  double high = 0;
};

/// The chance that a claim is wrong, unless the user chooses another.
inline constexpr double kUsualRisk = 0.05;

/// Two-sided, 95%. `trials` must be positive.
[[nodiscard]] Interval clopper_pearson(Count errors, Count trials);

/// One-sided. `trials` must be positive.
[[nodiscard]] double exact_upper_bound(Count errors, Count trials, double risk);

/// Whether that bound is within `target`, which is quicker to find than the bound.
[[nodiscard]] bool is_shown_within(double target, Count errors, Count trials, double risk);

/// The most errors whose one-sided upper bound is within `target`; none if even zero is too many.
[[nodiscard]] std::optional<Count> most_errors_within(double target, Count trials, double risk = kUsualRisk);

/// The fewest errors that so many trials at this rate, which is under 1, stay within with this chance.
[[nodiscard]] Count error_quantile(double chance, Count trials, double rate);

/// The fewest trials, all free of errors, that show a rate within `target`. None for a target of zero.
[[nodiscard]] std::optional<double> trials_needed(double target, double risk = kUsualRisk);

}  // namespace eerlab
