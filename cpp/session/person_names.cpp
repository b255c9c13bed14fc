#include "session/person_names.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/names.h"
#include "base/text.h"

namespace eerlab {
namespace {

enum class NamedSide : std::uint8_t { kBoth, kModel, kProbe };

/// Where a person's name may stand in the names of their trials.
struct NamePlace {
  NamePart part{};
  NamedSide side = NamedSide::kBoth;
};

/// The fullest names first, so that `Ann_Lee` comes before `Ann`, and `user_3` before `3`.
constexpr auto kNamePlaces = std::to_array<NamePlace>({{.part = NamePart::kWhole},
                                                       {.part = NamePart::kFolder},
                                                       {.part = NamePart::kOuter},
                                                       {.part = NamePart::kStem},
                                                       {.part = NamePart::kFirst},
                                                       {.part = NamePart::kWhole, .side = NamedSide::kModel},
                                                       {.part = NamePart::kWhole, .side = NamedSide::kProbe},
                                                       {.part = NamePart::kSecond},
                                                       {.part = NamePart::kThird},
                                                       {.part = NamePart::kFourth},
                                                       {.part = NamePart::kLast},
                                                       {.part = NamePart::kNumber}});

/// With no folders before it. The whole name of a file is nobody's.
std::string_view person_in(std::string_view name, NamePart part) {
  if (part == NamePart::kWhole) return without_extension(name) == name ? name : "";
  return file_name(name_part(name, part));
}

/// For each person, and empty for one who is never on that side. None unless all of a person's names agree.
std::optional<std::vector<std::string_view>> names_at(NamePlace place, const TrialTable& table,
                                                      const Roster& people,
                                                      const std::vector<bool>& is_used) {
  std::vector<std::string_view> names(people.size());
  for (std::uint32_t slot = 0; slot < people.of_slot.size(); ++slot) {
    const std::string_view name = table.names.name(slot / 2);
    const NamedSide side = slot % 2 == 0 ? NamedSide::kModel : NamedSide::kProbe;
    if (!is_used[slot] || people.of_slot[slot] == kNobody || name.empty()) continue;
    if (place.side != NamedSide::kBoth && place.side != side) continue;
    std::string_view& known = names[people.of_slot[slot]];
    const std::string_view own = person_in(name, place.part);
    if (own.empty() || (!known.empty() && known != own)) return std::nullopt;
    known = own;
  }
  return names;
}

/// The share of the names that repeat no other.
double share_distinct(std::vector<std::string_view> names) {
  std::erase(names, "");
  std::ranges::sort(names);
  const std::size_t distinct = names.size() - std::ranges::unique(names).size();
  return distinct < 2 ? 0 : static_cast<double>(distinct) / static_cast<double>(names.size());
}

}  // namespace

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

std::optional<std::vector<std::string_view>> own_names_of(const TrialTable& table, const Roster& people,
                                                          const std::vector<bool>& is_used) {
  // Someone whose samples no genuine trial links counts as several people, so names may repeat a little.
  double most_distinct = 0.5;
  std::optional<std::vector<std::string_view>> best;
  for (const NamePlace place : kNamePlaces) {
    auto names = names_at(place, table, people, is_used);
    const double distinct = names ? share_distinct(*names) : 0;
    if (distinct <= most_distinct) continue;
    most_distinct = distinct;
    best = std::move(names);
    if (distinct == 1) break;
  }
  return best;
}

}  // namespace eerlab
