#pragma once

// What a trial and its people are called where they are listed.

#include <string>
#include <string_view>
#include <vector>

#include "session/session.h"

namespace eerlab {

/// A trial as its user can find it again.
struct NamedTrial {
  bool genuine = false;
  double score = 0;
  std::string model;
  std::string probe;
  std::string file;
  Count line = 0;
};

[[nodiscard]] inline bool names_people(const Roster& people) {
  return !people.of_slot.empty() && !people.are_only_names;
}

/// For each person, their own name or else that of one of their samples. `is_used` marks the slots that some
/// trial has.
[[nodiscard]] std::vector<std::string_view> people_called(const TrialTable& table, const Roster& people,
                                                          const std::vector<bool>& is_used);

/// How many of the table's names end in this file name or path, whatever their extensions, slashes and letter
/// case. A file that is known only by such an ending may belong to any of them.
[[nodiscard]] Count names_ending_in(const TrialTable& table, std::string_view ending);

}  // namespace eerlab
