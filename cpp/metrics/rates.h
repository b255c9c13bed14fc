#pragma once

// Everything that follows from counts alone, so that a link can recompute it without the scores.

#include <optional>

#include "metrics/binomial.h"
#include "metrics/curve.h"
#include "metrics/enough.h"

namespace eerlab {

/// An operating point, with the trials that it was counted on.
struct CountedPoint : OperatingPoint, Totals {};

/// The confusion matrix at one threshold, and its rates. 0/0 has no value.
struct Rates {
  std::optional<double> threshold;
  Count true_accepts = 0;
  Count false_accepts = 0;
  Count false_rejects = 0;
  Count true_rejects = 0;
  std::optional<double> far;
  std::optional<double> frr;
  std::optional<double> hter;
  std::optional<double> accuracy;
  std::optional<double> precision;
  std::optional<double> recall;
  std::optional<double> specificity;
  std::optional<double> f1;
  std::optional<double> false_discovery_rate;
  std::optional<double> false_omission_rate;
  bool rough = false;
};

[[nodiscard]] Rates rates(const OperatingPoint& point, Totals totals);

struct RatesWithIntervals : Rates {
  std::optional<Interval> far_interval;
  std::optional<Interval> frr_interval;
  /// The FRR if genuine attempts that got no score count as rejected. None if there are none.
  std::optional<double> frr_with_missing;
};

[[nodiscard]] RatesWithIntervals rates_with_intervals(const OperatingPoint& point, Totals totals,
                                                      Count missing_genuine = 0);

[[nodiscard]] bool is_rough(const OperatingPoint& point);

/// Whether there are enough trials for one error to be within the target.
[[nodiscard]] inline bool is_measurable(double target, Count trials) { return quotient(1, trials) <= target; }

/// The fewest trials, or people, for which it is. None for a target of zero.
[[nodiscard]] std::optional<double> fewest_to_measure(double target);

/// What must be read from the scores for one FAR target.
struct FarTargetPoints {
  double target = 0;
  OperatingPoint point;
  double tar_interpolated = 0;
  std::optional<OperatingPoint> safe;
};

struct FarTarget : OperatingPoint {
  double target = 0;
  double tar = 0;
  double tar_interpolated = 0;
  bool measurable = false;
  bool rough = false;
  std::optional<OperatingPoint> safe;
  std::optional<double> impostors_needed;
  std::optional<double> people_needed;  // The fewest of whom one is no larger a share than the target.
};

[[nodiscard]] FarTarget far_target(const FarTargetPoints& points, Totals totals);

}  // namespace eerlab
