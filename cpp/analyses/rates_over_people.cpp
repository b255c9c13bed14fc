#include "analyses/rates_over_people.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/blocks.h"

namespace eerlab {

void tally_trial(ErrorTally& tally, const System& system, const Roster& people, const TrialTable& table,
                 std::size_t trial, std::optional<double> threshold) {
  const double score = table.scores[system.place_in_source][trial];
  if (std::isnan(score)) return;
  tally.add(people.in(table, trial), table.genuine[trial] != 0, system.curve.accepts(score, threshold),
            table.count(trial));
}

RatesOverPeople::RatesOverPeople(const Session& session, std::vector<std::optional<double>> thresholds)
    : session_(&session), thresholds_(std::move(thresholds)), tallies_(session.systems().size()) {
  for (std::size_t index = 0; index < tallies_.size(); ++index) {
    const Roster& people = session.people(session.systems()[index].source);
    if (people.enrolled > 0) tallies_[index].emplace(people.size());
  }
}

bool RatesOverPeople::wants_trials() const {
  return std::ranges::any_of(tallies_, [](const auto& tally) { return tally.has_value(); });
}

void RatesOverPeople::add(std::size_t source, const TrialTable& batch) {
  const Roster& people = session_->people(source);
  for (std::size_t index = 0; index < tallies_.size(); ++index) {
    const System& system = session_->systems()[index];
    auto& tally = tallies_[index];
    if (system.source != source || !tally) continue;
    for_each_row(batch.size(), [&](std::size_t trial) {
      tally_trial(*tally, system, people, batch, trial, thresholds_[index]);
    });
  }
}

std::vector<std::optional<RateIntervals>> RatesOverPeople::finish() {
  std::vector<std::optional<RateIntervals>> all;
  for (const auto& tally : std::exchange(tallies_, {}))
    all.push_back(tally.transform(&ErrorTally::intervals));
  return all;
}

}  // namespace eerlab
