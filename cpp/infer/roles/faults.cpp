// Why a file cannot be read.

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "infer/roles/roles.h"
#include "infer/tuning.h"

namespace eerlab {
namespace {

Columns columns_where(const Table& table, auto wanted) {
  Columns found;
  for (std::size_t column = 0; column < table.width(); ++column) {
    if (wanted(table[column]) && !is_spoken_for(table, column)) found.push_back(column);
  }
  return found;
}

/// `0,35981,1`: no header and no fraction, but what could be a whole part before its decimals, and a label
/// too.
bool has_split_decimals(const Table& table) {
  const Dialect& dialect = table.survey->dialect;
  if (dialect.npy || dialect.separator != ',' || table.has_header() || table.options.spelling.separator ||
      !table.options.columns.empty())
    return false;
  const Columns few = columns_where(table, holds_only_labels);
  const auto is_whole_part = [&](std::size_t column) {
    return column + 1 < table.width() && table[column].is_numeric() && table[column + 1].is_numeric() &&
           !holds(few, column + 1);
  };
  return few.size() > 1 && std::ranges::count_if(few, is_whole_part) > std::ssize(table.roles) / 4 &&
         std::ranges::none_of(table.survey->columns, &Profile::is_fractional);
}

/// It is as high for one prediction as for the other: it says how sure the system was, and not of what.
Column confidence_column(const Table& table) {
  const Columns decisions = columns_where(table, [](const Profile& column) {
    return Senses(column.name).has_any({Sense::kPrediction, Sense::kDecision}) && column.values.size() == 2;
  });
  const Columns scores = table.with(&Roles::score, Basis::kStated);
  if (decisions.empty() || scores.size() != 1 || table.roles[scores.front()].score == Basis::kTold ||
      !suggests(table[scores.front()].name, Sense::kConfidence) ||
      table.survey->rows < 2 * tuning::kTellingRows)
    return std::nullopt;
  std::array<std::vector<double>, 2> by_decision;
  for (const KeptRow& row : table.survey->sample) {
    const double score = table.number(row, scores.front());

    const bool is_first =
        canonical(row.text(decisions.front())) == table[decisions.front()].values.front().value;
    if (!std::isnan(score)) by_decision[is_first ? 0 : 1].push_back(score);
  }
  if (by_decision[0].empty() || by_decision[1].empty()) return std::nullopt;
  for (auto& scores_of_one : by_decision) std::ranges::sort(scores_of_one);
  const auto spans = [](const auto& own, const auto& other) {
    return own.front() < other[other.size() / 2] && other[other.size() / 2] < own.back();
  };
  return spans(by_decision[0], by_decision[1]) && spans(by_decision[1], by_decision[0])
             ? Column(scores.front())
             : std::nullopt;
}

}  // namespace

std::optional<Problem> fault_in(const Table& table) {
  if (table.survey->rows == 0) return table.survey->fault.value_or(Problem{.code = Cause::kNoRows});
  const bool has_told_rate = std::ranges::any_of(table.told_uses, is_rate, &Use::role);
  if (has_told_rate && !table.curve) return Problem{.code = Cause::kIsCurve};
  if (has_split_decimals(table))
    return Problem{.code = Cause::kSplitDecimals, .line = table.survey->sample.front().line};
  if (const Column column = confidence_column(table))
    return Problem{.code = Cause::kIsConfidence, .args = {table[*column].name}};
  return std::nullopt;
}

Problem why_unread(const Table& table) {
  const auto lacks = [](Words args) { return Problem{.code = Cause::kNoLabels, .args = std::move(args)}; };
  const bool has_scores = !table.with(&Roles::score, Basis::kGuessed).empty();
  const Columns rates =
      columns_where(table, [](const Profile& column) { return suggests(column.name, Sense::kRate); });
  if (rates.size() > 1 && !has_scores)
    return {.code = Cause::kIsCurve, .args = {table[rates[0]].name, table[rates[1]].name}};
  if (table.survey->grid && !*table.survey->grid && table.with(&Roles::score).size() > 1)
    return table.survey->grid->error();
  if (table.vectors != Basis::kNone) return lacks({"vectors"});
  if (table.matrix &&
      table.with(&Roles::score).size() >= std::max(tuning::kLeastRun, table.matrix->columns.size() / 2))
    return lacks({"matrix"});
  if (table.survey->is_too_wide_for_a_table())
    return {.code = Cause::kTooManyColumns, .args = {std::to_string(limits::kTableColumns)}};
  if (const Meanings& told = table.options.labels; !told.empty() && !table.has_truth(Basis::kOffered))
    return {
        .code = Cause::kUnusedOption,
        .args = {told.front().meaning == TrialClass::kGenuine ? "positive" : "negative", told.front().value}};
  if (!has_scores) return {.code = Cause::kNoScores};
  const Columns labels = columns_where(table, [](const Profile& column) {
    return is_just(column.name, Sense::kLabel) && !column.is_fractional() &&
           !column.has_at_most(tuning::kMostUnknownValues);
  });
  return labels.empty() ? lacks({"table"}) : lacks({"values", table[labels.front()].name});
}

}  // namespace eerlab
