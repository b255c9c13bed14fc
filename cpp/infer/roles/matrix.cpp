// Which of a file's columns would make a matrix, and what its cells show.

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "infer/name_rules.h"
#include "infer/roles/roles.h"
#include "infer/tuning.h"

namespace eerlab {
namespace {

/// Remarks, row numbers, `true_id` and the like, which people add to a matrix.
bool describes_rows(const Profile& column) {
  const bool is_headed =
      std::ranges::none_of(column.name, is_digit) &&
      Senses(column.name).has_any({Sense::kLabel, Sense::kDecision, Sense::kPrediction, Sense::kId});
  return column.is_text() || is_just(column.name, Sense::kAttribute) ||
         (column.is_whole_numbers() && (is_headed || (column.name.empty() && column.is_row_number())));
}

/// `mean_score`; or `max` or `best_score`, if in each row it repeats the highest or the lowest cell.
bool sums_up_rows(const Grid& grid, std::size_t column) {
  const std::string& name = grid.column_names[column];
  if (std::ranges::any_of(name, is_digit)) return false;
  const bool as_summary = suggests(name, Sense::kSummary);
  const bool as_score = names_a_score(name);
  if (names_a_summary(name) || (as_summary && as_score)) return true;
  return (as_summary || as_score) && std::ranges::all_of(grid.rows, [column](const auto& row) {
           const auto is_above = [own = row[column]](double score) { return score > own; };
           const auto is_below = [own = row[column]](double score) { return score < own; };
           return std::ranges::count(row, row[column]) > 1 &&
                  (std::ranges::none_of(row, is_above) || std::ranges::none_of(row, is_below));
         });
}

/// `numpy.triu` and `tril` leave zeros, and people leave blanks, where there are no scores. Some matchers
/// give most impostors a zero, though.
Triangle filler_of(const Grid& grid, const Columns& models) {
  std::array<std::size_t, 2> zeros{};
  const std::size_t size = models.size();
  for (std::size_t a = 1; a < size; ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      zeros[0] += static_cast<std::size_t>(!(std::abs(grid.rows[a][models[b]]) > 0));
      zeros[1] += static_cast<std::size_t>(!(std::abs(grid.rows[b][models[a]]) > 0));
    }
  }
  const std::size_t half = size * (size - 1) / 2;
  if (half < 2 || std::ranges::max(zeros) < half || tuning::kStrayShare * std::ranges::min(zeros) > half)
    return Triangle::kNeither;
  return zeros[0] == half ? Triangle::kLower : Triangle::kUpper;
}

/// The numbers 0, 1, 2 … that pandas writes when there are no names.
bool are_default_names(Names names) {
  return std::ranges::all_of(
      names, [names](const std::string& name) { return name == std::to_string(&name - names.data()); });
}

bool columns_are_probes(Names rows, Names columns) {
  const auto leaning = [](const std::string& name) {
    return static_cast<int>(suggests(name, Sense::kProbe)) - static_cast<int>(suggests(name, Sense::kModel));
  };
  if (const int by_words = leaning(columns.front()) - leaning(rows.front()); by_words != 0)
    return by_words > 0;
  // A probe's name holds its person and its sample, so it has more parts that vary.
  const auto varying = [](Names side) {
    return std::ranges::count_if(numbered_parts(side), [side](NamePart part) {
      return std::ranges::any_of(side, [&](const std::string& name) {
        return name_part(name, part) != name_part(side.front(), part);
      });
    });
  };
  return varying(columns) > varying(rows);
}

/// Among numbered models a heading with no number is something else, and so are whole numbers among
/// fractions.
GridShape shape_with(const Table& table, Column names) {
  const auto& columns = table.survey->columns;
  const auto is_numbered = [](const Profile& column) {
    return column.is_numeric() && std::ranges::any_of(column.name, is_digit);
  };
  const bool are_numbered = 2 * std::ranges::count_if(columns, is_numbered) > std::ssize(columns);
  const bool are_fractions =
      2 * std::ranges::count_if(columns, &Profile::is_fractional) > std::ssize(columns);
  const auto is_other = [&](const Profile& column) {
    const bool is_odd = are_numbered ? !is_numbered(column)
                                     : are_fractions && column.is_whole_numbers() && !column.has_at_most(1);
    return describes_rows(column) ||
           (is_odd && !suggests(column.name, Sense::kSummary) && !names_a_score(column.name));
  };
  GridShape found{.row_names = names};
  for (std::size_t column = 0; column < table.survey->header.width; ++column) {
    const bool describes = names && column < table.width() && is_other(table[column]);
    if (column != names && !describes && !holds(table.told_uses, Use{Role::kIgnore, column}))
      found.cells.push_back(column);
  }
  return found;
}

/// The columns that may name the rows: those of text, and then the first or a headed one of whole numbers.
Columns row_names_in(const Table& table) {
  if (const Column told = table.told_one(Role::kProbe)) return {*told};
  Columns names;
  for (std::size_t column = 0; column < table.width(); ++column) {
    const Profile& own = table[column];
    const bool numbers_rows =
        own.is_whole_numbers() && table.has_header() && (column == 0 || describes_rows(own));
    const bool is_predicted = Senses(own.name).has_any({Sense::kPrediction, Sense::kDecision});
    if ((own.is_text() || numbers_rows) && !is_predicted && !is_spoken_for(table, column))
      names.push_back(column);
  }
  std::ranges::stable_partition(names, [&table](std::size_t column) { return table[column].is_text(); });
  names.resize(std::min(names.size(), tuning::kMostNames));
  return names;
}

}  // namespace

std::optional<GridShape> matrix_shape(const Table& table) {
  const Survey& survey = *table.survey;
  const auto& shape = table.options.spelling.shape;
  const bool is_a_table =
      table.has_truth(Basis::kStated) || std::ranges::any_of(survey.columns, [](const Profile& column) {
        return is_just(column.name, Sense::kScore);
      });
  const bool has_told_rule = table.options.name_rule && table.told(Role::kIds).empty();
  if (survey.sample.empty() || table.options.is_unused || table.vectors == Basis::kTold ||
      (shape ? shape != Shape::kMatrix : is_a_table))
    return std::nullopt;

  const Columns names = row_names_in(table);
  for (const std::size_t column : table.has_header() ? names : Columns{}) {
    GridShape found = shape_with(table, column);
    std::vector<std::string> headings;
    for (const std::size_t cell : std::span(found.cells).first(std::min(found.cells.size(), table.width())))
      headings.push_back(survey.header.names[cell]);
    const Names rows = table[column].spellings;
    if (headings.size() > 1 && !matrix_rules(rows, headings, columns_are_probes(rows, headings)).empty())
      return found;
  }
  // With no names that pair, its rows may still come in the columns' order, or the user may have a rule.
  const bool is_indexed =
      !names.empty() && (describes_rows(table[names.front()]) || table[names.front()].is_row_number());
  const GridShape found = shape_with(table, is_indexed ? Column(names.front()) : std::nullopt);
  const bool may_be_in_order = found.cells.size() >= tuning::kLeastRun && table.cell_labels.empty() &&
                               (survey.is_whole_file || survey.rows <= found.cells.size());
  return shape || (has_told_rule && found.cells.size() > 1) || may_be_in_order ? std::optional(found)
                                                                               : std::nullopt;
}

void weigh_matrix(Table& table) {
  if (!table.survey->grid || !*table.survey->grid) return;
  const Grid& grid = **table.survey->grid;
  MatrixRoles found{.truth = {.shape = grid.shape}};
  ByNames& truth = found.truth;
  for (std::size_t place = 0; place < grid.column_names.size(); ++place) {
    const bool is_padding =
        (grid.column_names[place].empty() || !table.has_header()) &&
        std::ranges::all_of(grid.rows, [place](const auto& row) { return std::isnan(row[place]); });
    if (is_padding) continue;
    const bool is_summary = sums_up_rows(grid, place);
    (is_summary ? truth.summaries : truth.models).push_back(place);
    if (!is_summary) found.columns.push_back(grid.column_names[place]);
  }
  if (found.columns.empty()) return;
  const People samples = people_by({}, grid.row_names, found.columns);
  const Columns mirror = mirror_columns(samples);
  found.has_same_names = samples.of_row == samples.of_column;
  found.has_names = table.has_header() && grid.shape.row_names &&
                    !(are_default_names(grid.row_names) && are_default_names(found.columns));
  if (found.has_same_names) truth.filler = filler_of(grid, truth.models);
  truth.is_mirrored = truth.filler != Triangle::kNeither ||
                      (mirror.size() >= tuning::kLeastRun && is_mirrored(grid, truth.models, mirror));
  truth.columns_are_probes = found.has_names ? columns_are_probes(grid.row_names, found.columns)
                                             : found.columns.size() > grid.rows.size();
  table.matrix = std::move(found);
}

}  // namespace eerlab
