#include "analyses/deploy.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/blocks.h"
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
  for (Tail& tail : tails_) {
    if (tail.system->source != source || tail.people->enrolled == 0) continue;
    const Curve& curve = tail.system->curve;
    const std::vector<double>& scores = batch.scores[tail.system->place_in_source];
    // Neighbouring trials are often of the same two people, and are then tallied together.
    Participants last;
    Count waiting = 0;
    for_each_row(batch.size(), [&](std::size_t trial) {
      if (batch.genuine[trial] != 0 || std::isnan(scores[trial])) return;
      const Participants participants = tail.people->in(batch, trial);
      if (participants.first != last.first || participants.second != last.second)
        tail.errors.add(std::exchange(last, participants), std::exchange(waiting, 0), 0);
      waiting += batch.count(trial);
      if (curve.accepts(scores[trial], tail.threshold))
        tail.accepted.push_back({curve.orient(scores[trial]), participants, batch.count(trial)});
    });
    tail.errors.add(last, waiting, 0);
  }
}

/// Lowers the threshold a score at a time, and holds each target at the last before its bound first fails.
void DeployPass::apply_bound_over_people(Tail& tail) const {
  std::ranges::sort(tail.accepted, std::greater{}, &Impostor::oriented_score);
  std::vector<Target*> open;
  open.reserve(tail.targets.size());
  for (Target& target : tail.targets) open.push_back(&target);
  std::ranges::sort(open, std::greater{}, &Target::far);

  std::optional<Count> passed;
  Count accepted = 0;
  for (auto next = tail.accepted.begin();;) {
    for (const ErrorSpread seen = tail.errors.spread(); !open.empty() && !seen.is_within(open.back()->far, level_.z);
         open.pop_back())
      open.back()->most = std::min(open.back()->most, passed);
    if (open.empty() || next == tail.accepted.end()) return;
    passed = accepted;
    for (const double score = next->oriented_score;
         next != tail.accepted.end() && next->oriented_score == score; ++next) {
      tail.errors.add(next->participants, 0, next->count);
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
