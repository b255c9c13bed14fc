#pragma once

#include <string>
#include <vector>

#include "rows/header.h"

namespace eerlab {

/// Which columns of a file make a matrix.
struct GridShape {
  Column row_names;
  Columns cells;

  friend bool operator==(const GridShape&, const GridShape&) = default;
};

/// A whole matrix, held as numbers because its meaning rests on all its names and on symmetry.
struct Grid {
  GridShape shape;
  std::vector<std::string> row_names;  // Numbers from 1 if the file has none, as are the columns'.
  std::vector<std::string> column_names;
  std::vector<std::vector<double>> rows;  // A missing score is NaN.
  std::vector<Count> lines;
  std::vector<Count> summary_lines;  // Of totals and means, which are not in `rows`.
  std::vector<Count> bad_lines;
};

/// Whether the cells in these columns mirror each other, given each row's place in `mirror`. That is within
/// one unit of the last decimal that the file uses. A missing mirror image contradicts nothing.
[[nodiscard]] bool is_mirrored(const Grid& grid, const Columns& models, const Columns& mirror);

class GridLoader final : public RowSink {
 public:
  /// Fills in `grid`, which must have its shape. Both arguments must outlive this.
  GridLoader(const FileFormat& format, Grid& grid);

  [[nodiscard]] Status add(const Row& row) override;
  [[nodiscard]] Status finish() override { return grid_->rows.empty() ? refuse(Cause::kNoRows) : Status{}; }
  [[nodiscard]] Taken take_plain_lines(std::string_view text, Count line) override;

 private:
  void keep_row(std::string_view name, Count line, std::vector<double> scores);
  [[nodiscard]] bool is_full() const;

  const FileFormat* format_;
  Grid* grid_;
  DataRows data_;
};

}  // namespace eerlab
