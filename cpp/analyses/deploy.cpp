#include "analyses/deploy.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/blocks.h"
#include "metrics/bucket_sort.h"
#include "metrics/figures.h"

namespace eerlab {

Deployment advised(const OperatingPoint& point, Verdict verdict, const OperatingPoint& best) {
  const bool is_only_best =
      verdict == Verdict::kSample || (verdict == Verdict::kFewPeople && point.threshold == best.threshold);
  return {point, verdict, point.threshold && !is_only_best};
}

Verdict verdict_over_people(double target, Count people) {
  return is_measurable(target, people) ? Verdict::kPeople : Verdict::kLikeThese;
}

std::optional<double> suggested_target(std::span<const AdvisedTarget> advice, Totals totals) {
  constexpr double kLoosestSuggested = 0.01;
  constexpr double kBearableFrr = 0.1;
  std::optional<double> suggested;
  for (const double target : default_far_targets(totals.impostor)) {
    const auto found = std::ranges::find(advice, target, &AdvisedTarget::target);
    if (target > kLoosestSuggested || found == advice.end()) continue;
    const Deployment& point = found->deploy;
    const bool is_shown = point.verdict == Verdict::kPeople || point.verdict == Verdict::kTrials;
    if (is_shown && (!suggested || frr(point, totals) <= kBearableFrr)) suggested = target;
  }
  return suggested;
}

DeployPass::DeployPass(const Session& session, const Settings& settings, Level level) : level_(level) {
  for (const System& system : session.systems()) {
    const Roster& people = session.people(system.source);
    Tail tail{.system = &system, .people = &people, .errors = ErrorsByPerson(people.size())};
    Count most = 0;
    for (const double far : far_targets(settings, system.curve.totals())) {
      tail.targets.push_back(
          {.far = far, .most = most_errors_within(far, system.curve.totals().impostor, level.tail)});
      most = std::max(most, tail.targets.back().most.value_or(0));
    }
    tail.threshold = best_within_false_accepts(system.curve, most).threshold;
    tails_.push_back(std::move(tail));
  }
}

bool DeployPass::wants_trials() const {
  return std::ranges::any_of(tails_, [](const Tail& tail) { return tail.people->enrolled > 0; });
}

void DeployPass::add(std::size_t source, const TrialTable& batch) {
  std::vector<std::uint32_t> impostors(kRowsInBlock);
  std::vector<ScoredImpostor> accepted(kRowsInBlock);
  for (Tail& tail : tails_) {
    if (tail.system->source != source || tail.people->enrolled == 0) continue;
    const double* const scores = batch.scores[tail.system->place_in_source].data();
    const double sign = tail.system->curve.orient(1);
    // NaN accepts nothing.
    const double lowest = sign * tail.threshold.value_or(std::nan(""));
    all_blocks(batch.size(), [&, scores, sign, lowest](std::size_t first, std::size_t end) {
      // The impostor trials are listed first, since the class may be a coin toss to the branch predictor.
      std::size_t size = 0;
      for (std::size_t trial = first; trial < end; ++trial) {
        impostors[size] = static_cast<std::uint32_t>(trial);
        size += static_cast<std::size_t>(batch.genuine[trial] == 0) &
                static_cast<std::size_t>(!std::isnan(scores[trial]));
      }
      std::size_t kept = 0;
      for (const std::uint32_t trial : std::span(impostors).first(size)) {
        const ScoredImpostor impostor{sign * scores[trial], tail.people->in(batch, trial),
                                      batch.count(trial)};
        tail.errors.add(impostor.participants, impostor.count, 0);
        accepted[kept] = impostor;
        kept += static_cast<std::size_t>(impostor.oriented_score >= lowest);
      }
      if (kept > 0) tail.accepted.emplace_back(accepted.data(), accepted.data() + kept);
      return true;
    });
  }
}

/// Lowers the threshold a score at a time, and holds each target at the last before its bound first fails.
void DeployPass::apply_bound_over_people(Tail& tail) const {
  const std::vector<ScoredImpostor> impostors = bucket_sort(std::move(tail.accepted));
  GrowingErrors errors(std::move(tail.errors));
  std::vector<Target*> open;
  open.reserve(tail.targets.size());
  for (Target& target : tail.targets) open.push_back(&target);
  std::ranges::sort(open, std::greater{}, &Target::far);

  std::optional<Count> passed;
  Count accepted = 0;
  for (auto next = impostors.rbegin();;) {
    for (const ErrorSpread seen = errors.spread();
         !open.empty() && !seen.is_within(open.back()->far, level_.z); open.pop_back())
      open.back()->most = std::min(open.back()->most, passed);
    if (open.empty() || next == impostors.rend()) return;
    passed = accepted;
    for (const double score = next->oriented_score; next != impostors.rend() && next->oriented_score == score;
         ++next) {
      errors.add(next->participants, next->count);
      accepted += next->count;
    }
  }
}

Deployment DeployPass::deployment(const Tail& tail, const Target& target) {
  const Curve& curve = tail.system->curve;
  if (!is_measurable(target.far, curve.totals().impostor))
    return {curve.reject_all(), Verdict::kUnmeasurable};
  const OperatingPoint cautious =
      target.most ? best_within_false_accepts(curve, *target.most) : curve.reject_all();
  const OperatingPoint best = best_within_far(curve, target.far);
  const Count people = tail.people->enrolled;
  if (tail.people->is_few()) return advised(cautious.threshold ? cautious : best, Verdict::kFewPeople, best);
  if (!cautious.threshold) return advised(best, Verdict::kSample, best);
  return advised(cautious, people > 0 ? verdict_over_people(target.far, people) : Verdict::kTrials, best);
}

std::vector<Advice> DeployPass::finish() {
  std::vector<Advice> all;
  for (Tail& tail : std::exchange(tails_, {})) {
    if (tail.people->enrolled > 0) apply_bound_over_people(tail);
    Advice& advice = all.emplace_back();
    for (const Target& target : tail.targets) advice.push_back(deployment(tail, target));
  }
  return all;
}

}  // namespace eerlab
