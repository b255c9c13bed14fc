#include "session/people.h"

namespace eerlab {

Cast cast_of(const TrialTable& table, const Roster& people) {
  if (people.enrolled == 0) return {};
  Cast cast{.participants = std::vector<Participants>(table.size()), .enrolled = people.enrolled};
  std::vector<std::uint32_t> number(people.size(), kNobody);
  for (std::size_t trial = 0; trial < table.size(); ++trial) {
    auto& [first, second] = cast.participants[trial] = people.in(table, trial);
    for (std::uint32_t* person : {&first, &second}) {
      if (*person == kNobody) continue;
      if (number[*person] == kNobody) number[*person] = cast.size++;
      *person = number[*person];
    }
  }
  return cast;
}

}  // namespace eerlab
