#include "infer/name_rules.h"

#include <algorithm>

#include "base/text.h"

namespace eerlab {
namespace {

struct Side {
  NamePart part;
  NameList names;
};

std::vector<Side> sides_of(Names names, std::vector<NamePart> parts) {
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

}  // namespace

std::vector<NameRule> fitting_rules(Names probes, Names models) {
  if (probes.empty() || models.empty()) return {};
  const auto of_probes = sides_of(probes, numbered_parts(probes));
  auto model_parts = numbered_parts(models);
  model_parts.insert(model_parts.begin(), NamePart::kLast);
  const auto of_models = sides_of(models, model_parts);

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
    for (const Side& probe : of_probes) {
      for (const bool tells_apart : {true, false}) {
        for (const Side& model : of_models) {
          if (unlikelihood(probe, model) == rank && (model.names.distinct() == models.size()) == tells_apart)
            consider(probe, model);
        }
      }
    }
  }
  return rules;
}

std::vector<NamePart> repeating_parts(Names names) {
  std::vector<NamePart> parts;
  std::vector<std::vector<std::uint32_t>> groupings;
  for (const auto& [part, list] : sides_of(names, numbered_parts(names))) {
    NameIndex people;
    auto grouping = list.numbered({}, people);
    if (list.distinct() == 1 || list.distinct() == names.size() || holds(groupings, grouping)) continue;
    parts.push_back(part);
    groupings.push_back(std::move(grouping));
  }
  return parts;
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
