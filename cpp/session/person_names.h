#pragma once

#include <string_view>
#include <vector>

#include "session/people.h"

namespace eerlab {

/// For each person, the first in alphabetical order of their shortest names. The names are the table's own.
[[nodiscard]] std::vector<std::string_view> names_of(const TrialTable& table, const Roster& people);

}  // namespace eerlab
