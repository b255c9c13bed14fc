#include <algorithm>

#include "base/text.h"
#include "infer/shapes/shapes.h"
#include "infer/sources.h"

namespace eerlab::shapes {
namespace {

/// With `bins`, the columns hold counts. Where no heading names a class, `genuine` is that one's column.
void add_columns(const Table& table, Basis Roles::* role, Column bins, Column genuine, Candidates& found) {
  std::vector<List> lists;
  Basis basis = Basis::kTold;
  const Basis score = bins ? std::max(table.roles[*bins].bin, Basis::kGuessed) : Basis::kStated;
  for (const std::size_t column : table.with(role)) {
    const Roles& roles = table.roles[column];
    const TrialClass meaning = !genuine            ? roles.list_class
                               : column == genuine ? TrialClass::kGenuine
                                                   : TrialClass::kImpostor;
    Part part = part_with(table, OneClass{.meaning = meaning, .is_column = true});
    part.scores = {bins.value_or(column)};
    if (bins) part.count = column;
    lists.push_back({{part, {{.heading = table[part.scores.front()].name, .basis = score}}}, roles.words});
    basis = std::min(basis, roles.*role);
  }
  for (List& list : lists) add_facets(table, list.scored.part);
  for (List& list : lists)
    std::erase_if(list.scored.part.facets,
                  [&](const Facet& facet) { return table.roles[facet.column].*role != Basis::kNone; });
  for (const bool pools : {false, true}) {
    auto sources = paired_lists(lists, file_stem(table.survey->file), pools);
    if (sources.empty()) continue;
    found.push_back({pools && basis != Basis::kTold ? Basis::kOffered : basis, std::move(sources)});
    return;
  }
}

}  // namespace

Candidates class_columns(Tables tables) {
  Candidates found;
  for (const Table& table : tables) {
    const Columns bins = table.with(&Roles::bin);
    if (!bins.empty())
      add_columns(table, &Roles::tally,
                  std::ranges::max(bins, {}, [&](std::size_t column) { return table.roles[column].bin; }),
                  std::nullopt, found);
    const Columns columns = table.with(&Roles::list);
    if (!columns.empty() && table.roles[columns.front()].list_class == TrialClass::kOther) {
      for (const std::size_t genuine : columns)
        add_columns(table, &Roles::list, std::nullopt, genuine, found);
    } else {
      add_columns(table, &Roles::list, std::nullopt, std::nullopt, found);
    }
  }
  return found;
}

}  // namespace eerlab::shapes
