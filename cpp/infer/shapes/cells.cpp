#include "base/text.h"
#include "infer/shapes/shapes.h"
#include "infer/sources.h"

namespace eerlab::shapes {
namespace {

/// Only the user may pool a file's columns.
Basis pooling_basis(const Table& table) {
  return table.options.spelling.shape == Shape::kCells ? Basis::kTold : Basis::kOffered;
}

Scored cells_of(const Table& table, Truth truth) {
  return {{.file = table.file,
           .truth = std::move(truth),
           .first_cell = table.first_cell.value_or(0),
           .scores = {0}},
          {{.name = file_stem(table.survey->file)}}};
}

}  // namespace

Candidates cells(Tables tables) {
  Candidates found;
  std::vector<List> lists;
  std::vector<const Table*> list_tables;
  bool has_matrix = false;
  for (const Table& table : tables) {
    if (table.with(&Roles::score).empty() || (!table.first_cell && table.width() > 1) ||
        !table.cell_labels.empty())
      continue;
    if (table.list != Basis::kNone && !table.has_truth(Basis::kGuessed)) {
      lists.push_back({cells_of(table, OneClass{.meaning = table.list_class}), table.words});
      list_tables.push_back(&table);
      has_matrix = has_matrix || table.first_cell;
    }
    for (const Table& key : tables) {
      if (key.cell_labels.empty() || !table.first_cell ||
          key.survey->header.width - *key.first_cell != table.survey->header.width - *table.first_cell)
        continue;
      const Scored scored = cells_of(table, ByKey{});
      const Part labels{
          .file = key.file, .truth = ByLabel{.values = key.cell_labels}, .first_cell = key.first_cell};
      found.push_back({pooling_basis(table),
                       {{.parts = {scored.part},
                         .key = KeyLayout{labels},
                         .systems = scored.systems,
                         .meaning_is_fixed = false}}});
    }
  }
  if (auto sources =
          has_matrix ? paired_lists(lists, name_of_lists(list_tables), false) : std::vector<Source>{};
      !sources.empty())
    found.push_back({pooling_basis(*list_tables.front()), std::move(sources)});
  return found;
}

}  // namespace eerlab::shapes
