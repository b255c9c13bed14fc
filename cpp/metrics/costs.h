#pragma once

#include <optional>
#include <vector>

#include "metrics/curve.h"

namespace eerlab {

/// The corners of the ROC's convex hull, from FRR 0 to reject-all. Every least cost lies on one.
struct Hull {
  std::vector<OperatingPoint> corners;
  Totals totals;
};

[[nodiscard]] Hull convex_hull(const Curve& curve);

struct CostModel {
  double p_target = 0;
  double c_miss = 1;
  double c_fa = 1;
};

/// The detection cost, divided by that of the better of accepting all and rejecting all.
[[nodiscard]] double normalised_dcf(const OperatingPoint& point, Totals totals, const CostModel& model);
[[nodiscard]] double normalised_dcf(double far, double frr, const CostModel& model);

/// The point of least cost; on a tie the strictest.
[[nodiscard]] OperatingPoint least_cost_point(const Hull& hull, const CostModel& model);

/// The point that Bayes' rule picks if the scores are natural log-likelihood ratios.
[[nodiscard]] OperatingPoint bayes_point(const Curve& curve, const CostModel& model);

/// In bits, with scores as natural log-likelihood ratios. None if infinite.
[[nodiscard]] std::optional<double> cllr(const Curve& curve);

/// Cllr after the best monotone calibration, which gives each edge of the hull one likelihood ratio.
[[nodiscard]] double min_cllr(const Hull& hull);

/// Uses population variances. None if a score is infinite or neither class varies.
[[nodiscard]] std::optional<double> d_prime(const Curve& curve);

}  // namespace eerlab
