#include "analyses/named_trials.h"

#include <algorithm>

#include "base/text.h"
#include "session/person_names.h"

namespace eerlab {

std::vector<std::string_view> people_called(const TrialTable& table, const Roster& people,
                                            const std::vector<bool>& is_used) {
  std::vector<std::string_view> names = names_of(table, people);
  if (const auto own = own_names_of(table, people, is_used)) {
    for (std::size_t person = 0; person < names.size(); ++person) {
      if (!(*own)[person].empty()) names[person] = (*own)[person];
    }
  }
  return names;
}

Count names_ending_in(const TrialTable& table, std::string_view ending) {
  const auto folded = [](char c) { return c == '\\' ? '/' : to_lower(c); };
  const std::string_view wanted = without_extension(ending);
  Count found = 0;
  for (std::uint32_t number = 0; number < table.names.size(); ++number) {
    const std::string_view name = without_extension(table.names.name(number));
    if (name.size() < wanted.size()) continue;
    const std::size_t start = name.size() - wanted.size();
    const bool is_whole_part = start == 0 || folded(name[start - 1]) == '/';
    if (is_whole_part && std::ranges::equal(name.substr(start), wanted, {}, folded, folded)) ++found;
  }
  return found;
}

}  // namespace eerlab
