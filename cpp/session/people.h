#pragma once

#include <vector>

#include "metrics/resampler.h"
#include "session/trial_table.h"

namespace eerlab {

struct Cast {
  std::vector<Participants> participants;  // One for each trial, or none if the trials name no people.
  std::uint32_t size = 0;                  // With strangers, who appear only as impostors.
  std::uint32_t enrolled = 0;              // Those with a genuine trial.
};

/// Who takes part in each trial. Two names are one person if the labels show that a part of the name is the
/// person, or else if genuine trials link them. With one name a trial, `name_is_person` decides.
[[nodiscard]] Cast find_people(const TrialTable& table, bool name_is_person);

}  // namespace eerlab
