#include "infer/faults.h"

#include <algorithm>

#include "base/text.h"
#include "infer/columns.h"

namespace eerlab {
namespace {

/// Fewer rows than this could look like any of these by chance.
constexpr std::size_t kTellingRows = 8;

/// `0,35981,1`: no header and no fraction, but what could be a whole part before its decimals, and a label
/// too.
bool has_split_decimals(const Table& table) {
  const Dialect& dialect = table.survey->dialect;
  if (dialect.npy || dialect.separator != ',' || table.has_header() || table.options.spelling.separator ||
      !table.options.columns.empty())
    return false;
  const Columns few = table.free_columns(holds_only_labels);
  const auto is_whole_part = [&](std::size_t column) {
    return column + 1 < table.width() && table[column].is_numeric() && table[column + 1].is_numeric() &&
           !holds(few, column + 1);
  };
  return few.size() > 1 && std::ranges::any_of(few, is_whole_part) &&
         std::ranges::none_of(table.survey->columns, &Profile::is_fractional);
}

/// Never below one half, whichever class was predicted: it says how sure the system was, and not of what.
Column confidence_column(const Table& table) {
  const Columns decisions = table.free_columns([](const Profile& column) {
    return suggests(column.name, Sense::kDecision) && !column.is_fractional() && column.values.size() == 2;
  });
  const Columns scores = evident_scores(table, {});
  if (decisions.empty() || scores.size() != 1 || !table.told(Role::kScore).empty() ||
      table.survey->rows < 2 * kTellingRows)
    return std::nullopt;
  std::array<std::vector<double>, 2> by_decision;
  for (const KeptRow& row : table.survey->sample) {
    const double score = table.number(row, scores.front());
    if (score < 0.5 || (score > 1 && score < 50) || score > 100) return std::nullopt;
    if (!std::isnan(score))
      by_decision[canonical(row.text(decisions.front())) == table[decisions.front()].values.front().value ? 0
                                                                                                          : 1]
          .push_back(score);
  }
  if (by_decision[0].empty() || by_decision[1].empty()) return std::nullopt;
  const auto [first, second] =
      std::pair(std::ranges::minmax(by_decision[0]), std::ranges::minmax(by_decision[1]));
  const std::string name = lowercase(table[scores.front()].name);
  return first.min < second.max && second.min < first.max &&
                 (name.contains("conf") || name.contains("prob") || name.contains("置信"))
             ? Column(scores.front())
             : std::nullopt;
}

/// The shorter of two columns of scores may have been filled up with zeros.
bool is_padded_with_zeros(const Table& table) {
  const auto& rows = table.survey->sample;
  const Columns classes = table.free_columns(
      [](const Profile& column) { return column.is_fractional() && class_in_name(column.name); });
  return classes.size() > 1 && !table.options.is_missing_settled &&
         std::ranges::any_of(classes, [&](std::size_t column) {
           const auto value = [&](const KeptRow& row) { return table.number(row, column); };
           const auto zeros = std::ranges::subrange(std::ranges::find(rows, 0.0, value), rows.end());
           return zeros.size() >= kTellingRows &&
                  std::ranges::count(zeros, 0.0, value) == std::ssize(zeros) &&
                  !std::ranges::is_sorted(rows, std::greater{}, value);
         });
}

}  // namespace

std::optional<Problem> fault_in(const Table& table) {
  if (table.survey->rows == 0) return table.survey->fault.value_or(Problem{.code = Cause::kNoRows});
  if (has_split_decimals(table))
    return Problem{.code = Cause::kSplitDecimals, .line = table.survey->sample.front().line};
  if (const Column column = confidence_column(table))
    return Problem{.code = Cause::kIsConfidence, .args = {table[*column].name}};
  if (!is_padded_with_zeros(table)) return std::nullopt;
  return Problem{.code = Cause::kAskFailureValue,
                 .args = {"0", "padding"},
                 .choices = {{.settings = {table.setting("missing", "0")}},
                             {.settings = {table.setting("missing", "none")}}}};
}

}  // namespace eerlab
