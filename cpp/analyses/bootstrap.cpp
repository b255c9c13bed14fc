#include "analyses/bootstrap.h"

#include <cmath>

#include "metrics/bins.h"
#include "metrics/figures.h"
#include "metrics/unseen.h"

namespace eerlab {
namespace {

double frr_within(const Curve& curve, double far) { return frr(best_within_far(curve, far), curve.totals()); }

double min_dcf(const Hull& hull, const CostModel& model) {
  return normalised_dcf(least_cost_point(hull, model), hull.totals, model);
}

Count smaller_class(const Curve& curve) { return std::min(curve.totals().genuine, curve.totals().impostor); }

/// Four FARs a decade, from one false accept up.
std::vector<double> band_fars(Count impostors) {
  std::vector<double> fars{0.95, 0.8, 0.65};
  for (Count scale = 10; scale / 5 <= impostors; scale *= 10) {
    for (const Count digit : {Count{5}, Count{3}, Count{2}, Count{1}}) {
      if (is_measurable(quotient(digit, scale), impostors)) fars.push_back(quotient(digit, scale));
    }
  }
  std::ranges::reverse(fars);
  return fars;
}

}  // namespace

Bootstrap::Bootstrap(const System& system, const TrialTable& table, const Roster& people,
                     const Settings& settings)
    : system_(&system),
      table_(&table),
      is_few_(people.is_few()),
      cast_(cast_of(table, people)),
      resampler_(population(), table.scores[system.place_in_source], system.curve.higher_is_genuine(),
                 bin_edges(system.curve)),
      confidence_(cast_.enrolled == 0 ? smaller_class(system.curve) : cast_.enrolled) {
  for (const CostModel& model : cost_models(settings)) costs_.push_back({.model = model});
  for (const double far : far_targets(settings, system.curve.totals())) targets_.push_back({.far = far});
  for (const double far : band_fars(system.curve.totals().impostor)) band_.push_back({.far = far});
}

void Bootstrap::measure(const Curve& curve) {
  eer_.push_back(eer(curve));
  auc_.push_back(auc(curve));
  const Hull hull = convex_hull(curve);
  for (auto& [model, values] : costs_) values.push_back(min_dcf(hull, model));
  for (Target& target : band_) target.frr.push_back(frr_within(curve, target.far));
  for (Target& target : targets_) target.frr.push_back(frr_within(curve, target.far));
}

void Bootstrap::resample(std::uint32_t times) {
  for (std::uint32_t k = 0; k < times; ++k) {
    const Curve& curve = resampler_.draw(static_cast<std::uint32_t>(eer_.size()));
    if (curve.totals().genuine > 0 && curve.totals().impostor > 0) {
      measure(curve);
    } else {
      // These keep their places, so that they stay paired with other systems'.
      eer_.push_back(std::nan(""));
      auc_.push_back(std::nan(""));
      for (Target& target : targets_) target.frr.push_back(std::nan(""));
    }
  }
}

Population Bootstrap::population() const {
  return {.genuine = table_->genuine,
          .counts = table_->counts,
          .participants = cast_.participants,
          .people = cast_.size};
}

Intervals Bootstrap::intervals() const {
  const Curve& curve = system_->curve;
  const Hull hull = convex_hull(curve);
  std::vector<OperatingPoint> points{eer_point(curve)};
  for (const Cost& cost : costs_) points.push_back(least_cost_point(hull, cost.model));
  for (const auto* targets : {&targets_, &band_}) {
    for (const Target& target : *targets) points.push_back(best_within_far(curve, target.far));
  }
  const std::vector<ErrorRates> shares =
      unseen_shares(population(), table_->scores[system_->place_in_source], curve, points);
  const auto unseen_at = [&](const OperatingPoint& point) {
    return shares[static_cast<std::size_t>(std::ranges::find(points, point) - points.begin())];
  };

  // Resampling cannot show errors that the sample lacks. A share this large of a class may have gone unseen,
  // and so may a person worse than any in it.
  const double least_high = clopper_pearson(0, smaller_class(curve)).high;
  const auto error_interval = [&](double estimate, const Samples& samples, double unseen) {
    const Interval resampled = confidence_.of_error_rate(estimate, samples);
    return Interval{.low = resampled.low, .high = std::clamp(resampled.high + unseen, least_high, 1.0)};
  };
  const auto frr_interval = [&](const Target& target) {
    const OperatingPoint point = best_within_far(curve, target.far);
    return error_interval(frr(point, curve.totals()), target.frr, unseen_at(point).frr);
  };
  const auto complement = [](Interval errors) {
    return Interval{.low = 1 - errors.high, .high = 1 - errors.low};
  };
  Samples misordered = auc_;
  for (double& share : misordered) share = 1 - share;
  const ErrorRates at_eer = unseen_at(eer_point(curve));
  const double unseen = (at_eer.far + at_eer.frr) / 2;

  Intervals result{.people = cast_.enrolled,
                   .few_people = is_few_,
                   .resamples = eer_.size(),
                   .eer = error_interval(eer(curve), eer_, unseen),
                   .auc = complement(error_interval(1 - system_->auc, misordered, unseen))};
  for (const auto& [model, values] : costs_) {
    const ErrorRates extra = unseen_at(least_cost_point(hull, model));
    result.min_dcf.push_back(
        error_interval(min_dcf(hull, model), values, normalised_dcf(extra.far, extra.frr, model)));
  }
  for (const Target& target : targets_)
    result.at_far.push_back({.target = target.far, .tar = complement(frr_interval(target))});
  for (const Target& target : band_) result.det.push_back({.far = target.far, .frr = frr_interval(target)});
  return result;
}

}  // namespace eerlab
