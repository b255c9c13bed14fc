#pragma once

#include <vector>

#include "metrics/enough.h"
#include "metrics/resampler.h"
#include "trials/trial_table.h"

namespace eerlab {

/// A name has two slots, since it may stand for one person as a model and for another as a probe.
[[nodiscard]] inline std::uint32_t model_slot(const TrialTable& table, std::size_t trial) {
  return 2 * table.models[trial];
}
[[nodiscard]] inline std::uint32_t probe_slot(const TrialTable& table, std::size_t trial) {
  return (2 * table.probes[trial]) + 1;
}

/// Who is behind the names of one source.
struct Roster {
  std::vector<std::uint32_t> of_slot;  // kNobody on a side that has no names.
  std::vector<std::uint8_t> recurs;    // For each person, whether they are in more than one trial.
  std::uint32_t enrolled = 0;          // Those with a genuine trial. Zero if the trials name no people.
  bool are_only_names = false;         // Names that recur, such as videos', stand in for people.
  bool is_lopsided = false;            // One of them is in too many of the impostor trials.

  /// Too few for any claim of confidence.
  [[nodiscard]] bool is_few() const { return is_lopsided || are_few(enrolled); }

  /// With strangers, who appear only as impostors.
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(recurs.size()); }

  /// Someone seen once, beside someone else, adds no dependence and is dropped.
  [[nodiscard]] Participants in(const TrialTable& table, std::size_t trial) const {
    const std::uint32_t model = of_slot[model_slot(table, trial)];
    const std::uint32_t probe = of_slot[probe_slot(table, trial)];
    if (model == kNobody) return {.first = probe};
    if (probe == kNobody || probe == model || table.genuine[trial] != 0) return {.first = model};
    if (recurs[model] == 0) return {.first = probe};
    return {.first = model, .second = recurs[probe] != 0 ? probe : kNobody};
  }
};

/// The people of each trial, for the resampler to draw from. Their numbers do not depend on the row order.
struct Cast {
  std::vector<Participants> participants;  // None if the trials name no people.
  std::uint32_t size = 0;
  std::uint32_t enrolled = 0;
};

[[nodiscard]] Cast cast_of(const TrialTable& table, const Roster& people);

}  // namespace eerlab
