#include "layout/layout.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace eerlab {

std::string text_of(NamePart part) {
  return std::string(split(kNamePartWords, " ")[std::to_underlying(part)]);
}

std::string text_of(const NameRule& rule) {
  if (rule.run > 1) return "runs:" + std::to_string(rule.run);
  if (rule.all_pairs) return "pairs:" + text_of(rule.first);
  return rule.first == NamePart::kPosition && rule.second == rule.first
             ? "diagonal"
             : text_of(rule.first) + "=" + text_of(rule.second);
}

bool IdPair::agrees(std::string_view first_name, std::string_view second_name) const {
  const std::string_view person = name_part(first_name, rule.first);
  return !person.empty() && plain_name(person, form) == plain_name(name_part(second_name, rule.second), form);
}

People people_by(const NameRule& rule, std::span<const std::string> rows,
                 std::span<const std::string> columns) {
  People people = people_in({rows, rule.first}, {columns, rule.second});
  for (auto* side : {&people.of_row, &people.of_column}) {
    if (side->size() < std::max(rows.size(), columns.size())) continue;
    for (std::uint32_t& person : *side) person /= static_cast<std::uint32_t>(rule.run);
  }
  return people;
}

}  // namespace eerlab
