#include "infer/scored.h"

#include <algorithm>
#include <functional>

#include "base/text.h"
#include "infer/tuning.h"

namespace eerlab {
namespace {

/// The columns that the part uses, but for those that only have one of these roles.
Columns taken_by(const Part& part, std::initializer_list<Role> but = {}) {
  Columns taken;
  for (const Use& use : uses_of(part)) {
    if (!holds(but, use.role)) taken.push_back(use.column);
  }
  return taken;
}

/// If no word is known to mean no attack, the words beside genuine trials do.
std::vector<std::string> words_for_no_attack(const Table& table, const Part& part) {
  const auto* label = std::get_if<ByLabel>(&part.truth);
  std::vector<std::string> words;
  if (label == nullptr || !std::ranges::all_of(table[*part.attack].values, marks_attack, &ValueSeen::value))
    return words;
  for (const KeptRow& row : table.survey->sample) {
    const std::string kind = canonical(row.text(*part.attack));
    if (holds(label->values, LabelValue{canonical(row.text(label->column)), TrialClass::kGenuine}) &&
        !holds(words, kind))
      words.push_back(kind);
  }
  return words;
}

}  // namespace

Part part_with(const Table& table, Truth truth) {
  Part part{.file = table.file,
            .truth = std::move(truth),
            .group = table.told(Role::kGroup),
            .fold = table.told_one(Role::kFold),
            .per = table.told(Role::kPer),
            .filters = table.filters()};
  if (std::holds_alternative<ByLabel>(part.truth) || std::holds_alternative<ByIds>(part.truth))
    part.attack = table.told_one(Role::kAttack);
  if (part.attack) part.no_attack = words_for_no_attack(table, part);
  if (const Column system = table.told_one(Role::kSystem)) part.system = {.column = *system};
  if (const Column set = table.told_one(Role::kSet)) part.set = {.column = *set};
  return part;
}

std::vector<Scored> with_scores(const Table& table, const Truth& truth) {
  const Part bare = part_with(table, truth);
  const Columns counts = table.with(&Roles::count, Basis::kGuessed, taken_by(bare));
  std::vector<Column> ways{std::nullopt};
  if (!counts.empty()) ways.insert(ways.begin(), counts.front());
  if (!counts.empty() && table.roles[counts.front()].count >= Basis::kStated) ways.pop_back();

  std::vector<Scored> all;
  for (const Column count : table.survey->is_too_wide_for_a_table() ? std::vector<Column>{} : ways) {
    Scored own{bare};
    own.part.count = count;
    const Columns scores = own.part.scores = table.with(&Roles::score, Basis::kOffered, taken_by(own.part));
    for (const std::size_t column : scores) {
      const Basis basis = table.roles[column].score;
      own.systems.push_back({.heading = table[column].name,
                             .basis = basis,
                             .is_optional = scores.size() > 1 && basis < Basis::kAlone});
    }
    name_sides(table, own.part);
    add_facets(table, own.part);
    if (!scores.empty()) all.push_back(std::move(own));
  }
  return all;
}

void name_sides(const Table& table, Part& part) {
  const Columns taken = taken_by(part, {Role::kJoin, Role::kGroup, Role::kFold, Role::kPer, Role::kWhere});
  Columns names = table.with(&Roles::name, Basis::kStated, taken);
  // A `model` with few values names a side only if nothing better does.
  const auto is_no_facet = [&table](std::size_t column) {
    return table.roles[column].facet != Basis::kStated;
  };
  if (std::ranges::count_if(names, is_no_facet) > 1) std::erase_if(names, std::not_fn(is_no_facet));
  if (names.empty()) names = table.with(&Roles::name, Basis::kGuessed, taken);
  if (const auto* ids = std::get_if<ByIds>(&part.truth)) {
    // Ids say who is who. Names of samples take their place only where a heading says which is the probe.
    const IdPair& pair = ids->pairs.front();
    if (pair.rule != NameRule{}) names.clear();
    names.insert(table.has_header() ? names.end() : names.begin(), {pair.first, pair.second});
  }
  part.probe = table.told_one(Role::kProbe);
  part.model = table.told_one(Role::kModel);
  std::erase_if(names, [&](std::size_t column) { return column == part.probe || column == part.model; });

  const auto take = [&](Column& side, Basis Roles::* role) {
    const auto found = std::ranges::find_if(names, [&](std::size_t column) {
      return role == nullptr || table.roles[column].*role != Basis::kNone;
    });
    if (side || found == names.end()) return;
    side = *found;
    names.erase(found);
  };
  take(part.probe, &Roles::probe);
  take(part.model, &Roles::model);
  part.probe_is_certain = part.probe || part.model;
  take(part.model, nullptr);
  take(part.probe, nullptr);
}

void add_facets(const Table& table, Part& part, const std::vector<NameColumn>& names) {
  Columns taken = taken_by(part, {Role::kProbe, Role::kModel, Role::kGroup});
  for (const NameColumn& name : names) taken.push_back(name.column);
  for (const Basis basis : {Basis::kStated, Basis::kGuessed}) {
    for (const std::size_t column : table.with(&Roles::facet, basis, taken)) {
      const bool is_side = basis == Basis::kGuessed && (column == part.probe || column == part.model);
      if (!is_side && part.facets.size() < tuning::kMostFacets)
        part.facets.push_back({column, table.roles[column].mixing});
      taken.push_back(column);
    }
  }
}

}  // namespace eerlab
