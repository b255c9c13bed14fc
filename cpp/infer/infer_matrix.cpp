#include "infer/infer_matrix.h"

#include <array>

#include "base/text.h"
#include "infer/infer_truth.h"
#include "layout/name_rule.h"

namespace eerlab {
namespace {

/// The first column of text; failing that, the first column if it could be numbering people.
Column row_names_among(const Draft& draft, std::span<const std::size_t> filled) {
  const auto text =
      std::ranges::find_if(filled, [&](std::size_t column) { return !draft[column].is_numeric(); });
  if (text != filled.end()) return *text;
  return draft[filled.front()].is_fractional() ? Column{} : filled.front();
}

/// Remarks, row numbers and the like, which people add to a matrix.
bool describes_rows(const Profile& column) {
  return (!column.is_numeric() && !column.is_blank()) || is_just(column.name, Sense::kAttribute) ||
         (column.is_row_number() && (column.name.empty() || suggests(column.name, Sense::kId)));
}

/// `true_id` or `predicted` among the models: whole numbers, under a heading unlike theirs.
bool annotates_scores(const Profile& column) {
  return column.is_numeric() && column.fractions == 0 && std::ranges::none_of(column.name, is_digit) &&
         std::ranges::any_of(std::array{Sense::kLabel, Sense::kDecision, Sense::kId},
                             [&](Sense sense) { return suggests(column.name, sense); });
}

std::vector<std::string> first_row_names(const Draft& draft, std::size_t column) {
  std::vector<std::string> names;
  names.reserve(draft.survey->first_rows.size());
  for (const KeptRow& row : draft.survey->first_rows) names.emplace_back(row.text(column));
  return names;
}

/// Then it is a matrix whatever its cells hold: a triangle's first column is all blanks or zeros.
bool rows_repeat_headings(const Draft& draft, std::size_t names) {
  if (draft[names].is_numeric()) return false;
  const auto rows = first_row_names(draft, names);
  const auto headings = std::span(draft.survey->header.names).first(draft.width());
  const People people = people_by(whole_names(), {.rows = rows, .columns = headings});
  const auto repeated = std::ranges::count_if(
      people.of_column, [&](std::uint32_t person) { return holds(people.of_row, person); });
  return repeated > 2 && 2 * repeated > std::ssize(headings);
}

/// Names down one column and along the header, and numbers in the others.
bool looks_like_named_matrix(const Draft& draft, std::span<const std::size_t> filled) {
  const Column names = row_names_among(draft, filled);
  if (!draft.survey->header.exists() || !names || holds_only_labels(draft[*names])) return false;
  if (rows_repeat_headings(draft, *names)) return true;
  std::vector<std::string> column_names;
  std::size_t label_like = 0;
  std::size_t fractional = 0;
  bool has_role_word = false;
  for (const std::size_t index : filled) {
    const Profile& column = draft[index];
    if (index == names) continue;
    if (is_just(column.name, Sense::kScore) || is_just(column.name, Sense::kLabel)) return false;
    label_like += static_cast<std::size_t>(holds_only_labels(column));
    if (describes_rows(column)) continue;
    fractional += static_cast<std::size_t>(column.is_fractional());
    const bool has_digit = std::ranges::any_of(column.name, is_digit);
    has_role_word = has_role_word || names_a_score(column.name) ||
                    (!has_digit && (suggests(column.name, Sense::kLabel) || class_in_name(column.name)));
    column_names.push_back(column.name);
  }
  if (column_names.size() < 2 || fractional == 1 || (label_like > 0 && (fractional > 0 || filled.size() < 6)))
    return false;
  if (!has_role_word && column_names.size() + 1 == filled.size()) return true;
  const auto row_names = first_row_names(draft, *names);
  return column_names.size() > 2 && some_part_pairs({.rows = row_names, .columns = column_names});
}

bool looks_like_bare_matrix(const Draft& draft, std::span<const std::size_t> filled) {
  const auto all = [&](auto wanted) {
    return std::ranges::all_of(filled, [&](std::size_t index) { return wanted(draft[index]); });
  };
  const bool all_fractions =
      all([](const Profile& column) { return column.is_fractional() && !names_a_score(column.name); });
  const bool all_whole = all([](const Profile& column) {
    return column.is_numeric() && column.fractions == 0 && !holds_only_labels(column);
  });
  return filled.size() >= 3 &&
         (all_fractions || (all_whole && filled.size() > 5 && !draft.survey->header.exists()));
}

}  // namespace

bool infer_matrix(Draft& draft, bool beside_key) {
  const Options& options = *draft.options;
  const auto ignored = draft.chosen(Role::kIgnore);
  std::vector<std::size_t> filled;
  for (std::size_t column = 0; column < draft.width(); ++column) {
    if (!draft[column].is_blank() && !holds(ignored, column)) filled.push_back(column);
  }
  const bool has_roles = std::ranges::any_of(options.columns, [&](const ColumnChoice& choice) {
    return choice.role != Role::kGroup && choice.role != Role::kProbe && choice.role != Role::kIgnore &&
           resolve_column(*draft.survey, choice.column);
  });
  if (filled.empty() || options.shape == "table" || (options.shape.empty() && (beside_key || has_roles)))
    return false;

  const bool bare = looks_like_bare_matrix(draft, filled);
  const bool told = options.shape == "matrix" || (!options.name_rule.empty() && filled.size() > 3);
  if (!told && !bare && !looks_like_named_matrix(draft, filled)) return false;
  if (!bare) draft.layout.row_names = row_names_among(draft, filled);
  for (std::size_t column = 0; column < draft.survey->header.width; ++column) {
    const bool is_extra =
        column < draft.width() &&
        (describes_rows(draft[column]) || annotates_scores(draft[column]) || column < filled.front());
    if (column != draft.layout.row_names && !holds(ignored, column) && !(is_extra && draft.layout.row_names))
      draft.layout.scores.push_back(column);
  }
  draft.layout.truth = Truth::kNames;
  draft.truth_is_firm = true;
  return true;
}

}  // namespace eerlab
