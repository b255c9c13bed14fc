#include "metrics/costs.h"

#include <cmath>
#include <numbers>

namespace eerlab {
namespace {

template <class Function>
double mean_of(const SortedScores& scores, Function function) {
  double sum = 0;
  for (std::size_t k = 0; k < scores.size(); ++k)
    sum += static_cast<double>(scores.weight(k)) * function(scores.value(k));
  return sum / static_cast<double>(scores.total());
}

std::optional<double> if_finite(double value) {
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// ln(1 + e^x), without overflow.
double softplus(double x) { return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x))); }

/// A corner in doubles, which hold every count exactly and multiply fast in WebAssembly.
struct Corner {
  double false_accepts;
  double false_rejects;
  double oriented_score;
};

bool bends_inwards(const Corner& first, const Corner& middle, const Corner& last) {
  return (first.false_accepts - middle.false_accepts) * (last.false_rejects - middle.false_rejects) <=
         (middle.false_accepts - last.false_accepts) * (middle.false_rejects - first.false_rejects);
}

}  // namespace

Hull convex_hull(const Curve& curve) {
  const Totals totals = curve.totals();
  std::vector<Corner> corners;
  const auto add = [&corners](const Corner corner) {
    while (corners.size() >= 2 && bends_inwards(corners[corners.size() - 2], corners.back(), corner))
      corners.pop_back();
    corners.push_back(corner);
  };
  for_each_genuine_step(curve, [&](const GenuineStep& step) {
    add({.false_accepts = static_cast<double>(totals.impostor - step.impostor_below),
         .false_rejects = static_cast<double>(step.genuine_below),
         .oriented_score = step.oriented_score});
  });
  add({.false_accepts = 0, .false_rejects = static_cast<double>(totals.genuine), .oriented_score = 0});

  Hull hull{.totals = totals};
  for (const Corner& corner : corners) {
    hull.corners.push_back({.threshold = curve.orient(corner.oriented_score),
                            .false_accepts = static_cast<Count>(corner.false_accepts),
                            .false_rejects = static_cast<Count>(corner.false_rejects)});
  }
  hull.corners.back() = curve.reject_all();
  return hull;
}

double normalised_dcf(double far, double frr, const CostModel& model) {
  const double miss_weight = model.c_miss * model.p_target;
  const double accept_weight = model.c_fa * (1 - model.p_target);
  return ((miss_weight * frr) + (accept_weight * far)) / std::min(miss_weight, accept_weight);
}

double normalised_dcf(const OperatingPoint& point, Totals totals, const CostModel& model) {
  return normalised_dcf(far(point, totals), frr(point, totals), model);
}

OperatingPoint least_cost_point(const Hull& hull, const CostModel& model) {
  return *std::ranges::min_element(
      hull.corners.rbegin(), hull.corners.rend(), {},
      [&](const OperatingPoint& point) { return normalised_dcf(point, hull.totals, model); });
}

OperatingPoint bayes_point(const Curve& curve, const CostModel& model) {
  return curve.at(
      curve.orient(std::log(model.c_fa * (1 - model.p_target) / (model.c_miss * model.p_target))));
}

std::optional<double> cllr(const Curve& curve) {
  const double nats = mean_of(curve.genuine(), [](double llr) { return softplus(-llr); }) +
                      mean_of(curve.impostor(), softplus);
  return if_finite(nats / (2 * std::numbers::ln2));
}

double min_cllr(const Hull& hull) {
  double nats = 0;
  for (std::size_t k = 1; k < hull.corners.size(); ++k) {
    const double genuine = frr(hull.corners[k], hull.totals) - frr(hull.corners[k - 1], hull.totals);
    const double impostor = far(hull.corners[k - 1], hull.totals) - far(hull.corners[k], hull.totals);
    if (genuine > 0 && impostor > 0) {
      nats += (genuine * std::log1p(impostor / genuine)) + (impostor * std::log1p(genuine / impostor));
    }
  }
  return nats / (2 * std::numbers::ln2);
}

std::optional<double> d_prime(const Curve& curve) {
  struct Moments {
    double mean;
    double variance;
  };
  const auto moments = [](const SortedScores& scores) {
    // Measured from the median, so that equal scores have a variance of exactly zero.
    const double median = scores.at_rank(scores.total() / 2);
    const double mean = median + mean_of(scores, [median](double score) { return score - median; });
    return Moments{.mean = mean, .variance = mean_of(scores, [mean](double score) {
                                   return (score - mean) * (score - mean);
                                 })};
  };
  const Moments genuine = moments(curve.genuine());
  const Moments impostor = moments(curve.impostor());
  return if_finite(std::abs(genuine.mean - impostor.mean) /
                   std::sqrt((genuine.variance + impostor.variance) / 2));
}

}  // namespace eerlab
