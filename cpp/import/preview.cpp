#include "import/preview.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"

namespace eerlab {
namespace {

constexpr std::size_t kRowsShown = 6;
constexpr std::size_t kMatrixColumnsShown = 8;

MatrixSummary summary_of(const Table& table, const ByNames* truth) {
  const MatrixRoles& matrix = *table.matrix;
  return {.rows = table.survey->grid->value().rows.size(),
          .columns = matrix.columns.size(),
          .columns_are_probes = truth != nullptr && truth->columns_are_probes,
          .counts_pairs_once = truth != nullptr && truth->is_mirrored,
          .heading_pieces =
              pieces_of(matrix.columns.front(), truth != nullptr ? truth->rule.second : NamePart::kLast)};
}

/// The part of this column's names that the truth looks at.
NamePart part_in_use(const Truth& truth, std::size_t column) {
  if (const auto* ids = std::get_if<ByIds>(&truth))
    return column == ids->pairs.front().first ? ids->pairs.front().rule.first
                                              : ids->pairs.front().rule.second;
  if (const auto* matrix = std::get_if<ByNames>(&truth)) return matrix->rule.first;
  if (const auto* label = std::get_if<ByLabel>(&truth)) return label->part;
  const auto* vectors = std::get_if<ByVectors>(&truth);
  return vectors != nullptr ? vectors->part : NamePart::kWhole;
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
                     .is_gallery = vectors->is_gallery,
                     .enrols_mean = vectors->enrols_mean};
  } else {
    shown.truth = TruthKind::kLabel;
    shown.label_part = std::get<ByLabel>(part.truth).part;
  }
}

std::optional<TrialClass> named_class_of(const Table& table) {
  return table.list == Basis::kNone ? std::nullopt : std::optional(table.list_class);
}

/// With no reading, the preview shows what the columns would be.
void show_likely_roles(const Table& table, std::vector<std::optional<Role>>& roles) {
  for (const std::size_t column : table.with(&Roles::score, Basis::kGuessed)) roles[column] = Role::kScore;
  for (const std::size_t column : table.with(&Roles::label, Basis::kAlone)) roles[column] = Role::kLabel;
}

void show_curve_roles(const CurveLayout& layout, const CurveSummary& found,
                      std::vector<std::optional<Role>>& roles) {
  for (const auto& [role, column] : uses_of(layout)) {
    if (role != Role::kSystem || found.curves == 0 || holds(found.names, column))
      roles[column] = roles[column].value_or(role);
  }
}

ColumnPreview column_of(const Table& table, std::size_t column, const std::vector<const Part*>& parts) {
  const Profile& profile = table[column];
  const bool may_repeat_later = !table.survey->is_whole_file && table.roles[column].person != Basis::kNone;
  ColumnPreview shown{.number = column + 1,
                      .name = profile.name,
                      .is_numeric = profile.is_numeric(),
                      .could_group = (profile.has_repeats || may_repeat_later) && !profile.is_fractional() &&
                                     profile.spellings.size() <= limits::kGroups};
  const std::vector<LabelValue>* labels = nullptr;
  for (const Part* part : parts) {
    if (const auto* label = std::get_if<ByLabel>(&part->truth); label != nullptr && label->column == column)
      labels = &label->values;
  }
  for (const KeptRow& row :
       std::span(table.survey->sample).first(std::min(table.survey->sample.size(), kRowsShown)))
    shown.cells.push_back(shortened(row.text(column)));
  if (!profile.is_fractional() && !profile.spellings.empty())
    shown.pieces = pieces_of(profile.spellings.front(),
                             parts.empty() ? NamePart::kWhole : part_in_use(parts.front()->truth, column));
  const NamePart part = table.options.label_part.value_or(
      labels != nullptr ? part_in_use(parts.front()->truth, column) : NamePart::kWhole);
  const bool is_cut =
      part != NamePart::kWhole && (labels != nullptr || table.told_one(Role::kLabel) == column);
  const std::vector<ValueSeen> values = is_cut ? values_of_part(profile, part) : profile.values;
  if (values.size() > limits::kListedValues || (!is_cut && profile.has_more_spellings) ||
      profile.is_fractional())
    return shown;
  for (const ValueSeen& seen : values) {
    ValuePreview& value =
        shown.values.emplace_back(seen.value.size() == seen.text.size() ? seen.text : seen.value, seen.rows);
    for (const LabelValue& label : labels != nullptr ? std::span(*labels) : std::span<const LabelValue>()) {
      if (label.value == seen.value) value.meaning = label.meaning;
    }
  }
  return shown;
}

}  // namespace

FilePreview preview(const Table& table, Form form, std::span<const Source> sources, Tables tables,
                    std::optional<CurveSummary> curve) {
  const Survey& survey = *table.survey;
  FilePreview shown{.file = survey.file,
                    .named_class = named_class_of(table),
                    .is_text = !survey.dialect.npy && form == Form::kStored,
                    .has_header = survey.header.exists(),
                    .separator = {survey.dialect.separator},
                    .decimal_comma = survey.dialect.style.decimal_mark == ',',
                    .rows_surveyed = survey.rows,
                    .surveyed_whole = survey.is_whole_file,
                    .curve = std::move(curve)};
  for (const Shard& shard : survey.shards) shown.shards.push_back(tables[shard.file].survey->file);
  std::vector<const Part*> parts;
  std::vector<std::optional<Role>> roles(survey.header.width);
  for (const Source& source : sources) {
    for (const Part* part : parts_of(source)) {
      if (part->file != table.file) continue;
      if (parts.empty())
        std::tie(shown.shape, shown.example) = std::pair(shape_of(*part, source), example_of(source, tables));
      parts.push_back(part);
      note_truth(*part, source, shown);
      for (const auto& [role, column] : uses_of(*part, source)) roles[column] = roles[column].value_or(role);
      if (part->first_cell)
        std::fill(roles.begin() + static_cast<std::ptrdiff_t>(*part->first_cell), roles.end(),
                  part->scores.empty() ? Role::kLabel : Role::kScore);
    }
  }

  if (shown.curve && table.curve) {
    shown.truth = TruthKind::kCurve;
    show_curve_roles(*table.curve, *shown.curve, roles);
  } else if (parts.empty()) {
    show_likely_roles(table, roles);
  }
  shown.is_key = !parts.empty() && !shown.vectors && std::ranges::all_of(parts, [](const Part* part) {
    return part->scores.empty() && !std::holds_alternative<ByNames>(part->truth);
  });
  const auto* matrix = parts.empty() ? nullptr : std::get_if<ByNames>(&parts.front()->truth);
  if (table.matrix && (matrix != nullptr || parts.empty())) shown.matrix = summary_of(table, matrix);
  for (const KeptRow& row : std::span(survey.sample).first(std::min(survey.sample.size(), kRowsShown)))
    shown.lines.push_back(row.line);
  for (std::size_t column = 0; column < table.width(); ++column) {
    const bool is_cell = parts.empty() || roles[column] == Role::kScore || shown.shape == Shape::kCells;
    if ((shown.matrix || shown.shape != Shape::kTable || (table.vectors != Basis::kNone && !shown.curve)) &&
        column >= kMatrixColumnsShown && is_cell)
      continue;
    shown.columns.push_back(column_of(table, column, parts));
    shown.columns.back().role = roles[column].value_or(Role::kIgnore);
    shown.columns.back().is_unused =
        !roles[column] && !table[column].is_blank() && !table[column].has("[") && !table[column].has("]");
    if (shown.matrix) shown.columns.back().values.clear();
  }
  return shown;
}

}  // namespace eerlab
