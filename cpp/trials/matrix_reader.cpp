#include "trials/matrix_reader.h"

#include <cmath>
#include <utility>

#include "base/limits.h"
#include "base/text.h"

namespace eerlab {
namespace {

constexpr std::size_t kPairsShown = 3;

/// As a name, `Max` is more likely a person.
bool names_a_summary(std::string_view name) {
  return is_just(name, Sense::kSummary) && !equal_ignoring_case(name, "max") &&
         !equal_ignoring_case(name, "min");
}

/// `mean_score`; or `max` or `best_score`, if in each row it repeats the highest or the lowest cell.
bool sums_up_rows(const Matrix& matrix, std::size_t column) {
  const std::string& name = matrix.column_names[column];
  if (name.size() > 20 || std::ranges::any_of(name, is_digit)) return false;
  const bool as_summary = suggests(name, Sense::kSummary);
  const bool as_score = names_a_score(name);
  if (names_a_summary(name) || (as_summary && as_score)) return true;
  return (as_summary || as_score) && std::ranges::all_of(matrix.rows, [column](const auto& row) {
           const auto is_above = [own = row[column]](double score) { return score > own; };
           const auto is_below = [own = row[column]](double score) { return score < own; };
           return std::ranges::count(row, row[column]) > 1 &&
                  (std::ranges::none_of(row, is_above) || std::ranges::none_of(row, is_below));
         });
}

RuleExample example_of(const NameRule& rule, const Matrix& matrix) {
  const People people = people_by(rule, matrix.names());
  RuleExample example{.rule = rule.text()};
  for (std::size_t row = 0;
       row < std::min<std::size_t>(matrix.rows.size(), 200) && example.genuine.size() < kPairsShown; ++row) {
    for (std::size_t column = 0; column < people.of_column.size(); ++column) {
      if (people.of_row[row] != people.of_column[column] ||
          (rule.all_pairs && matrix.row_names[row] == matrix.column_names[column]))
        continue;
      example.genuine.push_back(
          {.row = shortened(matrix.row_names[row]), .column = shortened(matrix.column_names[column])});
      break;
    }
  }
  return example;
}

}  // namespace

MatrixReader::MatrixReader(const Pass& pass, SeparationMeasure separation, MatrixSummary& summary)
    : pass_(pass),
      file_(&pass.file()),
      judge_(*file_, *pass.options),
      separation_(std::move(separation)),
      summary_(&summary) {
  const Header& header = file_->header;
  matrix_.has_names = header.exists() && file_->row_names;
  for (const std::size_t column : file_->scores) {
    matrix_.column_names.push_back(header.exists() ? header.names[column]
                                                   : std::to_string(matrix_.column_names.size() + 1));
  }
}

void MatrixReader::note(LeftOutReason reason, Count line, Count count, bool genuine) {
  pass_.ledger->note(
      0, {.reason = reason, .file = &file_->file, .line = line, .count = count, .genuine = genuine});
}

bool MatrixReader::is_full() const {
  return Count{matrix_.rows.size() + 1} * matrix_.column_names.size() > limits::kScores;
}

void MatrixReader::keep_row(std::string_view name, Count line, std::vector<double> scores) {
  if (names_a_summary(name)) {
    note(LeftOutReason::kSummary, line, scores.size());
    return;
  }
  matrix_.row_names.push_back(file_->row_names ? std::string(name) : std::to_string(matrix_.rows.size() + 1));
  matrix_.rows.push_back(std::move(scores));
  lines_.push_back(line);
}

Taken MatrixReader::take_plain_lines(std::string_view text, Count line) {
  Taken taken;
  const Dialect& dialect = file_->dialect;
  const std::size_t name_cells = file_->row_names == 0 ? 1 : 0;
  const bool is_only_scores = name_cells + file_->scores.size() == file_->header.width;
  if (!judge_.has_started() || dialect.style.decimal_mark != '.' || !is_only_scores ||
      !pass_.trials->takes_bare_scores())
    return taken;
  while (taken.bytes < text.size() && !is_full()) {
    const std::string_view rest = text.substr(taken.bytes);
    const std::size_t name_end = name_cells == 0 ? 0 : rest.find_first_of(",;\t| \"#%`\r\n");
    const std::string_view name = rest.substr(0, name_end);
    const bool repeats_header = file_->header.exists() && name == file_->header.names.front();
    if (name_cells == 1 && (name.empty() || rest[name_end] != dialect.separator || trimmed(name) != name ||
                            repeats_header || name == "//"))
      break;
    std::vector<double> scores(matrix_.column_names.size());
    const std::size_t used =
        read_plain_numbers(rest.substr(name_end + name_cells), dialect.separator, scores);
    if (used == 0) break;
    keep_row(name, line + taken.lines++, std::move(scores));
    taken.bytes += name_end + name_cells + used;
  }
  return taken;
}

Status MatrixReader::add(const Row& row) {
  if (!judge_.is_data(row)) return {};
  if (is_full()) return refuse_at(row.line, Cause::kTooManyScores, {std::to_string(limits::kScores)});
  std::vector<double> scores(matrix_.column_names.size());
  Status status = judge_.check_width(row);
  if (!status && pass_.options->skip_bad_rows) {
    note(LeftOutReason::kBadRow, row.line, scores.size());
    return {};
  }
  for (std::size_t column = 0; column < scores.size() && status; ++column) {
    const auto score = row.number(file_->scores[column]);
    scores[column] = score.value_or(std::nan(""));
    if (!score && !pass_.options->skip_bad_rows) {
      status = refuse_at(row.line, Cause::kNotANumber, {std::string(row.text(file_->scores[column]))},
                         offer_to_skip());
    }
  }
  if (status) keep_row(file_->row_names ? row.text(*file_->row_names) : "", row.line, std::move(scores));
  return status;
}

void MatrixReader::drop_columns_that_are_not_models() {
  std::vector<std::size_t> kept;
  for (std::size_t column = 0; column < matrix_.column_names.size(); ++column) {
    const std::string& name = matrix_.column_names[column];
    const bool is_padding =
        (name.empty() || !file_->header.exists()) &&
        std::ranges::all_of(matrix_.rows, [column](const auto& row) { return std::isnan(row[column]); });
    if (sums_up_rows(matrix_, column)) {
      note(LeftOutReason::kSummary, lines_.front(), matrix_.rows.size());
    } else if (!is_padding) {
      kept.push_back(column);
    }
  }
  if (kept.size() == matrix_.column_names.size()) return;
  const auto keep_those = [&kept](auto& cells) {
    for (std::size_t k = 0; k < kept.size(); ++k) std::swap(cells[k], cells[kept[k]]);
    cells.resize(kept.size());
  };
  keep_those(matrix_.column_names);
  std::ranges::for_each(matrix_.rows, keep_those);
}

Result<NameRule> MatrixReader::settle_rule(bool is_symmetric) {
  *summary_ = {.rows = matrix_.rows.size(),
               .columns = matrix_.column_names.size(),
               .columns_are_probes = columns_are_probes(matrix_.names())};
  for (const NameRule& rule : possible_rules(matrix_)) summary_->rules.push_back(example_of(rule, matrix_));

  const std::string& told = pass_.options->name_rule;
  const auto parsed = NameRule::parse(told);
  if (!told.empty() && !parsed) return refuse(Cause::kBadOption, {"nameRule", told});
  auto rule = parsed ? *parsed : infer_name_rule(matrix_, is_symmetric, separation_);
  if (!rule) return rule;
  summary_->rule = rule->text();
  if (std::ranges::find(summary_->rules, summary_->rule, &RuleExample::rule) == summary_->rules.end()) {
    summary_->rules.push_back(example_of(*rule, matrix_));
  }
  return rule;
}

void MatrixReader::keep_each_pair_once(const std::vector<std::size_t>& mirror) {
  summary_->counts_pairs_once = true;
  // The upper triangle is read, so a score that only the lower one has moves up.
  for (std::size_t row = 0; row < mirror.size(); ++row) {
    for (std::size_t other = row + 1; other < mirror.size(); ++other) {
      double& upper = matrix_.rows[row][mirror[other]];
      if (std::isnan(upper)) upper = matrix_.rows[other][mirror[row]];
    }
  }
}

Status MatrixReader::emit_bare_row(std::size_t row, const People& people) {
  std::vector<double>& scores = matrix_.rows[row];
  const std::uint32_t person = people.of_row[row];
  genuine_.clear();
  std::size_t impostors = 0;
  for (std::size_t column = 0; column < scores.size(); ++column) {
    const double score = scores[column];
    if (std::isnan(score)) {
      note(LeftOutReason::kMissingScore, lines_[row], 1, people.of_column[column] == person);
    } else if (people.of_column[column] == person) {
      genuine_.push_back(score);
    } else {
      scores[impostors++] = score;
    }
  }
  return pass_.trials->add_scores(true, genuine_).and_then([&] {
    return pass_.trials->add_scores(false, std::span(scores).first(impostors));
  });
}

Status MatrixReader::emit_row(std::size_t row, const People& people, const std::vector<bool>& is_trial) {
  Trial trial{.file = pass_.part->file, .line = lines_[row]};
  for (std::size_t column = 0; column < is_trial.size(); ++column) {
    if (!is_trial[column]) continue;
    trial.genuine = people.of_row[row] == people.of_column[column];
    trial.scores = std::span(matrix_.rows[row]).subspan(column, 1);
    trial.probe = matrix_.row_names[row];
    trial.model = matrix_.column_names[column];
    if (summary_->columns_are_probes) std::swap(trial.probe, trial.model);
    if (std::isnan(trial.scores.front())) note(LeftOutReason::kMissingScore, trial.line, 1, trial.genuine);
    if (Status status = pass_.trials->add(trial); !status) return status;
  }
  return {};
}

Status MatrixReader::finish() {
  if (!matrix_.rows.empty()) drop_columns_that_are_not_models();
  if (matrix_.rows.empty() || matrix_.column_names.empty()) return refuse(Cause::kNoRows);
  blank_unused_triangle(matrix_);
  const std::vector<std::size_t> mirror = mirror_columns(matrix_);
  const auto rule = settle_rule(!mirror.empty());
  if (!rule) return std::unexpected(rule.error());
  const People people = people_by(*rule, matrix_.names());
  const People samples = people_by(whole_names(), matrix_.names());
  if (rule->all_pairs && !mirror.empty()) keep_each_pair_once(mirror);

  std::vector<bool> is_trial(matrix_.column_names.size(), true);
  for (std::size_t row = 0; row < matrix_.rows.size(); ++row) {
    if (summary_->counts_pairs_once) {
      is_trial[mirror[row]] = false;
    } else if (rule->all_pairs) {
      for (std::size_t column = 0; column < is_trial.size(); ++column) {
        // Where names repeat, only its place tells a sample from another of the same name.
        is_trial[column] = samples.of_row == samples.of_column
                               ? column != row
                               : samples.of_column[column] != samples.of_row[row];
      }
    }
    const bool bare = pass_.trials->takes_bare_scores() && !rule->all_pairs;
    if (Status status = bare ? emit_bare_row(row, people) : emit_row(row, people, is_trial); !status)
      return status;
    // Freed as it goes, so that the matrix and its sorted copy are never both whole.
    matrix_.rows[row] = std::vector<double>();
  }
  return {};
}

}  // namespace eerlab
