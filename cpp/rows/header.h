#pragma once

#include <span>
#include <string>
#include <vector>

#include "rows/dialect.h"
#include "rows/row.h"

namespace eerlab {

/// A copy of a row's first cells.
struct KeptRow {
  Count line = 0;
  std::vector<std::string> cells;
  std::size_t width = 0;   // Of the whole row.
  std::size_t filled = 0;  // Non-empty cells among those kept.

  [[nodiscard]] std::string_view text(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : "";
  }
};

[[nodiscard]] KeptRow keep(const Row& row, std::size_t most_cells);

/// The commonest width; on a tie the greater.
[[nodiscard]] std::size_t usual_width(std::span<const KeptRow> rows);

/// What lies above a file's data.
struct Header {
  std::vector<std::string> names;  // One for each column, or none.
  Columns words;                   // In printed lines, those that only name the next.
  std::size_t rows_above_data = 0;
  std::size_t width = 0;

  [[nodiscard]] bool exists() const { return !names.empty(); }
};

/// How a file's bytes make data rows.
struct FileFormat {
  std::string file;
  Dialect dialect;
  Header header;
  bool skip_bad_rows = false;
  std::optional<double> missing;      // A score that marks a failed comparison.
  std::optional<Count> summary_from;  // From this line on, rows sum up the others.
};

/// Refuses a row with more cells than `width`, or fewer than `least`.
[[nodiscard]] Status check_width(const Row& row, std::size_t least, std::size_t width);

/// The answer that leaves bad rows out.
[[nodiscard]] std::vector<Choice> offer_to_skip();

/// `rows` are a file's first, with all their cells.
[[nodiscard]] Result<Header> infer_header(std::span<const KeptRow> rows, NumberStyle style,
                                          std::optional<bool> has_header);

/// Tells data from what people put around it: titles, headings (repeated too) and comments.
class DataRows {
 public:
  explicit DataRows(const Header& header) : header_(&header) {}

  /// Must see every row, in order, until `started()`.
  [[nodiscard]] bool is_data(const Row& row);
  [[nodiscard]] bool started() const { return seen_ >= header_->rows_above_data; }

 private:
  const Header* header_;
  std::size_t seen_ = 0;
};

/// False for nearly every first cell of a row that is data.
[[nodiscard, gnu::always_inline]] inline bool may_start_remark(std::string_view cell) {
  const char first = cell.empty() ? ' ' : cell[0];
  return first == '#' || first == '%' || first == '`' || (first == '/' && cell.size() > 1 && cell[1] == '/');
}

}  // namespace eerlab
