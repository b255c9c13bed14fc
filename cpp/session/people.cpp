#include "session/people.h"

#include <algorithm>

namespace eerlab {
namespace {

/// Each name's place in alphabetical order.
std::vector<std::uint32_t> places_of(const NameIndex& names) {
  std::vector<std::uint32_t> order(names.size());
  for (std::uint32_t number = 0; number < names.size(); ++number) order[number] = number;
  std::ranges::sort(order, {}, [&names](std::uint32_t number) { return names.name(number); });
  std::vector<std::uint32_t> places(order.size());
  for (std::uint32_t place = 0; place < order.size(); ++place) places[order[place]] = place;
  return places;
}

}  // namespace

Cast cast_of(const TrialTable& table, const Roster& people) {
  if (people.enrolled == 0) return {};
  Cast cast{.participants = std::vector<Participants>(table.size()), .enrolled = people.enrolled};

  // People are numbered as they would appear if the trials were sorted by model, probe and class.
  constexpr std::uint64_t kNever = UINT64_MAX;
  const std::vector<std::uint32_t> places = places_of(table.names);
  std::vector<std::uint64_t> entrance(people.size(), kNever);
  for (std::size_t trial = 0; trial < table.size(); ++trial) {
    const auto [first, second] = cast.participants[trial] = people.in(table, trial);
    const std::uint64_t pair =
        (std::uint64_t{places[table.models[trial]]} * places.size()) + places[table.probes[trial]];
    const std::uint64_t moment = 2 * ((2 * pair) + table.genuine[trial]);
    if (first != kNobody) entrance[first] = std::min(entrance[first], moment);
    if (second != kNobody) entrance[second] = std::min(entrance[second], moment + 1);
  }

  std::vector<std::uint64_t> entrances = entrance;
  std::erase(entrances, kNever);
  std::ranges::sort(entrances);
  cast.size = static_cast<std::uint32_t>(entrances.size());
  std::vector<std::uint32_t> number(people.size());
  for (std::uint32_t person = 0; person < people.size(); ++person)
    number[person] =
        static_cast<std::uint32_t>(std::ranges::lower_bound(entrances, entrance[person]) - entrances.begin());
  for (auto& [first, second] : cast.participants) {
    if (first != kNobody) first = number[first];
    if (second != kNobody) second = number[second];
  }
  return cast;
}

}  // namespace eerlab
