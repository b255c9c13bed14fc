#include "trials/preview.h"

#include "base/limits.h"
#include "base/text.h"

namespace eerlab {
namespace {

constexpr std::size_t kRowsShown = 6;
constexpr std::size_t kMatrixColumnsShown = 8;

Role role_of(std::size_t column, const FileLayout& layout) {
  if (layout.row_names == column) return Role::kProbe;
  const auto listed = std::ranges::find(layout.class_columns, column, &ClassColumn::column);
  if (listed != layout.class_columns.end()) {
    if (listed->named.meaning == TrialClass::kSpoof) return Role::kAttack;
    return listed->named.meaning == TrialClass::kGenuine ? Role::kGenuine : Role::kImpostor;
  }
  if (holds(layout.scores, column)) return Role::kScore;
  if (holds(layout.ids, column)) return Role::kIds;
  for (const auto& [holder, role] :
       {std::pair(layout.label, Role::kLabel), std::pair(layout.count, Role::kCount),
        std::pair(layout.attack, Role::kAttack), std::pair(layout.probe, Role::kProbe),
        std::pair(layout.model, Role::kModel)}) {
    if (holder == column) return role;
  }
  return Role::kIgnore;
}

std::vector<ValuePreview> values_of(const Profile& profile, const std::vector<LabelValue>& labels) {
  std::vector<ValuePreview> values;
  if (!profile.has_at_most(limits::kGroups) || (profile.is_fractional() && labels.empty())) return values;
  for (const ValueSeen& seen : profile.values) {
    const auto label = std::ranges::find(labels, seen.value, &LabelValue::value);
    values.push_back({.text = seen.value.size() == seen.text.size() ? seen.text : seen.value,
                      .rows = seen.rows,
                      .meaning = label == labels.end() ? std::nullopt : std::optional(label->meaning)});
  }
  return values;
}

}  // namespace

FilePreview preview(const Survey& survey, const FileLayout& layout,
                    const std::optional<MatrixSummary>& matrix) {
  FilePreview result{.file = survey.file,
                     .truth = layout.truth,
                     .is_key = layout.is_key,
                     .is_text = !survey.dialect.npy,
                     .has_header = survey.header.exists(),
                     .separator = std::string(separator_name(survey.dialect.separator)),
                     .decimal_comma = survey.dialect.style.decimal_mark == ',',
                     .rows_surveyed = survey.rows,
                     .surveyed_whole = survey.is_whole_file,
                     .matrix = matrix};
  const auto rows = std::span(survey.first_rows).first(std::min(survey.first_rows.size(), kRowsShown));
  for (const KeptRow& row : rows) result.lines.push_back(row.line);
  const bool is_matrix = layout.truth == Truth::kNames;
  for (std::size_t column = 0; column < survey.columns.size() && (!is_matrix || column < kMatrixColumnsShown);
       ++column) {
    ColumnPreview& shown = result.columns.emplace_back();
    shown.name = survey.columns[column].name;
    shown.role = role_of(column, layout);
    for (const KeptRow& row : rows) shown.cells.push_back(shortened(row.text(column)));
    if (!is_matrix)
      shown.values = values_of(survey.columns[column],
                               layout.label == column ? layout.labels : std::vector<LabelValue>{});
  }
  return result;
}

}  // namespace eerlab
