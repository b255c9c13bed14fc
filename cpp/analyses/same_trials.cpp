#include "analyses/same_trials.h"

#include <algorithm>

namespace eerlab {
namespace {

using Matches = std::vector<std::uint32_t>;

/// For each name of `table`, its number in `other`. One that is not there gets a number of its own.
std::vector<std::uint32_t> names_in(const TrialTable& other, const TrialTable& table) {
  std::vector<std::uint32_t> numbers(table.names.size());
  for (std::uint32_t name = 0; name < numbers.size(); ++name)
    numbers[name] = other.names.find(table.names.name(name)).value_or(other.names.size() + name);
  return numbers;
}

std::optional<Matches> by_position(const TrialTable& first, const TrialTable& second) {
  if (first.genuine != second.genuine || first.counts != second.counts) return std::nullopt;
  const bool both_have_names =
      (first.has_probes || first.has_models) && (second.has_probes || second.has_models);
  const std::vector<std::uint32_t> numbers = names_in(first, second);
  Matches matches(first.size());
  std::size_t class_changes = 0;
  for (std::uint32_t trial = 0; trial < matches.size(); ++trial) {
    if (both_have_names && (numbers[second.probes[trial]] != first.probes[trial] ||
                            numbers[second.models[trial]] != first.models[trial]))
      return std::nullopt;
    if (trial > 0 && first.genuine[trial] != first.genuine[trial - 1]) ++class_changes;
    matches[trial] = trial;
  }
  if (!both_have_names && class_changes < kClassChangesThatIdentify) return std::nullopt;
  return matches;
}

struct Keyed {
  std::uint64_t names = 0;
  std::uint32_t trial = 0;
};

/// None if two trials have the same names, which then cannot tell them apart.
std::optional<std::vector<Keyed>> sorted_by_names(const TrialTable& table, const TrialTable& numbering) {
  const std::vector<std::uint32_t> numbers = names_in(numbering, table);
  std::vector<Keyed> keyed(table.size());
  for (std::uint32_t trial = 0; trial < keyed.size(); ++trial) {
    keyed[trial] = {
        .names = (std::uint64_t{numbers[table.models[trial]]} << 32U) | numbers[table.probes[trial]],
        .trial = trial};
  }
  std::ranges::sort(keyed, {}, &Keyed::names);
  if (std::ranges::adjacent_find(keyed, {}, &Keyed::names) != keyed.end()) return std::nullopt;
  return keyed;
}

/// The most trials that one of the source's systems was asked to score and did not.
Count unscored(const Session& session, std::size_t source) {
  Count most = 0;
  for (const System& system : session.systems()) {
    if (system.source != source) continue;
    Count own = 0;
    for (const LeftOut& entry : system.left_out) {
      if (entry.reason == LeftOutReason::kMissingScore || entry.reason == LeftOutReason::kBadRow ||
          entry.reason == LeftOutReason::kNoScoreForKey)
        own += entry.count;
    }
    most = std::max(most, own);
  }
  return most;
}

}  // namespace

std::optional<Matches> same_trials(const Session& session, std::size_t first, std::size_t second) {
  const TrialTable& left = session.trials(first);
  const TrialTable& right = session.trials(second);
  if (auto matches = by_position(left, right)) return matches;
  const auto own = sorted_by_names(left, left);
  const auto others = own ? sorted_by_names(right, left) : std::nullopt;
  if (!own || !others) return std::nullopt;

  Matches matches(left.size(), kNoTrial);
  std::size_t shared = 0;
  auto other = others->begin();
  for (const auto [names, trial] : *own) {
    while (other != others->end() && other->names < names) ++other;
    if (other == others->end() || other->names != names) continue;
    if (left.genuine[trial] != right.genuine[other->trial] || left.count(trial) != right.count(other->trial))
      return std::nullopt;
    matches[trial] = other->trial;
    ++shared;
  }
  if (left.size() - shared > unscored(session, second) || right.size() - shared > unscored(session, first))
    return std::nullopt;
  return matches;
}

}  // namespace eerlab
