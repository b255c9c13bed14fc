#include "infer/name_rules.h"

#include <algorithm>

#include "base/text.h"

namespace eerlab {
namespace {

struct Side {
  NamePart part;
  NameList names;
};

using Sides = std::span<const Side>;

/// The first is the last part, which only a model's name is tried by.
std::vector<Side> sides_of(Names names) {
  std::vector<NamePart> parts = numbered_parts(names);
  parts.insert(parts.begin(), NamePart::kLast);
  parts.insert(parts.end(), {NamePart::kWhole, NamePart::kStem, NamePart::kFolder, NamePart::kOuter});
  std::vector<Side> sides;
  sides.reserve(parts.size());
  for (const NamePart part : parts) sides.push_back({part, NameList(names, part)});
  return sides;
}

/// The people who are on both sides are numbered from 1, and the rest become 0.
People paired_only(People people) {
  const std::size_t most = std::max(std::ranges::max(people.of_row), std::ranges::max(people.of_column));
  std::vector<std::uint8_t> sides(most + 1);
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

bool is_numbered(NamePart part) { return part >= NamePart::kFirst || part == NamePart::kLast; }

/// A stretch that is the same in every path says where the data lies, and names nobody.
bool is_shared_by_paths(const Side& side, Names names) {
  const auto is_path = [](std::string_view name) { return std::ranges::count(name, '/') > 1; };
  return is_numbered(side.part) && names.size() > 1 && side.names.distinct() == 1 &&
         std::ranges::all_of(names, is_path);
}

/// Lower is likelier: whole names, a model's name with a sample's number after it, parts that vary (first
/// those that tell every model apart), then longer stretches.
int unlikelihood(const Side& probe, const Side& model) {
  const bool varies = probe.names.distinct() > 1 && model.names.distinct() > 1;
  if (model.part == NamePart::kWhole && !is_numbered(probe.part))
    return probe.part == NamePart::kWhole ? 0 : 1;
  if (is_numbered(probe.part) && is_numbered(model.part)) return varies ? 2 : 4;
  return probe.part == model.part ? 3 : -1;
}

std::vector<NameRule> rules_between(Names probes, Sides of_probes, Sides of_models) {
  std::vector<NameRule> rules;
  std::vector<People> pairings;
  const auto consider = [&](const Side& probe, const Side& model) {
    if (!probe.names.may_share(model.names) || is_shared_by_paths(probe, probes)) return;
    People pairing = paired_only(people_in(probe.names, model.names));
    const auto is_one_person = [](const auto& side) {
      return std::ranges::count(side, 1U) == std::ssize(side);
    };
    if (!holds(pairing.of_row, 1U) || (is_one_person(pairing.of_row) && is_one_person(pairing.of_column)) ||
        holds(pairings, pairing))
      return;
    rules.push_back({.first = probe.part, .second = model.part});
    pairings.push_back(std::move(pairing));
  };
  for (int rank = 0; rank <= 4; ++rank) {
    for (const Side& probe : of_probes.subspan(1)) {
      for (const bool tells_apart : {true, false}) {
        for (const Side& model : of_models) {
          if (unlikelihood(probe, model) == rank &&
              (model.names.distinct() == model.names.size()) == tells_apart)
            consider(probe, model);
        }
      }
    }
  }
  return rules;
}

std::vector<NamePart> repeating_among(Sides sides) {
  std::vector<NamePart> parts;
  std::vector<std::vector<std::uint32_t>> groupings;
  for (const auto& [part, list] : sides.subspan(1)) {
    NameIndex people;
    auto grouping = list.numbered({}, people);
    if (list.distinct() == 1 || list.distinct() == list.size() || holds(groupings, grouping)) continue;
    parts.push_back(part);
    groupings.push_back(std::move(grouping));
  }
  return parts;
}

}  // namespace

std::vector<NameRule> fitting_rules(Names probes, Names models) {
  if (probes.empty() || models.empty()) return {};
  return rules_between(probes, sides_of(probes), sides_of(models));
}

std::vector<NamePart> repeating_parts(Names names) { return repeating_among(sides_of(names)); }

std::vector<NameRule> column_rules(Names first, Names second) {
  const std::vector<Side> of_first = sides_of(first);
  const std::vector<Side> of_second = sides_of(second);
  std::vector<NameRule> rules;
  if (!first.empty() && !second.empty()) {
    rules = rules_between(first, of_first, of_second);
    for (const NameRule& rule : rules_between(second, of_second, of_first))
      rules.push_back({.first = rule.second, .second = rule.first});
  }
  // Where both columns draw on one pool of samples, a part pairs the names just as the whole does.
  for (const NamePart part : repeating_among(of_first)) rules.push_back({.first = part, .second = part});
  return rules;
}

std::vector<NameRule> matrix_rules(Names rows, Names columns, bool columns_are_probes) {
  if (!columns_are_probes) return fitting_rules(rows, columns);
  auto rules = fitting_rules(columns, rows);
  for (NameRule& rule : rules) std::swap(rule.first, rule.second);
  return rules;
}

Basis basis_of(Names names, NamePart part) {
  const auto is_letter = [](char c) { return is_lower(to_lower(c)); };
  const bool splits_words = std::ranges::any_of(names, [&](std::string_view name) {
    const std::string_view piece = name_part(name, part);
    if (piece.empty()) return false;
    const auto is_between_words = [&](std::size_t at) {
      return at > 0 && at < name.size() - 1 && name[at] == ' ' && is_letter(name[at - 1]) &&
             is_letter(name[at + 1]);
    };
    const auto start = static_cast<std::size_t>(piece.data() - name.data());
    return is_between_words(start - 1) || is_between_words(start + piece.size());
  });
  return splits_words ? Basis::kOffered : Basis::kGuessed;
}

}  // namespace eerlab
