#include "metrics/figures.h"

#include <cmath>

namespace eerlab {
namespace {

using Wide = __uint128_t;

/// FAR and FRR, each multiplied by G·I so that they are integers.
Wide scaled_far(const OperatingPoint& point, Totals totals) {
  return Wide{point.false_accepts} * totals.genuine;
}
Wide scaled_frr(const OperatingPoint& point, Totals totals) {
  return Wide{point.false_rejects} * totals.impostor;
}

}  // namespace

std::strong_ordering compare_far_to_frr(const OperatingPoint& point, Totals totals) {
  return scaled_far(point, totals) <=> scaled_frr(point, totals);
}

std::strong_ordering compare_error_sums(const OperatingPoint& left, const OperatingPoint& right,
                                        Totals totals) {
  return scaled_far(left, totals) + scaled_frr(left, totals) <=>
         scaled_far(right, totals) + scaled_frr(right, totals);
}

Crossing crossing(const Curve& curve) {
  const Boundary found = curve.boundary(
      [&](const OperatingPoint& point) { return std::is_gteq(compare_far_to_frr(point, curve.totals())); });
  // Accept-all has FAR 1 and FRR 0, so the lenient side exists.
  return {.strict = found.strict, .lenient = found.lenient.value_or(found.strict)};
}

double interpolated_eer(const Crossing& around, Totals totals) {
  const auto& [strict, lenient] = around;
  if (strict.false_rejects == lenient.false_rejects) return frr(lenient, totals);
  if (std::is_eq(compare_far_to_frr(lenient, totals))) return far(lenient, totals);
  const double far_rise = far(lenient, totals) - far(strict, totals);
  const double frr_fall = frr(strict, totals) - frr(lenient, totals);
  return far(strict, totals) +
         (far_rise * (frr(strict, totals) - far(strict, totals)) / (far_rise + frr_fall));
}

double eer(const Curve& curve) { return interpolated_eer(crossing(curve), curve.totals()); }

OperatingPoint eer_point(const Curve& curve) {
  const Totals totals = curve.totals();
  const auto [strict, lenient] = crossing(curve);
  if (!strict.threshold) return lenient;
  const Wide strict_gap = scaled_frr(strict, totals) - scaled_far(strict, totals);
  const Wide lenient_gap = scaled_far(lenient, totals) - scaled_frr(lenient, totals);
  if (strict_gap != lenient_gap) return strict_gap < lenient_gap ? strict : lenient;
  return std::is_lteq(compare_error_sums(strict, lenient, totals)) ? strict : lenient;
}

double auc(const Curve& curve) {
  double twice_wins = 0;
  for_each_genuine_step(curve, [&](const GenuineStep& step) {
    twice_wins += static_cast<double>(step.genuine_tied) *
                  static_cast<double>((2 * step.impostor_below) + step.impostor_tied);
  });
  const Totals totals = curve.totals();
  return std::min(
      1.0, twice_wins / (2 * static_cast<double>(totals.genuine) * static_cast<double>(totals.impostor)));
}

bool is_beyond_chance(double area, Totals totals) {
  const auto genuine = static_cast<double>(totals.genuine);
  const auto impostor = static_cast<double>(totals.impostor);
  return std::abs(area - 0.5) > 3 * std::sqrt((genuine + impostor + 1) / (12 * genuine * impostor));
}

Separation separation(double area, Totals totals) {
  if (std::abs(area - 0.5) < 0.25 && !is_beyond_chance(area, totals)) return Separation::kUnclear;
  return area < 0.5 ? Separation::kClearlyLower : Separation::kClearlyHigher;
}

OperatingPoint best_within_far(const Curve& curve, double target) {
  return best_within_false_accepts(curve, false_accepts_within(target, curve.totals().impostor));
}

Count false_accepts_within(double target, Count impostors) {
  auto most = std::min(impostors, static_cast<Count>(target * static_cast<double>(impostors)) + 1);
  while (most > 0 && quotient(most, impostors) > target) --most;
  return most;
}

OperatingPoint best_within_false_accepts(const Curve& curve, Count most) {
  const Count impostors = curve.totals().impostor;
  if (most >= impostors) return curve.at(curve.orient(curve.genuine().value(0)));
  const double must_reject = curve.impostor().at_rank(impostors - 1 - most);
  const std::size_t next_genuine = curve.genuine().first_above(must_reject);
  return next_genuine == curve.genuine().size() ? curve.reject_all()
                                                : curve.at(curve.orient(curve.genuine().value(next_genuine)));
}

OperatingPoint best_within_frr(const Curve& curve, double target) {
  if (target >= 1) return best_within_false_accepts(curve, 0);
  const Boundary found =
      curve.boundary([&](const OperatingPoint& point) { return frr(point, curve.totals()) <= target; });
  return best_within_false_accepts(curve, found.lenient.value_or(found.strict).false_accepts);
}

double interpolated_tar(const Curve& curve, double target) {
  const Totals totals = curve.totals();
  const auto [within, beyond] =
      curve.boundary([&](const OperatingPoint& point) { return far(point, totals) > target; });
  const double tar = quotient(totals.genuine - within.false_rejects, totals.genuine);
  if (!beyond) return tar;
  const double share = (target - far(within, totals)) / (far(*beyond, totals) - far(within, totals));
  return tar + (share * quotient(within.false_rejects - beyond->false_rejects, totals.genuine));
}

std::vector<double> default_far_targets(Count impostors) {
  std::vector<double> targets;
  for (Count one_in = 10; one_in <= 10'000 || one_in <= impostors; one_in *= 10)
    targets.push_back(quotient(1, one_in));
  return targets;
}

}  // namespace eerlab
