// A trial in each row, with its truth beside its scores.

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "infer/recognisers/recognisers.h"
#include "infer/sources.h"

namespace eerlab {

namespace {

/// Whether the same trials, each with one truth, recur under the column's values. None if they have no names.
std::optional<bool> trials_recur(const Table& table, const Part& part, std::size_t column) {
  const auto* label = std::get_if<ByLabel>(&part.truth);
  Columns taken = part.scores;
  taken.insert(taken.end(), {column, label != nullptr ? label->column : column});
  const Columns names = table.free_columns(
      [](const Profile& other) {
        return !other.is_fractional() && !other.is_row_number() && !other.has_at_most(limits::kLabelValues);
      },
      taken);
  if (names.empty()) return std::nullopt;
  NameIndex trials;
  std::vector<const KeptRow*> first_rows;
  bool recurs = false;
  for (const KeptRow& row : table.survey->sample) {
    std::string name;
    for (const std::size_t other : names) name.append(row.text(other)).append("\n");
    const std::uint32_t trial = trials.add(name);
    if (trial == first_rows.size()) first_rows.push_back(&row);
    if (label != nullptr && first_rows[trial]->text(label->column) != row.text(label->column)) return false;
    recurs = recurs || first_rows[trial]->text(column) != row.text(column);
  }
  return recurs;
}

/// The draft with each column that may say which system a row is of, and with none unless one surely does.
std::vector<Draft> with_systems(const Table& table, Draft draft) {
  const auto of = [&](std::size_t column) {
    Draft split = draft;
    split.part.system = {.column = column};
    split.needs_whole_survey = true;
    return split;
  };
  if (const Column told = table.told_one(Role::kSystem))
    return table[*told].has_at_most(limits::kSystems) ? std::vector{of(*told)} : std::vector<Draft>{};
  const auto may_name_systems = [](const Profile& column) {
    return suggests(column.name, Sense::kSystem) && words_of(column.name).size() < 3 &&
           !suggests(column.name, Sense::kPerson) && !column.is_blank() &&
           column.has_at_most(limits::kLabelValues);
  };
  for (const std::size_t column : table.free_columns(may_name_systems, columns_in_use(table, draft.part))) {
    const auto& values = table[column].values;
    draft.needs_whole_survey = true;
    const bool is_even = values.size() > 1 && std::ranges::count(values, values.front().rows,
                                                                 &ValueSeen::rows) == std::ssize(values);
    const auto recur = is_even ? trials_recur(table, draft.part, column) : false;
    if (recur == true) return {of(column)};
    if (recur || suggests(table[column].name, Sense::kModel)) continue;
    Draft split = of(column);
    split.settings.push_back(table.setting("system", table.reference(column)));
    draft.settings.push_back(table.setting("ignore", table.reference(column)));
    return {split, draft};
  }
  return {draft};
}

std::vector<Source> one_for_each_system(const Table& table, std::vector<Source> sources) {
  const auto& system = sources.front().parts.front().system;
  if (!system) return sources;
  std::vector<Source> all;
  for (const ValueSeen& seen : table[system->column].values) {
    for (const Source& source : sources) {
      Source& own = all.emplace_back(source);
      own.parts.front().system->values = {seen.value};
      const std::string name =
          table[system->column].is_numeric() ? table[system->column].name + " " + seen.text : seen.text;
      for (SystemLayout& layout : own.systems) {
        layout.name = sources.size() + own.systems.size() == 2 ? name : name + "/" + layout.name;
        layout.heading += " " + seen.text;
      }
    }
  }
  return all;
}

}  // namespace

std::vector<Candidate> recognise_rows(const Table& table) {
  const std::vector<Draft> labels = label_truths(table);
  std::vector<Draft> truths = id_truths(table);
  truths.insert(truths.begin(), labels.begin(), labels.end());
  std::vector<Candidate> candidates;
  for (const Draft& truth : truths) {
    for (const Draft& scored : with_scores(table, truth)) {
      for (const Draft& filtered : with_filters(table, scored)) {
        for (Draft& draft : with_systems(table, filtered)) {
          name_sides(table, draft.part);
          candidates.push_back(
              {draft,
               {table.file},
               one_for_each_system(table, sources_of(table, draft, table, truth, labels, std::nullopt))});
        }
      }
    }
  }
  return candidates;
}

}  // namespace eerlab
