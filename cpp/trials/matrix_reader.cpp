#include "trials/matrix_reader.h"

#include <cmath>

namespace eerlab {
namespace {

class MatrixReader {
 public:
  MatrixReader(Grid& grid, const Pass& pass)
      : grid_(&grid), pass_(pass), truth_(&std::get<ByNames>(pass.part->truth)) {
    for (const std::size_t place : truth_->models) models_.push_back(grid.column_names[place]);
    people_ = people_by(truth_->rule, grid.row_names, models_);
    run_.others = models_;
    run_.others_are_probes = truth_->columns_are_probes;
    run_.file = pass.part->file;
    is_all_pairs_ = truth_->rule.all_pairs || (truth_->rule.run > 1 && models_.size() == grid.rows.size());
    if (!is_all_pairs_) return;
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
    const Count cells = Count{grid_->rows.size()} * models_.size();
    pass_.trials->expect(truth_->is_mirrored ? cells / 2 : cells);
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

  Status read_row(std::size_t row) {
    run_.name = grid_->row_names[row];
    run_.line = grid_->lines[row];
    run_.start();
    const std::uint32_t person = people_.of_row[row];
    for (std::size_t column = 0; column < models_.size(); ++column) {
      const std::optional<double> score = is_all_pairs_ ? among_all_pairs(row, column) : cell(row, column);
      if (!score) continue;
      const bool genuine = people_.of_column[column] == person;
      if (std::isnan(*score)) note(LeftOutReason::kMissingScore, run_.line, 1, genuine);
      run_.put(column, *score, genuine);
    }
    return pass_.trials->add_run(run_);
  }

  Grid* grid_;
  Pass pass_;
  const ByNames* truth_;
  std::vector<std::string> models_;
  People people_;
  People samples_;
  std::vector<std::size_t> mirror_;
  std::vector<std::size_t> row_of_column_;
  bool is_all_pairs_ = false;
  Run run_;
};

}  // namespace

Status read_matrix(Grid& grid, const Pass& pass, bool keep_rows) {
  return MatrixReader(grid, pass).read(keep_rows);
}

}  // namespace eerlab
