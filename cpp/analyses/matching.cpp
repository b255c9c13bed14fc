#include "analyses/matching.h"

#include "analyses/same_trials.h"
#include "metrics/figures.h"

namespace eerlab {

std::optional<Matched> matched_to(const Session& session, std::size_t baseline,
                                  std::optional<double> threshold, std::size_t system) {
  const System& before = session.systems()[baseline];
  const System& after = session.systems()[system];
  const bool is_one_table = before.source == after.source;
  const auto partners = is_one_table ? std::nullopt : same_trials(session, before.source, after.source);
  if (!is_one_table && !partners) return std::nullopt;

  Matched matched{best_within_false_accepts(after.curve, before.curve.at(threshold).false_accepts)};
  const auto count = [&matched](const TrialTable& table, std::size_t trial, bool was_accepted,
                                bool is_accepted) {
    if (was_accepted == is_accepted) return;
    const bool genuine = table.genuine[trial] != 0;
    Totals& changed = genuine == is_accepted ? matched.fixed : matched.broken;
    (genuine ? changed.genuine : changed.impostor) += table.count(trial);
  };

  const TrialTable& old_trials = session.trials(before.source);
  const TrialTable& new_trials = session.trials(after.source);
  const auto is_accepted = [&](std::size_t trial) {
    return after.curve.accepts(new_trials.scores[after.place_in_source][trial], matched.threshold);
  };
  std::vector<bool> is_paired(new_trials.size());
  for (std::uint32_t trial = 0; trial < old_trials.size(); ++trial) {
    const std::uint32_t partner = partners ? (*partners)[trial] : trial;
    if (partner != kNoTrial) is_paired[partner] = true;
    count(old_trials, trial,
          before.curve.accepts(old_trials.scores[before.place_in_source][trial], threshold),
          partner != kNoTrial && is_accepted(partner));
  }
  for (std::size_t trial = 0; trial < new_trials.size(); ++trial) {
    if (!is_paired[trial]) count(new_trials, trial, false, is_accepted(trial));
  }
  return matched;
}

}  // namespace eerlab
