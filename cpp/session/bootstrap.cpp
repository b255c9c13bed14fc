#include "session/bootstrap.h"

#include <cmath>

#include "metrics/figures.h"
#include "session/groups.h"

namespace eerlab {
namespace {

double frr_within(const Curve& curve, double far) { return frr(best_within_far(curve, far), curve.totals()); }

/// The oriented impostor score that a threshold has to clear for this FAR, if there is one.
std::optional<double> score_to_clear(const Curve& curve, double far) {
  const Count impostors = curve.totals().impostor;
  const Count allowed = false_accepts_within(far, impostors);
  return allowed < impostors ? std::optional(curve.impostor().at_rank(impostors - 1 - allowed))
                             : std::nullopt;
}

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

Bootstrap::Bootstrap(const System& system, const TrialTable& table, const Cast& cast,
                     const Settings& settings, std::optional<double> threshold)
    : system_(&system),
      table_(&table),
      cast_(&cast),
      threshold_(threshold),
      resampler_({.genuine = table.genuine,
                  .counts = table.counts,
                  .participants = cast.participants,
                  .people = cast.size},
                 table.scores[system.place_in_source], system.curve.higher_is_genuine()),
      confidence_(cast.participants.empty() ? smaller_class(system.curve) : cast.enrolled) {
  for (const CostModel& model : cost_models(settings)) costs_.push_back({.model = model});
  for (const double far : far_targets(settings, system.curve.totals())) targets_.push_back({.far = far});
  for (const double far : band_fars(system.curve.totals().impostor)) band_.push_back({.far = far});
  if (table.group_names.size() > 1) groups_.resize(table.group_names.size());
}

template <class Weight>
std::vector<Bootstrap::Counts> Bootstrap::count_by_group(Weight weight) const {
  std::vector<Counts> counts(groups_.size());
  const Curve& curve = system_->curve;
  const std::vector<double>& scores = table_->scores[system_->place_in_source];
  for (std::size_t trial = 0; trial < scores.size() && !counts.empty(); ++trial) {
    if (std::isnan(scores[trial])) continue;
    const bool accepted = threshold_ && curve.orient(scores[trial]) >= curve.orient(*threshold_);
    auto& [errors, totals] = counts[table_->groups[trial]];
    const bool genuine = table_->genuine[trial] != 0;
    (genuine ? totals.genuine : totals.impostor) += weight(trial);
    if (genuine != accepted) (genuine ? errors.false_rejects : errors.false_accepts) += weight(trial);
  }
  return counts;
}

void Bootstrap::measure(const Curve& curve) {
  const Totals totals = curve.totals();
  eer_.push_back(eer(curve));
  auc_.push_back(auc(curve));
  const Hull hull = convex_hull(curve);
  for (auto& [model, values] : costs_) values.push_back(min_dcf(hull, model));
  for (Target& target : band_) target.frr.push_back(frr_within(curve, target.far));
  for (Target& target : targets_) {
    target.frr.push_back(frr_within(curve, target.far));
    if (const auto score = score_to_clear(curve, target.far))
      target.accepted.push_back(static_cast<double>(system_->curve.impostor().trials_above(*score)));
  }
  const auto note = [](RateSamples& samples, const Counts& counts) {
    if (counts.totals.impostor > 0) samples.far.push_back(far(counts.errors, counts.totals));
    if (counts.totals.genuine > 0) samples.frr.push_back(frr(counts.errors, counts.totals));
  };
  note(overall_, {.errors = curve.at(threshold_), .totals = totals});
  const auto counts =
      count_by_group([weights = resampler_.weights()](std::size_t trial) { return weights[trial]; });
  for (std::size_t group = 0; group < groups_.size(); ++group) note(groups_[group], counts[group]);
}

void Bootstrap::resample(std::uint32_t times) {
  for (std::uint32_t k = 0; k < times; ++k) {
    const Curve& curve = resampler_.draw(static_cast<std::uint32_t>(eer_.size()));
    if (curve.totals().genuine > 0 && curve.totals().impostor > 0) {
      measure(curve);
    } else {
      // These two keep their places, so that they stay paired with other systems'.
      eer_.push_back(std::nan(""));
      auc_.push_back(std::nan(""));
    }
  }
}

std::optional<OperatingPoint> Bootstrap::safe_point(const Target& target) const {
  const Curve& curve = system_->curve;
  std::optional<Count> most = most_errors_within(target.far, curve.totals().impostor);
  if (const auto score = score_to_clear(curve, target.far); most && score && !cast_->participants.empty()) {
    most = confidence_.least_count(curve.impostor().trials_above(*score), target.accepted)
               .transform([&](Count by_people) { return std::min(by_people, *most); });
  }
  return most.transform([&](Count errors) { return best_within_false_accepts(curve, errors); });
}

RateIntervals Bootstrap::rate_intervals(const RateSamples& samples, const Counts& seen) const {
  const auto widened = [this](std::optional<Interval> independent, std::optional<double> rate,
                              const Samples& values) {
    return independent.transform([&](Interval least) {
      const Interval resampled = confidence_.of_error_rate(*rate, values);
      return Interval{.low = std::min(least.low, resampled.low),
                      .high = std::max(least.high, resampled.high)};
    });
  };
  const RatesWithIntervals rates = rates_with_intervals(seen.errors, seen.totals);
  return {.far = widened(rates.far_interval, rates.far, samples.far),
          .frr = widened(rates.frr_interval, rates.frr, samples.frr)};
}

Intervals Bootstrap::intervals() const {
  const Curve& curve = system_->curve;
  // Resampling cannot show errors that the sample lacks. A share this large of a class may have gone unseen.
  const double unseen = clopper_pearson(0, smaller_class(curve)).high;
  const auto error_interval = [&](double estimate, const Samples& samples) {
    const Interval resampled = confidence_.of_error_rate(estimate, samples);
    return Interval{.low = resampled.low, .high = std::max(resampled.high, unseen)};
  };
  const auto complement = [](Interval errors) {
    return Interval{.low = 1 - errors.high, .high = 1 - errors.low};
  };
  Samples misordered = auc_;
  for (double& share : misordered) share = 1 - share;

  Intervals result{
      .people = cast_->enrolled,
      .resamples = eer_.size(),
      .eer = error_interval(eer(curve), eer_),
      .auc = complement(error_interval(1 - system_->auc, misordered)),
      .threshold = threshold_,
      .at_threshold = rate_intervals(overall_, {.errors = curve.at(threshold_), .totals = curve.totals()})};
  const Hull hull = convex_hull(curve);
  for (const auto& [model, values] : costs_)
    result.min_dcf.push_back(error_interval(min_dcf(hull, model), values));
  for (const Target& target : targets_) {
    result.at_far.push_back({.target = target.far,
                             .tar = complement(error_interval(frr_within(curve, target.far), target.frr)),
                             .safe = safe_point(target)});
  }
  for (const Target& target : band_)
    result.det.push_back(
        {.far = target.far, .frr = confidence_.of_error_rate(frr_within(curve, target.far), target.frr)});
  if (groups_.empty()) return result;
  const auto seen = count_by_group([this](std::size_t trial) { return table_->count(trial); });
  for (const std::uint32_t group : groups_by_name(*table_)) {
    result.groups.emplace_back(rate_intervals(groups_[group], seen[group])).group =
        table_->group_names.name(group);
  }
  return result;
}

Samples paired_differences(const Samples& first, const Samples& second) {
  Samples differences(std::min(first.size(), second.size()));
  for (std::size_t k = 0; k < differences.size(); ++k) differences[k] = second[k] - first[k];
  return differences;
}

}  // namespace eerlab
