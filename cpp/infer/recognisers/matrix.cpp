// A score for each row's name against each column's.

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/text.h"
#include "infer/name_rules.h"
#include "infer/recognisers/recognisers.h"

namespace eerlab {
namespace {

/// A rule that finds the person of under one probe in ten fits by accident.
constexpr std::size_t kAccidentalShare = 10;
/// Some matchers give most impostors a zero. A triangle is filler only if under a tenth of the other is zero.
constexpr std::size_t kZeroShare = 10;
constexpr NameRule kDiagonal{.first = NamePart::kPosition, .second = NamePart::kPosition};

std::vector<NameRule> rules_for(Names rows, Names columns) {
  if (!columns_are_probes(rows, columns)) return fitting_rules(rows, columns);
  auto rules = fitting_rules(columns, rows);
  for (NameRule& rule : rules) std::swap(rule.first, rule.second);
  return rules;
}

/// Remarks, row numbers, `true_id` and the like, which people add to a matrix.
bool describes_rows(const Profile& column) {
  const bool is_headed = std::ranges::none_of(column.name, is_digit) &&
                         suggests_any(column.name, {Sense::kLabel, Sense::kDecision, Sense::kId});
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

/// `numpy.triu` and `tril` leave zeros where there are no scores.
Triangle filler_of(const Grid& grid, const Columns& models) {
  std::array<std::size_t, 2> zeros{};
  const std::size_t size = models.size();
  for (std::size_t a = 1; a < size; ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      zeros[0] += static_cast<std::size_t>(grid.rows[a][models[b]] == 0);
      zeros[1] += static_cast<std::size_t>(grid.rows[b][models[a]] == 0);
    }
  }
  const std::size_t half = size * (size - 1) / 2;
  if (half < 2 || std::ranges::max(zeros) < half || kZeroShare * std::ranges::min(zeros) > half)
    return Triangle::kNeither;
  return zeros[0] == half ? Triangle::kLower : Triangle::kUpper;
}

/// Within one unit of the last decimal that the file uses. A missing mirror image contradicts nothing.
bool is_mirrored(const Grid& grid, const Columns& models, const Columns& mirror) {
  double largest = 0;
  double scale = 1;
  for (const auto* row : {&grid.rows.front(), &grid.rows[grid.rows.size() / 2], &grid.rows.back()}) {
    for (const double score : *row) {
      if (!std::isfinite(score)) continue;
      largest = std::max(largest, std::abs(score));
      while (scale * kFloatError * largest < 1 && largest > 0 &&
             std::nearbyint(score * scale) / scale != score)
        scale *= 10;
    }
  }
  const double tolerance = (1 / scale) + (kFloatError * largest);
  for (std::size_t row = 1; row < mirror.size(); ++row) {
    for (std::size_t other = 0; other < row; ++other) {
      if (std::abs(grid.rows[row][models[mirror[other]]] - grid.rows[other][models[mirror[row]]]) > tolerance)
        return false;
    }
  }
  return mirror.size() > 2;
}

/// The numbers 0, 1, 2 … that pandas writes when there are no names.
bool are_default_names(Names names) {
  return std::ranges::all_of(
      names, [names](const std::string& name) { return name == std::to_string(&name - names.data()); });
}

bool pairs_enough(const NameRule& rule, Names rows, Names columns, bool turned) {
  auto [probes, models] = people_in({rows, rule.first}, {columns, rule.second});
  if (turned) std::swap(probes, models);
  std::ranges::sort(models);
  const auto paired = std::ranges::count_if(
      probes, [&models](std::uint32_t person) { return std::ranges::binary_search(models, person); });
  return kAccidentalShare * static_cast<std::size_t>(paired) >= probes.size();
}

}  // namespace

std::optional<GridShape> matrix_shape(const Table& table) {
  const Survey& survey = *table.survey;
  const auto& shape = table.options.spelling.shape;
  const auto is_of_a_table = [](const Profile& column) {
    return is_just(column.name, Sense::kScore) ||
           (holds_only_labels(column) &&
            (column.is_text() || is_just(column.name, Sense::kLabel) || only_names_a_class(column.name)));
  };
  if (shape == Shape::kTable || survey.sample.empty() ||
      (!shape && !table.free_columns(is_of_a_table).empty()))
    return std::nullopt;

  const Columns ignored = table.told(Role::kIgnore);
  const auto shape_with = [&](Column names) {
    GridShape found{.row_names = names};
    for (std::size_t column = 0; column < survey.header.width; ++column) {
      const bool describes = names && column < table.width() && describes_rows(table[column]);
      if (column != names && !describes && !holds(ignored, column)) found.cells.push_back(column);
    }
    return found;
  };
  Columns names = table.free_columns(std::mem_fn(&Profile::is_text));
  const bool has_text = !names.empty();
  for (const std::size_t column : table.free_columns([&](const Profile& profile) {
         return profile.is_whole_numbers() && table.has_header() &&
                (&profile == &table[0] || describes_rows(profile));
       }))
    names.push_back(column);
  if (const Column told = table.told_one(Role::kProbe)) names = {*told};
  for (const std::size_t column : table.has_header() ? names : Columns{}) {
    GridShape found = shape_with(column);
    std::vector<std::string> headings;
    for (const std::size_t cell : std::span(found.cells).first(std::min(found.cells.size(), table.width())))
      headings.push_back(survey.header.names[cell]);
    if (headings.size() > 1 && !rules_for(table[column].spellings, headings).empty()) return found;
  }
  // With no names that pair, it may still be square, or the user may have a rule.
  const bool is_indexed = !names.empty() && (has_text || describes_rows(table[names.front()]) ||
                                             table[names.front()].is_row_number());
  const GridShape found = shape_with(is_indexed ? Column(names.front()) : std::nullopt);
  const bool is_told = shape == Shape::kMatrix ||
                       (table.options.name_rule && found.cells.size() > 1 && table.told(Role::kIds).empty());
  const bool may_be_square = found.cells.size() > 2 && (survey.rows <= found.cells.size() || is_indexed) &&
                             table.free_columns(holds_only_labels).size() < 2;
  const bool is_small = survey.is_whole_file || survey.rows <= found.cells.size();
  return is_told || (may_be_square && is_small) ? std::optional(found) : std::nullopt;
}

std::vector<Candidate> recognise_matrix(const Table& table) {
  const Survey& survey = *table.survey;
  if (!survey.grid) return {};
  if (!*survey.grid) return {obstacle({table.file}, std::unexpected(survey.grid->error()), survey.file)};
  const Grid& grid = **survey.grid;
  ByNames truth{.shape = grid.shape};
  std::vector<std::string> columns;
  for (std::size_t place = 0; place < grid.column_names.size(); ++place) {
    const bool is_padding =
        (grid.column_names[place].empty() || !table.has_header()) &&
        std::ranges::all_of(grid.rows, [place](const auto& row) { return std::isnan(row[place]); });
    if (is_padding) continue;
    const bool is_summary = sums_up_rows(grid, place);
    (is_summary ? truth.summaries : truth.models).push_back(place);
    if (!is_summary) columns.push_back(grid.column_names[place]);
  }
  if (columns.empty()) return {};
  const Names rows = grid.row_names;
  const People samples = people_in({rows, NamePart::kWhole}, {columns, NamePart::kWhole});
  const Columns mirror = mirror_columns(samples);
  if (samples.of_row == samples.of_column) truth.filler = filler_of(grid, truth.models);
  truth.is_mirrored =
      truth.filler != Triangle::kNeither || (!mirror.empty() && is_mirrored(grid, truth.models, mirror));
  truth.columns_are_probes = columns_are_probes(rows, columns);

  std::vector<Candidate> candidates;
  const auto propose = [&](const NameRule& rule, Grounds grounds) {
    ByNames own = truth;
    own.rule = rule;
    own.is_mirrored = own.is_mirrored && rule.all_pairs;
    grounds.settings = {table.setting("nameRule", text_of(rule))};
    const Source source{.parts = {{.file = table.file, .truth = own}},
                        .systems = {{.name = file_stem(survey.file)}}};
    candidates.push_back({std::move(grounds), {table.file}, {source}});
  };
  if (table.options.name_rule) propose(*table.options.name_rule, {.backing = Backing::kTold});
  const bool has_names =
      table.has_header() && grid.shape.row_names && !(are_default_names(rows) && are_default_names(columns));
  std::vector<NameRule> rules = has_names ? rules_for(rows, columns) : std::vector<NameRule>{};
  bool needs_answer = false;
  if (!rules.empty() && rules.front() == NameRule{}) {
    // Equal names are one person's trials, or else a sample against itself.
    rules.clear();
    for (const NamePart part : repeating_parts(rows))
      rules.push_back({.first = part, .second = part, .all_pairs = true});
    needs_answer = truth.is_mirrored == rules.empty();
    if (!truth.is_mirrored || rules.empty()) rules.emplace_back();
  }
  bool is_first = true;
  for (const NameRule& rule : rules) {
    const bool is_backed = pairs_enough(rule, rows, columns, truth.columns_are_probes);
    propose(rule, {.backing = is_backed ? Backing::kNames : Backing::kGuess,
                   .is_fallback = is_backed && !std::exchange(is_first, false),
                   .needs_answer = needs_answer,
                   .challenges = is_backed});
  }
  if (has_names && rules.empty()) propose({.first = NamePart::kNumber, .second = NamePart::kNumber}, {});
  if (rows.size() == columns.size() && !(has_names && samples.of_row == samples.of_column))
    propose(kDiagonal, {.suspicion = Suspicion::kSelfComparison});
  return candidates;
}

}  // namespace eerlab
