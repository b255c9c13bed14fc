#include "analyses/requirement.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "analyses/report.h"
#include "metrics/score_pile.h"

namespace eerlab {
namespace {

/// Unlike in the main figures, a genuine trial with no score counts, as a reject.
void tally_attempt(ErrorTally& tally, Participants participants, const System& system,
                   const TrialTable& table, std::size_t trial, std::optional<double> threshold) {
  const double score = table.scores[system.place_in_source][trial];
  const bool genuine = table.genuine[trial] != 0;
  if (genuine || !std::isnan(score))
    tally.add(participants, genuine, system.curve.accepts(score, threshold), table.count(trial));
}

ErrorsSeen seen_in(const ErrorsByPerson& tally) {
  const ErrorSpread spread = tally.spread();
  return {.errors = static_cast<Count>(spread.errors),
          .trials = static_cast<Count>(spread.trials),
          .people = static_cast<Count>(spread.people),
          .spread = spread};
}

/// Numbers one group's people from zero, so that its tally is no larger than the group.
class GroupPeople {
 public:
  explicit GroupPeople(std::uint32_t people) : numbers_(people, kNobody) {}

  Participants numbered(Participants in_file) {
    return {.first = number_of(in_file.first), .second = number_of(in_file.second)};
  }
  void forget() {
    for (const std::uint32_t person : std::exchange(met_, {})) numbers_[person] = kNobody;
  }

 private:
  std::uint32_t number_of(std::uint32_t person) {
    if (person == kNobody) return kNobody;
    if (numbers_[person] == kNobody) {
      numbers_[person] = static_cast<std::uint32_t>(met_.size());
      met_.push_back(person);
    }
    return numbers_[person];
  }

  std::vector<std::uint32_t> numbers_;
  std::vector<std::uint32_t> met_;
};

Check check_eer_of(Limit limit, const System& system, const TrialTable& table,
                   std::span<const std::uint32_t> trials) {
  std::array<ScorePile, 2> piles;
  Count unscored = 0;
  for (const std::uint32_t trial : trials) {
    const double score = table.scores[system.place_in_source][trial];
    if (std::isnan(score)) {
      unscored += table.genuine[trial] * table.count(trial);
    } else {
      piles[table.genuine[trial]].add(score, table.count(trial));
    }
  }
  const Curve curve({.genuine = std::move(piles[1]).sorted(), .impostor = std::move(piles[0]).sorted()},
                    system.curve.higher_is_genuine());
  return check_eer(limit, curve, unscored);
}

}  // namespace

RequirementPass::RequirementPass(const Session& session, std::vector<std::optional<double>> thresholds,
                                 std::vector<Limit> limits, Level level)
    : session_(&session), thresholds_(std::move(thresholds)), limits_(std::move(limits)), level_(level) {
  for (const System& system : session.systems()) tallies_.emplace_back(session.people(system.source).size());
}

bool RequirementPass::wants_trials() const {
  return std::ranges::any_of(session_->systems(),
                             [this](const System& one) { return session_->people(one.source).enrolled > 0; });
}

void RequirementPass::add(std::size_t source, const TrialTable& batch) {
  const Roster& people = session_->people(source);
  for (std::size_t index = 0; index < tallies_.size() && people.enrolled > 0; ++index) {
    const System& system = session_->systems()[index];
    for (std::size_t trial = 0; trial < batch.size() && system.source == source; ++trial)
      tally_attempt(tallies_[index], people.in(batch, trial), system, batch, trial, thresholds_[index]);
  }
}

std::vector<Check> RequirementPass::check_all_trials(std::size_t index) const {
  const System& system = session_->systems()[index];
  const Roster& people = session_->people(system.source);
  const Count unscored = missing_genuine(system);
  const OperatingPoint point = system.curve.at(thresholds_[index]);
  const ErrorTally& tally = tallies_[index];
  // The counts come from the scores, since trials that name nobody have not been tallied.
  const ErrorsSeen accepts{.errors = point.false_accepts,
                           .trials = system.curve.totals().impostor,
                           .people = people.enrolled,
                           .spread = tally.false_accepts.spread(),
                           .is_lopsided = people.is_lopsided};
  const ErrorsSeen rejects{.errors = point.false_rejects + unscored,
                           .trials = system.curve.totals().genuine + unscored,
                           .people = seen_in(tally.false_rejects).people,
                           .spread = tally.false_rejects.spread(),
                           .is_lopsided = people.is_lopsided};
  std::vector<Check> checks;
  checks.reserve(limits_.size());
  for (const Limit limit : limits_) {
    checks.push_back(limit.figure == Limited::kEer
                         ? check_eer(limit, system.curve, unscored)
                         : check_rate(limit, limit.figure == Limited::kFar ? accepts : rejects, level_));
  }
  return checks;
}

void RequirementPass::check_groups(std::size_t index, std::vector<Check>& checks) const {
  const System& system = session_->systems()[index];
  const TrialTable& table = session_->trials(system.source);
  const Roster& people = session_->people(system.source);
  std::vector<std::vector<std::uint32_t>> members(table.group_names.size());
  for (std::uint32_t trial = 0; trial < table.size(); ++trial) members[table.groups[trial]].push_back(trial);

  GroupPeople own(people.size());
  for (std::uint32_t group = 0; group < members.size(); ++group) {
    const std::vector<std::uint32_t>& trials = members[group];
    ErrorTally tally(static_cast<std::uint32_t>(std::min<std::size_t>(people.size(), 2 * trials.size())));
    for (const std::uint32_t trial : trials) {
      const Participants participants =
          people.enrolled > 0 ? own.numbered(people.in(table, trial)) : Participants{};
      tally_attempt(tally, participants, system, table, trial, thresholds_[index]);
    }
    own.forget();

    const ErrorsSeen rejects = seen_in(tally.false_rejects);
    ErrorsSeen accepts = seen_in(tally.false_accepts);
    // As for all the trials, someone who is only an impostor here does not count, unless everyone is.
    if (rejects.people > 0 && !people.are_only_names)
      accepts.people = std::min(accepts.people, rejects.people);
    accepts.is_lopsided = is_lopsided(static_cast<Count>(accepts.spread.most_trials), accepts.trials) ||
                          (people.is_lopsided && people.enrolled == 0);
    for (const Limit limit : limits_) {
      if ((limit.figure != Limited::kFrr && accepts.trials == 0) ||
          (limit.figure != Limited::kFar && rejects.trials == 0))
        continue;
      checks.push_back(limit.figure == Limited::kEer
                           ? check_eer_of(limit, system, table, trials)
                           : check_rate(limit, limit.figure == Limited::kFar ? accepts : rejects, level_));
      checks.back().group = table.group_names.name(group);
    }
  }
}

std::vector<std::vector<Check>> RequirementPass::finish() {
  std::vector<std::vector<Check>> all;
  for (std::size_t index = 0; index < tallies_.size(); ++index) {
    all.push_back(check_all_trials(index));
    if (session_->depth(index).has_groups) check_groups(index, all.back());
  }
  tallies_.clear();
  return all;
}

}  // namespace eerlab
