// What a file's name says, and what its columns are as a whole.

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "base/text.h"
#include "infer/roles/roles.h"
#include "infer/tuning.h"

namespace eerlab {
namespace {

/// An option for all files is for those of them whose column can play the part, such as a key's label.
bool suits(const Profile& column, Role role) {
  if (role == Role::kScore || role == Role::kCount) return column.is_numeric() && !holds_only_labels(column);
  return !holds(std::array{Role::kLabel, Role::kIds, Role::kAttack, Role::kJoin}, role) ||
         !column.is_fractional();
}

void take_options(Table& table, bool is_alone) {
  for (const ColumnChoice& choice : table.options.columns) {
    const Column column = table.find(choice.column);
    if (!column || is_rate(choice.role)) continue;
    if (*column < table.width() ? is_alone || choice.names_file || suits(table[*column], choice.role)
                                : choice.role == Role::kIgnore)
      table.told_uses.push_back({choice.role, *column});
  }
}

/// The class in the file's name, or else in its one column's heading or its folder's name.
void weigh_name(Table& table) {
  const std::string stem = file_stem(table.path);
  const std::string folder(folder_of(table.path));
  const std::string path = folder + "/" + stem;
  const std::string past_folder = std::string(folder_of(folder)) + "/" + stem;
  table.words = words_of(path);
  if (table.options.list_class)
    std::tie(table.list, table.list_class) = std::pair(Basis::kTold, *table.options.list_class);
  for (const auto& [name, others] :
       {std::pair(stem, folder), std::pair(table.width() == 1 ? table[0].name : "", path),
        std::pair(file_stem(folder), past_folder)}) {
    const auto named = table.list == Basis::kNone ? class_in_name(name) : std::nullopt;
    if (!named) continue;
    std::tie(table.list, table.list_class) = std::pair(Basis::kStated, named->meaning);
    table.words = words_of(others + "/" + named->rest);
  }
  if (const auto named = class_in_name(stem); named && !names_a_score(named->rest))
    table.system = named->rest;
  const Senses senses(file_stem(folder) + " " + stem);
  // Re-identification writes `q_` and `g_` for its queries and its gallery.
  if (senses.has(Sense::kProbe) || stem.starts_with("q_")) table.probes = Basis::kStated;
  if ((senses.has(Sense::kModel) && !senses.has_any({Sense::kProbe, Sense::kSystem})) ||
      stem.starts_with("g_"))
    table.gallery = Basis::kStated;
  if (table.options.is_gallery) table.gallery = Basis::kTold;
}

/// A numbered heading without its number. With no header, every column has the same.
std::optional<std::string_view> stem_of(const Header& header, std::size_t column) {
  const std::string_view name = header.exists() ? std::string_view(header.names[column]) : "0";
  if (name.empty() || !is_digit(name.back())) return std::nullopt;
  return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

Columns longest_run(const Table& table) {
  const Header& header = table.survey->header;
  // Past the surveyed columns, only Kaldi's closing bracket is known to be no number.
  const bool has_brackets =
      std::ranges::any_of(table.survey->columns, [](const Profile& column) { return column.has("["); });
  Columns longest;
  Columns run;
  for (std::size_t column = 0; column <= header.width; ++column) {
    const bool is_number =
        column < table.width() ? table[column].is_numeric() : column + (has_brackets ? 1 : 0) < header.width;
    const bool is_free = !is_spoken_for(table, column) || holds(table.told_uses, Use{Role::kScore, column});
    const auto stem = is_number && is_free ? stem_of(header, column) : std::nullopt;
    if (!stem || (!run.empty() && stem_of(header, run.front()) != stem)) {
      if (run.size() > longest.size()) longest = run;
      run.clear();
    }
    if (stem) run.push_back(column);
  }
  return longest;
}

/// Whether its first cells mirror each other across the diagonal, or those on one side only fill a triangle
/// up.
bool is_symmetric(const Table& table) {
  const auto& rows = table.survey->sample;
  const std::size_t size = std::min({table.survey->unbroken_rows, table.width() - table.run.front(),
                                     table.run.size(), tuning::kTellingRows});
  std::array<bool, 3> is_so{true, true, true};
  for (std::size_t b = 1; b < size; ++b) {
    for (std::size_t a = 0; a < b; ++a) {
      const double upper = std::abs(table.number(rows[a], table.run[b]));
      const double lower = std::abs(table.number(rows[b], table.run[a]));
      is_so = {is_so[0] && std::abs(upper - lower) <= kFloatError * upper,
               is_so[1] && !(upper > 0) && lower > 0, is_so[2] && !(lower > 0) && upper > 0};
    }
  }
  return size >= tuning::kLeastRun && holds(is_so, true);
}

/// Whole numbers at either end of an unheaded row of fractions are its labels.
void trim_labels(Table& table) {
  Columns& run = table.run;
  const auto is_whole_column = [&](std::size_t column) {
    return column < table.width() && table[column].fractions == 0;
  };
  if (table.has_header() || is_whole_column(run[run.size() / 2]) || is_symmetric(table)) return;
  while (is_whole_column(run.back())) run.pop_back();
  run.erase(run.begin(), std::ranges::find_if_not(run, is_whole_column));
}

bool holds_probabilities(const Table& table) {
  const auto adds_up = [&table](const KeptRow& row) {
    double sum = 0;
    for (const std::size_t column : table.run) sum += std::abs(table.number(row, column));
    return std::abs(sum - 1) < tuning::kRounding;
  };
  return table.run.back() < table.width() && std::ranges::all_of(table.survey->sample, adds_up);
}

void weigh_run(Table& table) {
  table.run = longest_run(table);
  if (!table.run.empty() && table.run.front() < table.width()) trim_labels(table);
  const auto shape = table.options.spelling.shape;
  const bool is_told = table.options.metric || shape >= Shape::kPairs;
  // Told that there are vectors, we take any columns of fractions, unless the user has chosen some.
  Columns chosen = table.told(Role::kScore);
  for (std::size_t column = 0;
       column < table.width() && table.told(Role::kScore).empty() && table.run.size() < tuning::kLeastRun;
       ++column) {
    if (table[column].is_fractional() && !is_spoken_for(table, column)) chosen.push_back(column);
  }
  std::ranges::sort(chosen);
  if (is_told && chosen.size() > 1) table.run = chosen;
  if (table.run.size() < (is_told ? 2 : tuning::kLeastRun) || table.run.front() >= table.width())
    table.run.clear();
  if (table.run.empty()) return;

  const std::string_view word = stem_of(table.survey->header, table.run.front()).value_or("");
  // pandas numbers columns from 0, so bare numbers from anywhere else are people's.
  const bool are_people = table.has_header() && word.empty() && !holds(table.survey->header.names, "0");
  const bool are_others =
      are_people || names_a_score(word) || names_a_file_of_scores(file_stem(table.path)) ||
      Senses(word).has_any({Sense::kModel, Sense::kProbe, Sense::kPerson, Sense::kSystem});
  if (table.run.size() >= tuning::kLeastDimensions && !are_others && !is_symmetric(table) &&
      !holds_probabilities(table))
    table.vectors = Basis::kGuessed;
  if (is_told) table.vectors = Basis::kTold;
}

}  // namespace

bool is_spoken_for(const Table& table, std::size_t column) {
  return std::ranges::any_of(table.told_uses, [column](const Use& use) {
    return use.column == column && use.role <= Role::kIgnore && use.role != Role::kProbe &&
           use.role != Role::kModel;
  });
}

bool is_a_cell(const Table& table, std::size_t column) {
  return table.run.size() >= (table.has_header() ? tuning::kLeastRun : tuning::kLeastDimensions) &&
         std::ranges::binary_search(table.run, column);
}

void weigh_file(Table& table) {
  weigh_name(table);
  weigh_run(table);
  const auto& columns = table.survey->columns;
  const bool has_row_names =
      !columns.front().is_numeric() || is_spoken_for(table, 0) || columns.front().is_row_number();
  const auto cells = std::span(columns).subspan(has_row_names ? 1 : 0);
  const auto is_cell = [](const Profile& column) { return !column.is_text() || holds_only_labels(column); };
  if (cells.size() > 1 && std::ranges::all_of(cells, is_cell)) table.first_cell = has_row_names ? 1 : 0;
}

std::vector<Table> tables_of(std::span<const Survey> surveys, const Options& options) {
  // The name of an enclosing folder must say nothing.
  std::string_view shared = surveys.empty() ? "" : folder_of(surveys.front().file);
  for (const Survey& survey : surveys) {
    while (!shared.empty() &&
           !(survey.file.starts_with(shared) && file_name(survey.file.substr(0, shared.size() + 1)).empty()))
      shared = folder_of(shared);
  }
  std::vector<Table> tables;
  for (const Survey& survey : surveys) {
    Table& table = tables.emplace_back(tables.size(), &survey, options.files[tables.size()],
                                       survey.file.substr(shared.empty() ? 0 : shared.size() + 1));
    take_options(table, surveys.size() == 1);
    table.roles.resize(table.width());
    if (survey.rows == 0 || table.options.is_unused) continue;
    weigh_file(table);
    weigh_columns(table);
    if (!survey.is_too_wide_for_a_table() || table.first_cell) weigh_labels(table);
    if (!survey.is_too_wide_for_a_table()) weigh_ids(table);
    if (!survey.is_too_wide_for_a_table()) weigh_curve(table, surveys.size() == 1);
  }
  pair_rate_lists(tables);
  // A second set is there for its trials.
  for (Table& table : options.is_second_set ? std::span(tables) : std::span<Table>()) {
    table.curve.reset();
    table.curve_offers.clear();
  }
  return tables;
}

}  // namespace eerlab
