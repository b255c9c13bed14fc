#pragma once

#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/number.h"
#include "base/problem.h"

namespace eerlab {

/// A column's index from 0, if the file has such a column.
using Column = std::optional<std::size_t>;
using Columns = std::vector<std::size_t>;

/// One non-empty row: trimmed text cells, or the numbers of a binary file. Valid during one call.
class Row {
 public:
  Count line = 0;
  std::vector<std::string_view> cells;
  std::vector<double> numbers;
  NumberStyle style;

  [[nodiscard]] std::size_t size() const { return cells.size() + numbers.size(); }

  /// Empty past the row's end.
  [[nodiscard]] std::string_view text(std::size_t column) const {
    return column < cells.size() ? cells[column] : spelled(column);
  }

  /// As `parse_number`.
  [[nodiscard]] std::optional<double> number(std::size_t column) const {
    return column < numbers.size() ? numbers[column] : parse_number(text(column), style);
  }

 private:
  /// Apart, so that `text` is small enough to inline.
  [[nodiscard, gnu::noinline]] std::string_view spelled(std::size_t column) const {
    if (column >= numbers.size()) return {};
    spelled_.resize(numbers.size());
    return spelled_[column] = spell(numbers[column]);
  }

  mutable std::vector<std::string> spelled_;
};

/// Neighbouring lines, each a row of the same width. Valid during one call.
class RowBlock {
 public:
  static constexpr std::size_t kMostRows = 64;
  /// So many bytes after any cell may be read.
  static constexpr std::size_t kLookAhead = 48;

  Count first_line = 0;
  std::size_t size = 0;
  std::vector<std::string_view> cells;  // Column by column, with room for the most rows in each.

  explicit RowBlock(NumberStyle style) { row_.style = style; }

  [[nodiscard]] std::size_t width() const { return cells.size() / kMostRows; }
  [[nodiscard]] std::span<const std::string_view> column(std::size_t column) const {
    return std::span(cells).subspan(column * kMostRows, size);
  }
  /// Valid until the next call, though its cells last as long as the block's.
  [[nodiscard]] const Row& row(std::size_t row) const {
    row_.line = first_line + row;
    row_.cells.resize(width());
    for (std::size_t column = 0; column < width(); ++column)
      row_.cells[column] = cells[(column * kMostRows) + row];
    return row_;
  }

 private:
  mutable Row row_;
};

/// Lines that a sink read by itself.
struct Taken {
  std::size_t bytes = 0;
  Count lines = 0;
};

/// An interface: used through a pointer, and never copied.
class Interface {
 public:
  Interface() = default;
  Interface(const Interface&) = delete;
  Interface(Interface&&) = delete;
  Interface& operator=(const Interface&) = delete;
  Interface& operator=(Interface&&) = delete;
  virtual ~Interface() = default;
};

class RowSink : public Interface {
 public:
  [[nodiscard]] virtual Status add(const Row& row) = 0;
  [[nodiscard]] virtual Status finish() = 0;

  /// As `add` for each of its rows.
  [[nodiscard]] virtual Status add_block(const RowBlock& block) {
    for (std::size_t row = 0; row < block.size; ++row) {
      if (Status status = add(block.row(row)); !status) return status;
    }
    return {};
  }
  /// A chance to read leading lines of `text` without the tokenizer, to the same effect.
  [[nodiscard]] virtual Taken take_plain_lines(std::string_view /*text*/, Count /*line*/) { return {}; }
  /// The same for whole rows of a binary file, laid end to end. Returns how many it took.
  [[nodiscard]] virtual std::size_t take_number_rows(std::span<const double> /*numbers*/) { return 0; }
};

/// Turns a file's bytes, in chunks of any size, into rows.
class ByteSink : public Interface {
 public:
  [[nodiscard]] virtual Status push(std::string_view bytes) = 0;
  /// Also finishes the rows' sink.
  [[nodiscard]] virtual Status finish() = 0;
};

}  // namespace eerlab
