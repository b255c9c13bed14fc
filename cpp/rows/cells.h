#pragma once

#include <memory>

#include "rows/header.h"

namespace eerlab {

/// Passes each cell of a matrix on as a row of its own, so that the matrix reads as a list.
class Cells final : public RowSink {
 public:
  /// `header` must outlive this. The columns before `first` hold no trials.
  Cells(const Header& header, std::size_t first, std::unique_ptr<RowSink> sink)
      : data_(header), first_(first), sink_(std::move(sink)) {}

  [[nodiscard]] Status add(const Row& row) override {
    cell_.line = row.line;
    cell_.style = row.style;
    for (std::size_t column = data_.is_data(row) ? first_ : row.size(); column < row.size(); ++column) {
      if (row.cells.empty()) cell_.numbers.assign(1, row.numbers[column]);
      if (!row.cells.empty()) cell_.cells.assign(1, row.cells[column]);
      if (Status status = sink_->add(cell_); !status) return status;
    }
    return {};
  }
  [[nodiscard]] Status finish() override { return sink_->finish(); }

 private:
  DataRows data_;
  std::size_t first_;
  std::unique_ptr<RowSink> sink_;
  Row cell_;
};

}  // namespace eerlab
