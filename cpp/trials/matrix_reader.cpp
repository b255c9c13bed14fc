#include "trials/matrix_reader.h"

#include <cmath>

namespace eerlab {
namespace {

class MatrixReader {
 public:
  MatrixReader(Grid& grid, const Pass& pass)
      : grid_(&grid), pass_(pass), truth_(&std::get<ByNames>(pass.part->truth)) {
    for (const std::size_t place : truth_->models) models_.push_back(grid.column_names[place]);
    people_ = people_in({grid.row_names, truth_->rule.first}, {models_, truth_->rule.second});
    if (!truth_->rule.all_pairs) return;
    samples_ = people_in({grid.row_names, NamePart::kWhole}, {models_, NamePart::kWhole});
    mirror_ = mirror_columns(samples_);
    row_of_column_.resize(mirror_.size());
    for (std::size_t row = 0; row < mirror_.size(); ++row) row_of_column_[mirror_[row]] = row;
  }

  Status read(bool keep_rows) {
    const Count width = grid_->column_names.size();
    for (const Count line : grid_->summary_lines) note(LeftOutReason::kSummary, line, width);
    for (const Count line : grid_->bad_lines) note(LeftOutReason::kBadRow, line, width);
    note(LeftOutReason::kSummary, grid_->lines.front(), Count{truth_->summaries.size()} * grid_->rows.size());
    for (std::size_t row = 0; row < grid_->rows.size(); ++row) {
      if (Status status = read_row(row); !status) return status;
      if (!keep_rows) grid_->rows[row] = std::vector<double>();
    }
    return {};
  }

 private:
  void note(LeftOutReason reason, Count line, Count count, bool genuine = false) const {
    pass_.ledger->note(
        0,
        {.reason = reason, .file = &pass_.format().file, .line = line, .count = count, .genuine = genuine});
  }

  [[nodiscard]] double cell(std::size_t row, std::size_t column) const {
    const bool is_filler = (truth_->filler == Triangle::kLower && row > column) ||
                           (truth_->filler == Triangle::kUpper && row < column);
    return is_filler ? std::nan("") : grid_->rows[row][truth_->models[column]];
  }

  /// None where the cell is a sample against itself, or the mirror image of one already read.
  [[nodiscard]] std::optional<double> among_all_pairs(std::size_t row, std::size_t column) const {
    if (mirror_.empty() ? samples_.of_row[row] == samples_.of_column[column] : mirror_[row] == column)
      return std::nullopt;
    if (!truth_->is_mirrored || mirror_.empty()) return cell(row, column);
    if (row_of_column_[column] < row) return std::nullopt;
    return std::isnan(cell(row, column)) ? cell(row_of_column_[column], mirror_[row]) : cell(row, column);
  }

  /// Fast path: parts a row whose cells all count into its two classes. False if it has a gap.
  bool part_whole_row(std::size_t row) {
    const std::uint32_t person = people_.of_row[row];
    const double* const cells = grid_->rows[row].data();
    const std::size_t* const places = truth_->models.data();
    const std::uint32_t* const people = people_.of_column.data();
    const std::size_t width = models_.size();
    genuine_.clear();
    impostor_.resize(width);
    double* impostor = impostor_.data();
    for (std::size_t column = 0; column < width; ++column) {
      const double score = cells[places[column]];
      if (std::isnan(score)) return false;
      *(people[column] == person ? &genuine_.emplace_back() : impostor++) = score;
    }
    return true;
  }

  [[nodiscard]] Status add_bare(std::size_t impostors) const {
    return pass_.trials->add_scores(true, genuine_).and_then([&] {
      return pass_.trials->add_scores(false, std::span(impostor_).first(impostors));
    });
  }

  Status read_row(std::size_t row) {
    const bool is_bare = pass_.trials->takes_bare_scores();
    const bool has_filler = truth_->filler == Triangle::kLower || truth_->filler == Triangle::kUpper;
    if (is_bare && !truth_->rule.all_pairs && !has_filler && part_whole_row(row))
      return add_bare(models_.size() - genuine_.size());
    const std::uint32_t person = people_.of_row[row];
    Trial trial{.file = pass_.part->file, .line = grid_->lines[row]};
    genuine_.clear();
    impostor_.resize(models_.size());
    std::size_t impostors = 0;
    for (std::size_t column = 0; column < models_.size(); ++column) {
      const std::optional<double> score =
          truth_->rule.all_pairs ? among_all_pairs(row, column) : cell(row, column);
      if (!score) continue;
      trial.genuine = people_.of_column[column] == person;
      if (std::isnan(*score)) note(LeftOutReason::kMissingScore, trial.line, 1, trial.genuine);
      if (!is_bare) {
        if (Status status = add(trial, *score, grid_->row_names[row], models_[column]); !status)
          return status;
      } else if (!std::isnan(*score)) {
        (trial.genuine ? genuine_.emplace_back() : impostor_[impostors++]) = *score;
      }
    }
    return is_bare ? add_bare(impostors) : Status{};
  }

  [[nodiscard]] Status add(Trial trial, double score, std::string_view row_name,
                           std::string_view column_name) const {
    trial.scores = std::span(&score, 1);
    trial.probe = truth_->columns_are_probes ? column_name : row_name;
    trial.model = truth_->columns_are_probes ? row_name : column_name;
    return pass_.trials->add(trial);
  }

  Grid* grid_;
  Pass pass_;
  const ByNames* truth_;
  std::vector<std::string> models_;
  People people_;
  People samples_;
  std::vector<std::size_t> mirror_;
  std::vector<std::size_t> row_of_column_;
  std::vector<double> genuine_;
  std::vector<double> impostor_;
};

}  // namespace

Status read_matrix(Grid& grid, const Pass& pass, bool keep_rows) {
  return MatrixReader(grid, pass).read(keep_rows);
}

}  // namespace eerlab
