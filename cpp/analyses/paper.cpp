#include "analyses/paper.h"

#include "metrics/figures.h"

namespace eerlab {

std::vector<DetectionCost> detection_costs(const Curve& curve, const Hull& hull, const Settings& settings) {
  std::vector<DetectionCost> costs;
  for (const CostModel& model : cost_models(settings)) {
    const OperatingPoint best = least_cost_point(hull, model);
    costs.push_back({model, normalised_dcf(best, hull.totals, model), best,
                     normalised_dcf(bayes_point(curve, model), hull.totals, model)});
  }
  return costs;
}

PaperFigures paper_figures(const Curve& curve, const Settings& settings) {
  const Totals totals = curve.totals();
  const Hull hull = convex_hull(curve);
  PaperFigures result{.min_dcf = detection_costs(curve, hull, settings),
                      .d_prime = d_prime(curve),
                      .cllr = cllr(curve),
                      .min_cllr = min_cllr(hull),
                      .average_precision = average_precision(curve)};
  const std::vector<double> usual_targets{0.01, 0.001, 0};
  for (const double target : usual_targets) {
    const OperatingPoint point = best_within_far(curve, target);
    result.frr_at_far.push_back({point, target, frr(point, totals),
                                 target == 0 || is_measurable(target, totals.impostor), is_rough(point)});
  }
  for (const double target : settings.frr_targets.empty() ? usual_targets : settings.frr_targets) {
    const OperatingPoint point = best_within_frr(curve, target);
    result.far_at_frr.push_back({point, target, far(point, totals),
                                 target == 0 || is_measurable(target, totals.genuine), is_rough(point)});
  }
  return result;
}

}  // namespace eerlab
