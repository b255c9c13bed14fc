#include "layout/name_rule.h"

#include <algorithm>
#include <array>

#include "base/name_index.h"
#include "base/text.h"
#include "base/vocabulary.h"

namespace eerlab {
namespace {

constexpr std::string_view kPartSeparators = "_-/\\ ";
constexpr std::string_view kDigits = "0123456789";
constexpr std::size_t kMostParts = 9;
constexpr auto kNamedParts = std::to_array<std::string_view>({"last", "whole", "stem", "number", "position"});

bool is_part(std::string_view part) {
  return holds(kNamedParts, part) || (part.size() == 1 && is_digit(part[0]) && part != "0");
}

std::string relaxed(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool leading_zero = text[at] == '0' && (result.empty() || !is_digit(result.back())) &&
                              at + 1 < text.size() && is_digit(text[at + 1]);
    if (!leading_zero) result += kPartSeparators.contains(text[at]) ? '_' : to_lower(text[at]);
  }
  return result;
}

bool relaxing_merges(std::span<const std::string> names) {
  NameIndex exact;
  NameIndex loose;
  for (const std::string& name : names) {
    exact.add(name);
    loose.add(relaxed(name));
  }
  return loose.size() < exact.size();
}

std::vector<std::uint32_t> number_people(std::span<const std::string> names, std::string_view part,
                                         bool exactly, NameIndex& index) {
  std::vector<std::uint32_t> people;
  for (const std::string& name : names) {
    const std::string person = part == "position" ? std::to_string(people.size()) : name_part(name, part);
    // A name without this part is nobody else.
    people.push_back(index.add(person.empty() ? "\n" + std::to_string(index.size())
                               : exactly      ? person
                                              : relaxed(person)));
  }
  return people;
}

std::size_t distinct_people(std::span<const std::string> names, std::string_view part) {
  NameIndex index;
  number_people(names, part, true, index);
  return index.size();
}

std::vector<std::string> numbered_parts(std::span<const std::string> names) {
  std::size_t most = 0;
  for (const std::string& name : names) most = std::max(most, split(name, kPartSeparators).size());
  std::vector<std::string> parts;
  for (std::size_t part = 1; part <= std::min(most, kMostParts); ++part)
    parts.push_back(std::to_string(part));
  return parts;
}

/// A part that tells every model apart comes first, the last one before others.
std::vector<std::string> model_parts(std::span<const std::string> models) {
  std::vector<std::string> parts;
  std::vector<std::string> shared;
  if (distinct_people(models, "last") == models.size()) parts.emplace_back("last");
  for (std::string& part : numbered_parts(models))
    (distinct_people(models, part) == models.size() ? parts : shared).push_back(std::move(part));
  parts.insert(parts.end(), shared.begin(), shared.end());
  if (!holds(parts, "last")) parts.emplace_back("last");
  return parts;
}

/// The people who are on both sides keep their number; the rest become the same nobody on each side.
People paired_only(People people) {
  std::vector<std::uint8_t> sides(people.of_row.size() + people.of_column.size());
  for (const std::uint32_t person : people.of_row) sides[person] |= 1U;
  for (const std::uint32_t person : people.of_column) sides[person] |= 2U;
  std::vector<std::uint32_t> renumbered(sides.size());
  std::uint32_t next = 0;
  for (auto* side : {&people.of_row, &people.of_column}) {
    for (std::uint32_t& person : *side) {
      if (sides[person] == 3 && renumbered[person] == 0) renumbered[person] = ++next;
      person = renumbered[person];
    }
  }
  return people;
}

bool has_both_classes(const People& paired) {
  const auto all_first = [](const auto& side) {
    return std::ranges::all_of(side, [](std::uint32_t person) { return person == 1; });
  };
  return holds(paired.of_row, 1U) && !(all_first(paired.of_row) && all_first(paired.of_column));
}

}  // namespace

NameRule whole_names() { return {.row_part = "whole", .column_part = "whole"}; }
NameRule diagonal() { return {.row_part = "position", .column_part = "position"}; }
NameRule all_pairs(const std::string& part) {
  return {.row_part = part, .column_part = part, .all_pairs = true};
}

std::string NameRule::text() const {
  if (all_pairs) return "pairs:" + row_part;
  return row_part == "position" && column_part == "position" ? "diagonal" : row_part + "=" + column_part;
}

std::optional<NameRule> NameRule::parse(std::string_view text) {
  if (text == "diagonal") return diagonal();
  const auto pieces = split(text, "=:");
  if (pieces.size() != 2 || !is_part(pieces[1])) return std::nullopt;
  if (pieces[0] == "pairs") return eerlab::all_pairs(std::string(pieces[1]));
  if (!is_part(pieces[0])) return std::nullopt;
  return NameRule{.row_part = std::string(pieces[0]), .column_part = std::string(pieces[1])};
}

std::string name_part(std::string_view name, std::string_view part) {
  name = without_extension(name);
  if (part == "whole") return std::string(name);
  if (part == "stem") {
    const std::size_t last = name.find_last_of(kPartSeparators);
    return std::string(
        name.substr(0, last == std::string_view::npos ? name.find_last_not_of(kDigits) + 1 : last));
  }
  if (part == "number") {
    name.remove_prefix(std::min(name.find_first_of(kDigits), name.size()));
    return std::string(name.substr(0, name.find_first_not_of(kDigits)));
  }
  const auto parts = split(name, kPartSeparators);
  const std::size_t number = part == "last" ? parts.size() : static_cast<std::size_t>(part.front() - '0');
  return number == 0 || number > parts.size() ? "" : std::string(parts[number - 1]);
}

People people_by(const NameRule& rule, MatrixNames names) {
  const bool exactly = relaxing_merges(names.rows) || relaxing_merges(names.columns);
  NameIndex index;
  People people{.of_row = number_people(names.rows, rule.row_part, exactly, index)};
  people.of_column = number_people(names.columns, rule.column_part, exactly, index);
  return people;
}

bool fits(const NameRule& rule, MatrixNames names) {
  return has_both_classes(paired_only(people_by(rule, names)));
}

std::vector<NameRule> fitting_rules(MatrixNames names) {
  const bool turned = columns_are_probes(names);
  const auto probes = turned ? names.columns : names.rows;
  const auto models = turned ? names.rows : names.columns;

  // `john_smith_2` belongs to `john_smith`, and not to every john.
  std::vector<std::pair<std::string, std::string>> candidates{{"whole", "whole"}};
  if (numbered_parts(models).size() > 1) candidates.emplace_back("stem", "whole");
  std::vector<std::pair<std::string, std::string>> constant;
  const auto of_models = model_parts(models);
  for (const std::string& probe_part : numbered_parts(probes)) {
    const bool probes_vary = distinct_people(probes, probe_part) > 1;
    for (const std::string& model_part : of_models) {
      (probes_vary && distinct_people(models, model_part) > 1 ? candidates : constant)
          .emplace_back(probe_part, model_part);
    }
  }
  candidates.emplace_back("stem", "whole");
  if (numbered_parts(models).size() > 2) candidates.emplace_back("stem", "stem");
  candidates.insert(candidates.end(), constant.begin(), constant.end());

  std::vector<NameRule> rules;
  std::vector<People> pairings;
  for (const auto& [probe_part, model_part] : candidates) {
    const NameRule rule{.row_part = turned ? model_part : probe_part,
                        .column_part = turned ? probe_part : model_part};
    People pairing = paired_only(people_by(rule, names));
    if (!has_both_classes(pairing) || holds(pairings, pairing)) continue;
    rules.push_back(rule);
    pairings.push_back(std::move(pairing));
  }
  return rules;
}

bool some_part_pairs(MatrixNames names) { return !fitting_rules(names).empty(); }

std::vector<std::string> repeating_parts(std::span<const std::string> names) {
  auto parts = numbered_parts(names);
  const auto groups_as_stem_does = [names, stems = distinct_people(names, "stem")](const std::string& part) {
    return distinct_people(names, part) == stems;
  };
  if (parts.size() > 2 && std::ranges::none_of(std::span(parts).first(parts.size() - 1), groups_as_stem_does))
    parts.emplace_back("stem");
  std::erase_if(parts, [names](const std::string& part) {
    const std::size_t people = distinct_people(names, part);
    return people == 1 || people == names.size();
  });
  return parts;
}

bool columns_are_probes(MatrixNames names) {
  const auto leaning = [](const std::string& name) {
    return static_cast<int>(suggests(name, Sense::kProbe)) - static_cast<int>(suggests(name, Sense::kModel));
  };
  const int by_words = leaning(names.columns.front()) - leaning(names.rows.front());
  if (by_words != 0) return by_words > 0;
  // A probe's name holds its person and its sample, so it has more parts that vary.
  const auto varying = [](std::span<const std::string> side) {
    return std::ranges::count_if(numbered_parts(side),
                                 [side](const std::string& part) { return distinct_people(side, part) > 1; });
  };
  return varying(names.columns) > varying(names.rows);
}

}  // namespace eerlab
