#include "infer/matrix_rule.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/name_index.h"
#include "base/text.h"

namespace eerlab {
namespace {

constexpr std::size_t kCellsSampled = 20'000;
constexpr std::size_t kRowsSampled = 500;
constexpr std::size_t kMostRulesOffered = 6;
constexpr std::size_t kLeastDisputed = 4;
constexpr double kNearChance = 0.1;

/// One unit in the last decimal that the file uses, and at least what float32 arithmetic loses.
double rounding_tolerance(const Matrix& matrix) {
  double largest = 0;
  double scale = 1;
  for (const auto& row : std::span(matrix.rows).first(std::min<std::size_t>(matrix.rows.size(), 8))) {
    for (const double score : row) {
      if (!std::isfinite(score)) continue;
      largest = std::max(largest, std::abs(score));
      while (scale < 1e9 && std::nearbyint(score * scale) / scale != score) scale *= 10;
    }
  }
  return std::max(1.01 / scale, 1e-5 * largest);
}

/// With a `rival`, only the genuine cells that the rival disputes.
ScoreSample sample_under(const NameRule& rule, const Matrix& matrix, const NameRule* rival = nullptr) {
  const People people = people_by(rule, matrix.names());
  const People others = rival != nullptr ? people_by(*rival, matrix.names()) : People{};
  const std::size_t row_step = (matrix.rows.size() / kRowsSampled) + 1;
  const std::size_t cell_step =
      (matrix.rows.size() / row_step * matrix.column_names.size() / kCellsSampled) + 1;
  ScoreSample sample;
  std::size_t until_next = 1;
  for (std::size_t row = 0; row < matrix.rows.size(); row += row_step) {
    for (std::size_t column = 0; column < matrix.column_names.size(); ++column) {
      const double score = matrix.rows[row][column];
      if (std::isnan(score) || (rule.all_pairs && matrix.row_names[row] == matrix.column_names[column]))
        continue;
      if (people.of_row[row] == people.of_column[column]) {
        if (rival == nullptr || others.of_row[row] != others.of_column[column])
          sample.genuine.push_back(score);
      } else if (--until_next == 0) {
        sample.impostor.push_back(score);
        until_next = cell_step;
      }
    }
  }
  return sample;
}

/// How many rows and columns have a genuine cell, whichever are more.
std::size_t names_paired(const NameRule& rule, const Matrix& matrix) {
  const People people = people_by(rule, matrix.names());
  const auto paired = [](const auto& side, std::vector<std::uint32_t> other) {
    std::ranges::sort(other);
    return std::ranges::count_if(
        side, [&](std::uint32_t person) { return std::ranges::binary_search(other, person); });
  };
  return static_cast<std::size_t>(
      std::max(paired(people.of_row, people.of_column), paired(people.of_column, people.of_row)));
}

/// The numbers 0, 1, 2, ... that pandas writes when there are no names.
bool are_default_names(const std::vector<std::string>& names) {
  for (std::size_t k = 0; k < names.size(); ++k) {
    if (names[k] != std::to_string(k)) return false;
  }
  return true;
}

std::unexpected<Problem> ask(Cause cause, const Matrix& matrix, const std::vector<NameRule>& rules) {
  std::vector<Choice> choices;
  choices.reserve(rules.size());
  for (const NameRule& rule : rules) choices.push_back(choose("nameRule", rule.text()));
  return refuse(cause, {matrix.row_names.front(), matrix.column_names.front()}, std::move(choices));
}

}  // namespace

void blank_unused_triangle(Matrix& matrix) {
  const std::size_t size = matrix.rows.size();
  if (size < 4 || size != matrix.column_names.size()) return;
  if (const People people = people_by(whole_names(), matrix.names()); people.of_row != people.of_column)
    return;
  for (const bool lower : {true, false}) {
    const auto cell = [&](std::size_t a, std::size_t b) -> double& {
      return lower ? matrix.rows[a][b] : matrix.rows[b][a];
    };
    bool is_all_zero = true;
    std::size_t zeros_opposite = 0;
    for (std::size_t a = 1; a < size && is_all_zero; ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        is_all_zero = is_all_zero && cell(a, b) == 0;
        zeros_opposite += static_cast<std::size_t>(cell(b, a) == 0);
      }
    }
    // Some matchers give most impostors a zero, on both sides.
    if (!is_all_zero || 10 * zeros_opposite > size * (size - 1) / 2) continue;
    for (std::size_t a = 1; a < size; ++a) {
      for (std::size_t b = 0; b < a; ++b) cell(a, b) = std::nan("");
    }
  }
}

std::vector<std::size_t> mirror_columns(const Matrix& matrix) {
  const std::size_t size = matrix.rows.size();
  if (size != matrix.column_names.size() || size < 3) return {};
  const People people = people_by(whole_names(), matrix.names());
  std::vector<std::size_t> column_of(size);
  std::vector<std::size_t> column_of_person(2 * size, size);
  for (std::size_t column = 0; column < size; ++column) column_of_person[people.of_column[column]] = column;
  for (std::size_t row = 0; row < size; ++row) {
    column_of[row] =
        people.of_row == people.of_column ? row : std::exchange(column_of_person[people.of_row[row]], size);
    if (column_of[row] == size) return {};
  }

  const double tolerance = rounding_tolerance(matrix);
  for (std::size_t row = 1; row < size; ++row) {
    for (std::size_t other = 0; other < row; ++other) {
      // A missing mirror image, as in a triangle, contradicts nothing.
      if (std::abs(matrix.rows[row][column_of[other]] - matrix.rows[other][column_of[row]]) > tolerance)
        return {};
    }
  }
  return column_of;
}

std::vector<NameRule> possible_rules(const Matrix& matrix) {
  if (!matrix.has_names) return {diagonal()};
  std::vector<NameRule> rules = fitting_rules(matrix.names());
  if (!rules.empty() && rules.front().text() == whole_names().text()) {
    rules.clear();
    for (const std::string& part : repeating_parts(matrix.row_names)) rules.push_back(all_pairs(part));
    rules.push_back(whole_names());
  }
  if (const NameRule by_number{.row_part = "number", .column_part = "number"};
      rules.empty() && fits(by_number, matrix.names())) {
    rules.push_back(by_number);
  }
  rules.resize(std::min(rules.size(), kMostRulesOffered));
  if (rules.empty() ||
      (matrix.rows.size() == matrix.column_names.size() && matrix.row_names != matrix.column_names))
    rules.push_back(diagonal());
  return rules;
}

Result<NameRule> infer_name_rule(const Matrix& matrix, bool is_symmetric,
                                 const SeparationMeasure& separation) {
  if (!matrix.has_names || (are_default_names(matrix.row_names) && are_default_names(matrix.column_names))) {
    return ask(Cause::kAskNoNames, matrix, {diagonal()});
  }
  std::vector<NameRule> rules = fitting_rules(matrix.names());
  if (rules.empty()) return ask(Cause::kAskNamesUnpaired, matrix, possible_rules(matrix));

  if (rules.front().text() == whole_names().text()) {
    const auto parts = repeating_parts(matrix.row_names);
    if (is_symmetric == parts.empty()) return ask(Cause::kAskAllPairs, matrix, possible_rules(matrix));
    if (!is_symmetric) return whole_names();
    rules.clear();
    for (const std::string& part : parts) rules.push_back(all_pairs(part));
  }
  if (rules.size() == 1) return rules.front();

  rules.resize(std::min(rules.size(), kMostRulesOffered));
  const auto separation_under = [&](const NameRule& rule) { return separation(sample_under(rule, matrix)); };
  const double chosen = separation_under(rules.front());
  const std::size_t chosen_pairs = names_paired(rules.front(), matrix);
  const auto does_far_better = [&](const NameRule& rule) {
    const double rival = separation_under(rule);
    // One odd name can make a part fit by accident.
    if (names_paired(rule, matrix) > 4 * chosen_pairs && rival > 2 * kNearChance) return true;
    // Two Georges among many names hardly move the whole, but their own cells look like impostors'.
    const ScoreSample disputed = sample_under(rules.front(), matrix, &rule);
    const double doubtful = disputed.genuine.size() < kLeastDisputed ? chosen : separation(disputed);
    return rival > (doubtful < 2 * kNearChance ? std::min(doubtful, chosen) : chosen) + (1.5 * kNearChance);
  };
  if (chosen < kNearChance || std::ranges::any_of(std::span(rules).subspan(1), does_far_better))
    return ask(Cause::kAskNamePart, matrix, rules);
  return rules.front();
}

}  // namespace eerlab
