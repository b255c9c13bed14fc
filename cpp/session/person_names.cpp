#include "session/person_names.h"

#include <utility>

namespace eerlab {

std::vector<std::string_view> names_of(const TrialTable& table, const Roster& people) {
  std::vector<std::string_view> names(people.size());
  for (std::uint32_t slot = 0; slot < people.of_slot.size(); ++slot) {
    const std::string_view name = table.names.name(slot / 2);
    if (people.of_slot[slot] == kNobody || name.empty()) continue;
    std::string_view& known = names[people.of_slot[slot]];
    if (known.empty() || std::pair(name.size(), name) < std::pair(known.size(), known)) known = name;
  }
  return names;
}

}  // namespace eerlab
