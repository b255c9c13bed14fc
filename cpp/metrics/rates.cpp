#include "metrics/rates.h"

#include <algorithm>
#include <cmath>

namespace eerlab {
namespace {

std::optional<double> ratio(Count part, Count whole) {
  if (whole == 0) return std::nullopt;
  return quotient(part, whole);
}

}  // namespace

std::optional<double> fewest_to_measure(double target) {
  if (target <= 0) return std::nullopt;
  const double nearest = std::round(1 / target);
  return 1 / nearest <= target ? nearest : nearest + 1;
}

bool is_rough(const OperatingPoint& point) {
  return std::min(point.false_accepts, point.false_rejects) < kEnoughErrors;
}

Rates rates(const OperatingPoint& point, Totals totals) {
  const Count true_accepts = totals.genuine - point.false_rejects;
  const Count true_rejects = totals.impostor - point.false_accepts;
  const Count accepted = true_accepts + point.false_accepts;
  const Count rejected = true_rejects + point.false_rejects;
  const bool both_classes = totals.genuine > 0 && totals.impostor > 0;
  return {
      .threshold = point.threshold,
      .true_accepts = true_accepts,
      .false_accepts = point.false_accepts,
      .false_rejects = point.false_rejects,
      .true_rejects = true_rejects,
      .far = ratio(point.false_accepts, totals.impostor),
      .frr = ratio(point.false_rejects, totals.genuine),
      .hter = both_classes ? std::optional((far(point, totals) + frr(point, totals)) / 2) : std::nullopt,
      .accuracy = ratio(true_accepts + true_rejects, accepted + rejected),
      .precision = ratio(true_accepts, accepted),
      .recall = ratio(true_accepts, totals.genuine),
      .specificity = ratio(true_rejects, totals.impostor),
      .f1 = ratio(2 * true_accepts, accepted + totals.genuine),
      .false_discovery_rate = ratio(point.false_accepts, accepted),
      .false_omission_rate = ratio(point.false_rejects, rejected),
      .rough = is_rough(point),
  };
}

RatesWithIntervals rates_with_intervals(const OperatingPoint& point, Totals totals, Count missing_genuine) {
  RatesWithIntervals result;
  static_cast<Rates&>(result) = rates(point, totals);
  if (totals.impostor > 0) result.far_interval = clopper_pearson(point.false_accepts, totals.impostor);
  if (totals.genuine > 0) result.frr_interval = clopper_pearson(point.false_rejects, totals.genuine);
  if (missing_genuine > 0)
    result.frr_with_missing =
        quotient(point.false_rejects + missing_genuine, totals.genuine + missing_genuine);
  return result;
}

FarTarget far_target(const FarTargetPoints& points, Totals totals) {
  FarTarget result;
  static_cast<OperatingPoint&>(result) = points.point;
  result.target = points.target;
  result.tar = quotient(totals.genuine - points.point.false_rejects, totals.genuine);
  result.tar_interpolated = points.tar_interpolated;
  result.measurable = is_measurable(points.target, totals.impostor);
  result.rough = is_rough(points.point);
  result.safe = points.safe;
  result.impostors_needed = trials_needed(points.target);
  result.people_needed = fewest_to_measure(points.target);
  return result;
}

}  // namespace eerlab
