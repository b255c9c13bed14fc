#pragma once

#include <optional>
#include <string>
#include <vector>

#include "metrics/over_people.h"
#include "metrics/rates.h"
#include "session/session.h"

namespace eerlab {

struct Group {
  std::string name;
  Count genuine = 0;
  Count impostor = 0;
  std::optional<double> eer;              // None if the group has one class.
  std::optional<double> eer_against_all;  // If it has one: against all the system's trials of the other.
  RatesWithIntervals at_threshold;
  std::optional<RateIntervals> over_people;  // None if the trials name no people.
};

/// One system's trials, split by group. Each group keeps the system's direction.
/// `session` must have kept its trials and know its people.
[[nodiscard]] std::vector<Group> groups_at(Session& session, std::size_t index,
                                           std::optional<double> threshold);

}  // namespace eerlab
