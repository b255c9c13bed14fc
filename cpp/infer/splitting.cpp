#include "infer/splitting.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"

namespace eerlab {
namespace {

using Splitter = std::optional<Filter> Part::*;

/// The column that splits the source, with the values of all its files, less those that a filter rules out.
std::optional<Profile> splitting_column(const Source& source, Splitter by, Tables tables) {
  std::optional<Profile> found;
  for (const Part* part : parts_of(source)) {
    if (!(part->*by) || (found && source.key && part == &source.key->part)) continue;
    const Profile& column = tables[part->file][(part->*by)->column];
    const auto filter = std::ranges::find(part->filters, (part->*by)->column, &Filter::column);
    if (!found) found = {.name = column.name, .numbers = column.numbers, .texts = column.texts};
    for (const ValueSeen& seen : column.values) {
      if (!found->has(seen.value) && (filter == part->filters.end() || holds(filter->values, seen.value)))
        found->values.push_back(seen);
    }
  }
  // The reader then says which cell is empty, or that no row passes.
  if (found && found->values.empty()) found->values.emplace_back();
  return found;
}

/// The source for the rows with one value.
Source narrowed(Source source, Splitter by, const ValueSeen& seen) {
  for (Part& part : source.parts) {
    if (part.*by) (part.*by)->values = {seen.value};
  }
  if (source.key && source.key->part.*by) (source.key->part.*by)->values = {seen.value};
  return source;
}

std::string name_of_value(const Profile& column, const ValueSeen& seen) {
  return column.is_numeric() && !column.name.empty() ? column.name + " " + seen.text : seen.text;
}

std::vector<Source> split_by_system(const Source& source, const Profile& column, Tables tables) {
  const bool is_alone =
      source.systems.size() == 1 &&
      std::cmp_equal(std::ranges::count_if(tables, &Table::may_hold_trials), parts_of(source).size());
  std::vector<Source> all;
  for (const ValueSeen& seen : column.values) {
    Source& own = all.emplace_back(narrowed(source, &Part::system, seen));
    own.name = name_of_value(column, seen);
    for (SystemLayout& system : own.systems) {
      system.name = is_alone ? own.name : own.name + "/" + system.name;
      system.heading += " " + seen.text;
    }
  }
  return all;
}

}  // namespace

Result<std::vector<Source>> split_by_columns(const Source& source, Tables tables) {
  auto systems = splitting_column(source, &Part::system, tables);
  auto sets = splitting_column(source, &Part::set, tables);
  if (!sets) return systems ? split_by_system(source, *systems, tables) : std::vector{source};
  if (sets->values.size() > limits::kSystems)
    return refuse(Cause::kTooManySystems, {std::to_string(limits::kSystems), "sets"});
  if (systems && systems->values.size() * sets->values.size() > limits::kEntries)
    return refuse(Cause::kTooManySystems, {std::to_string(limits::kEntries), "entries"});
  std::ranges::sort(sets->values, naturally_before, &ValueSeen::text);
  if (systems) std::ranges::sort(systems->values, naturally_before, &ValueSeen::text);
  std::vector<Source> all;
  for (const Source& whole : systems ? split_by_system(source, *systems, tables) : std::vector{source}) {
    for (const ValueSeen& seen : sets->values)
      all.emplace_back(narrowed(whole, &Part::set, seen)).set = name_of_value(*sets, seen);
  }
  return all;
}

}  // namespace eerlab
