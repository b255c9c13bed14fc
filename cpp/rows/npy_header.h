#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/problem.h"

namespace eerlab {

/// The type of a cell, and where it lies in its record.
struct NpyItem {
  char kind = 'f';  // NumPy's letter: f, i, u, b, or U and S for strings.
  std::size_t bytes = 8;
  bool big_endian = false;
  std::size_t offset = 0;

  [[nodiscard]] bool is_text() const { return kind == 'U' || kind == 'S'; }
};

struct NpyArray {
  std::vector<std::string> names;  // Of a structured array's fields.
  std::vector<NpyItem> items;      // One for each field, or else one for all columns.
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::size_t row_bytes = 0;
  bool by_column = false;  // A row's items are scattered, so the whole array must arrive first.

  [[nodiscard]] const NpyItem& item(std::size_t column) const { return items[names.empty() ? 0 : column]; }

  [[nodiscard]] std::size_t offset(std::size_t row, std::size_t column) const {
    if (!names.empty()) return (row * row_bytes) + items[column].offset;
    return (by_column ? (column * rows) + row : (row * columns) + column) * items.front().bytes;
  }
};

/// From the Python dictionary, in UTF-8, that starts a .npy file.
[[nodiscard]] Result<NpyArray> parse_npy_header(std::string_view header);

}  // namespace eerlab
