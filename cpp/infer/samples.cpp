#include "infer/samples.h"

#include <algorithm>

#include "base/text.h"
#include "infer/name_rules.h"

namespace eerlab {
namespace {

/// The columns that could name a sample or a person.
Columns naming_columns(const Table& table) {
  Columns columns;
  for (std::size_t column = 0; column < table.width(); ++column) {
    const Roles& roles = table.roles[column];
    const bool is_told = holds(table.told_uses, Use{Role::kLabel, column});
    if (is_told || roles.label >= Basis::kGuessed || roles.name != Basis::kNone) columns.push_back(column);
  }
  return columns;
}

Column unique_column(const Table& table) {
  if (const Column told = table.told_one(Role::kProbe)) return told;
  Columns columns = naming_columns(table);
  std::ranges::stable_sort(columns, {}, [&table](std::size_t column) { return table.roles[column].person; });
  const auto found =
      std::ranges::find_if(columns, [&](std::size_t column) { return !table[column].has_repeats; });
  return found == columns.end() ? Column{} : *found;
}

}  // namespace

bool lists_trials(const Table& table) {
  const Columns names = table.with(&Roles::name);
  if (!table.run.empty() || names.size() < 2) return false;
  return NameList(table[names[0]].spellings, NamePart::kWhole)
             .may_share({table[names[1]].spellings, NamePart::kWhole}) ||
         (table.width() > names.size() && !unique_column(table));
}

SampleRows samples_in(const Table& table, Tables tables) {
  SampleRows samples{.table = &table, .names = &table, .sample = unique_column(table)};
  const bool has_names = !naming_columns(table).empty();
  const auto merit = [&table](const Table* other) {
    return std::tuple(other->options.is_key, other->survey->rows == table.survey->rows,
                      shared_words(table, *other));
  };
  for (const Table& other : tables) {
    if (&other == &table || !other.run.empty() || naming_columns(other).empty() || lists_trials(other))
      continue;
    const bool joins = samples.sample && unique_column(other) && naming_columns(other).size() > 1;
    if ((joins || !has_names) && (samples.names == &table || merit(&other) > merit(samples.names)))
      samples.names = &other;
  }
  if (samples.names != &table)
    samples.own_sample = std::exchange(samples.sample, unique_column(*samples.names));
  return samples;
}

std::vector<Owner> people_of(const SampleRows& samples, bool may_be_unique) {
  const Table& table = *samples.names;
  const Column told = table.told_one(Role::kLabel);
  const auto& rule = table.options.name_rule;
  std::vector<Owner> people;
  for (const std::size_t column : told ? Columns{*told} : naming_columns(table)) {
    const auto& names = table[column].spellings;
    const auto add = [&](NamePart part, Basis basis) {
      // Two kinds of sample are more likely two sexes than two people.
      const std::size_t distinct = NameList(names, part).distinct();
      const bool is_doubtful = distinct <= 2 && table.survey->is_whole_file && basis != Basis::kTold;
      people.push_back({column, part, is_doubtful ? Basis::kOffered : basis, distinct});
    };
    const bool is_sample = column == samples.sample;
    const bool is_path = !names.empty() && without_extension(file_name(names.front())) != names.front();
    const auto parts = (is_sample || is_path) && table[column].is_text() && !rule ? repeating_parts(names)
                                                                                  : std::vector<NamePart>{};
    if (rule && (told || is_sample == (rule->first != NamePart::kWhole) || table.width() == 1))
      add(rule->first, Basis::kTold);
    if (!rule && (!is_sample || (may_be_unique && (parts.empty() || !is_path))))
      add(NamePart::kWhole, told ? Basis::kTold : std::max(table.roles[column].person, Basis::kGuessed));
    for (const NamePart part : parts) add(part, basis_of(names, part));
  }
  // Each guess costs a scoring of every pair, so one that is headed as the person stands alone.
  if (std::ranges::count(people, Basis::kStated, &Owner::basis) > 0)
    std::erase_if(people, [](const Owner& person) { return person.basis != Basis::kStated; });
  for (Owner& person : people) person.basis = person.basis == Basis::kStated ? Basis::kGuessed : person.basis;
  return people;
}

Source source_for(const Table& table, Metric metric, Basis score) {
  const char* const heading = metric == Metric::kEuclidean ? "distance"
                              : metric == Metric::kCosine  ? "cosine similarity"
                                                           : "";
  return {.systems = {{.name = file_stem(table.survey->file), .heading = heading, .basis = score}}};
}

void add_samples(Source& source, const SampleRows& samples, const std::optional<Owner>& person,
                 ByVectors truth) {
  ByVectors named = truth;
  named.sample = samples.sample;
  if (person) std::tie(named.person, named.part) = std::pair(person->column, person->part);
  const bool has_list = samples.names != samples.table;
  truth.sample = samples.own_sample;
  source.parts.push_back({.file = samples.table->file, .truth = has_list ? truth : named});
  named.cells.clear();
  if (has_list) source.parts.push_back({.file = samples.names->file, .truth = named});
}

}  // namespace eerlab
