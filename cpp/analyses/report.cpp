#include "analyses/report.h"

#include "base/text.h"
#include "metrics/figures.h"

namespace eerlab {

std::vector<double> far_targets(const Settings& settings, Totals totals) {
  std::vector<double> targets =
      settings.far_targets.empty() ? default_far_targets(totals.impostor) : settings.far_targets;
  for (const double extra : settings.extra_far_targets) {
    if (!holds(targets, extra))
      targets.insert(std::ranges::find_if(targets, [extra](double other) { return other < extra; }), extra);
  }
  return targets;
}

std::vector<CostModel> cost_models(const Settings& settings) {
  return settings.costs.empty() ? std::vector<CostModel>{{.p_target = 0.01}, {.p_target = 0.05}}
                                : settings.costs;
}

Count missing_genuine(const System& system) {
  Count missing = 0;
  for (const LeftOut& entry : system.left_out) missing += entry.genuine;
  return missing;
}

Figures figures(const System& system, const Settings& settings) {
  const Curve& curve = system.curve;
  const Totals totals = curve.totals();
  Figures result{.name = system.name,
                 .set = system.set,
                 .genuine = totals.genuine,
                 .impostor = totals.impostor,
                 .missing_genuine = missing_genuine(system),
                 .left_out = system.left_out,
                 .higher_is_genuine = curve.higher_is_genuine(),
                 .direction_reason = system.direction_reason,
                 .unlisted_are_impostors = system.unlisted_are_impostors,
                 .eer = eer(curve),
                 .eer_point = rates(eer_point(curve), totals),
                 .auc = system.auc,
                 .distribution = distribution(curve)};
  for (const LeftOut& entry : system.left_out) result.skipped += entry.count;

  Thinning thinning{.keep_all_up_to = settings.most_points,
                    .axis_low = result.distribution.edges.front(),
                    .axis_high = result.distribution.edges.back()};
  const auto keep = [&thinning](const OperatingPoint& point) {
    if (point.threshold) thinning.keep.push_back(*point.threshold);
    return point;
  };
  const Crossing around = crossing(curve);
  keep(around.strict);
  keep(around.lenient);
  for (const double target : far_targets(settings, totals)) {
    const auto safe = most_errors_within(target, totals.impostor).transform([&](Count most) {
      return keep(best_within_false_accepts(curve, most));
    });
    result.at_far.push_back(far_target({.target = target,
                                        .point = keep(best_within_far(curve, target)),
                                        .tar_interpolated = interpolated_tar(curve, target),
                                        .safe = safe},
                                       totals));
  }
  result.curve = thinned_points(curve, thinning);
  return result;
}

}  // namespace eerlab
