#include "import/preview.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "infer/columns.h"
#include "infer/name_rules.h"

namespace eerlab {
namespace {

constexpr std::size_t kRowsShown = 6;
constexpr std::size_t kMatrixColumnsShown = 8;
constexpr std::size_t kPairsShown = 3;
constexpr std::size_t kRowsSearched = 200;

RuleExample example_of(const NameRule& rule, const Grid& grid) {
  const People people = people_in({grid.row_names, rule.first}, {grid.column_names, rule.second});
  RuleExample example{.rule = text_of(rule)};
  for (std::size_t row = 0;
       row < std::min(grid.rows.size(), kRowsSearched) && example.genuine.size() < kPairsShown; ++row) {
    for (std::size_t column = 0; column < people.of_column.size(); ++column) {
      if (people.of_row[row] != people.of_column[column] ||
          (rule.all_pairs && grid.row_names[row] == grid.column_names[column]))
        continue;
      example.genuine.push_back(
          {.row = shortened(grid.row_names[row]), .column = shortened(grid.column_names[column])});
      break;
    }
  }
  return example;
}

MatrixSummary summary_of(const Table& table, const ByNames* truth, std::span<const Candidate> candidates) {
  const Grid& grid = **table.survey->grid;
  MatrixSummary summary{.rows = grid.rows.size(),
                        .columns = truth != nullptr ? truth->models.size() : grid.column_names.size(),
                        .columns_are_probes = truth != nullptr && truth->columns_are_probes,
                        .counts_pairs_once = truth != nullptr && truth->is_mirrored};
  for (const Candidate& candidate : candidates) {
    const auto* other = candidate.sources.empty() || candidate.files.front() != table.file
                            ? nullptr
                            : std::get_if<ByNames>(&candidate.sources.front().parts.front().truth);
    if (other != nullptr && std::ranges::count(summary.rules, text_of(other->rule), &RuleExample::rule) == 0)
      summary.rules.push_back(example_of(other->rule, grid));
  }
  return summary;
}

void note_truth(const Part& part, const Source& source, FilePreview& shown) {
  if (const auto* one_class = std::get_if<OneClass>(&part.truth)) {
    shown.truth = source.key             ? TruthKind::kPairsKey
                  : one_class->is_column ? TruthKind::kClassColumns
                                         : TruthKind::kFileName;
    if (shown.truth == TruthKind::kFileName) shown.list_class = one_class->meaning;
  } else if (const auto* by_key = std::get_if<ByKey>(&part.truth)) {
    shown.truth = source.unlisted_are_impostors() ? TruthKind::kPairsKey
                  : by_key->names.empty()         ? TruthKind::kLabelList
                                                  : TruthKind::kKey;
  } else if (const auto* ids = std::get_if<ByIds>(&part.truth)) {
    shown.truth = TruthKind::kIds;
    shown.name_rule = text_of(ids->pairs.front().rule);
    shown.ids.clear();
    for (const IdPair& pair : ids->pairs) shown.ids.insert(shown.ids.end(), {pair.first, pair.second});
  } else if (const auto* matrix = std::get_if<ByNames>(&part.truth)) {
    shown.truth = TruthKind::kNames;
    shown.name_rule = text_of(matrix->rule);
  } else if (const auto* vectors = std::get_if<ByVectors>(&part.truth)) {
    shown.truth = TruthKind::kVectors;
    shown.name_rule = text_of({.first = vectors->part, .second = vectors->part, .all_pairs = true});
    shown.vectors = {.dimensions = vectors->cells.size(),
                     .metric = vectors->metric,
                     .pairing = vectors->pairing,
                     .is_gallery = vectors->is_gallery};
  } else {
    shown.truth = TruthKind::kLabel;
  }
}

ColumnPreview column_of(const Table& table, std::size_t column, const std::vector<const Part*>& parts) {
  const Profile& profile = table[column];
  ColumnPreview shown{.number = column + 1, .name = profile.name, .is_numeric = profile.is_numeric()};
  const std::vector<LabelValue>* labels = nullptr;
  for (const Part* part : parts) {
    const auto roles = roles_of(column, *part);
    if (!roles.empty() && roles.front() < shown.role) shown.role = roles.front();
    if (const auto* label = std::get_if<ByLabel>(&part->truth); label != nullptr && label->column == column)
      labels = &label->values;
  }
  for (const KeptRow& row :
       std::span(table.survey->sample).first(std::min(table.survey->sample.size(), kRowsShown)))
    shown.cells.push_back(shortened(row.text(column)));
  if (!profile.has_at_most(limits::kGroups) || profile.is_fractional()) return shown;
  for (const ValueSeen& seen : profile.values) {
    ValuePreview& value =
        shown.values.emplace_back(seen.value.size() == seen.text.size() ? seen.text : seen.value, seen.rows);
    for (const LabelValue& label : labels != nullptr ? std::span(*labels) : std::span<const LabelValue>()) {
      if (label.value == seen.value) value.meaning = label.meaning;
    }
  }
  return shown;
}

}  // namespace

FilePreview preview(const Table& table, Form form, const Layout& layout,
                    std::span<const Candidate> candidates) {
  const Survey& survey = *table.survey;
  FilePreview shown{.file = survey.file,
                    .is_text = !survey.dialect.npy && form == Form::kStored,
                    .has_header = survey.header.exists(),
                    .separator = {survey.dialect.separator},
                    .decimal_comma = survey.dialect.style.decimal_mark == ',',
                    .rows_surveyed = survey.rows,
                    .surveyed_whole = survey.is_whole_file};
  std::vector<const Part*> parts;
  Columns used;
  for (const Source& source : layout.sources) {
    const auto note = [&](const Part& part) {
      if (part.file != table.file) return;
      parts.push_back(&part);
      note_truth(part, source, shown);
      for (const std::size_t column : columns_in_use(table, part)) used.push_back(column);
    };
    std::ranges::for_each(source.parts, note);
    if (!source.key || source.key->part.file != table.file) continue;
    note(source.key->part);
    for (const NameColumn& name : source.key->names) used.push_back(name.column);
  }
  shown.is_key = !parts.empty() && !shown.vectors && std::ranges::all_of(parts, [](const Part* part) {
    return part->scores.empty() && !std::holds_alternative<ByNames>(part->truth);
  });
  const auto* matrix = parts.empty() ? nullptr : std::get_if<ByNames>(&parts.front()->truth);
  if (survey.grid && *survey.grid && (matrix != nullptr || parts.empty()))
    shown.matrix = summary_of(table, matrix, candidates);
  for (const KeptRow& row : std::span(survey.sample).first(std::min(survey.sample.size(), kRowsShown)))
    shown.lines.push_back(row.line);
  for (std::size_t column = 0; column < table.width(); ++column) {
    const bool is_unused = !holds(used, column) && !table[column].is_blank() && !table[column].has("[") &&
                           !table[column].has("]");
    const bool is_cell = parts.empty() || holds(roles_of(column, *parts.front()), Role::kScore);
    if ((shown.matrix || shown.vectors) && column >= kMatrixColumnsShown && is_cell) continue;
    shown.columns.push_back(column_of(table, column, parts));
    shown.columns.back().is_unused = is_unused;
    if (shown.matrix) shown.columns.back().values.clear();
  }
  return shown;
}

}  // namespace eerlab
