#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "session/people.h"

namespace eerlab {

/// For each person, the first in alphabetical order of their shortest names. The names are the table's own.
[[nodiscard]] std::vector<std::string_view> names_of(const TrialTable& table, const Roster& people);

/// What each person is called: the part that all the names of their samples share, such as the `Ann_Lee` of
/// `Ann_Lee_0001.jpg`, or else the id of their model. None if the names hold nothing of the kind.
/// `is_used` marks the slots that some trial has. Someone with no model may be left with an empty name.
[[nodiscard]] std::optional<std::vector<std::string_view>> own_names_of(const TrialTable& table,
                                                                        const Roster& people,
                                                                        const std::vector<bool>& is_used);

}  // namespace eerlab
