#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rows/npy_header.h"
#include "rows/row.h"

namespace eerlab {

inline constexpr std::string_view kNpyMagic = "\x93NUMPY";

/// Reads a NumPy vector as one column and a matrix as rows. A matrix of one or two long rows is turned
/// into columns, unless a container has added `'keep_rows': True` to its header.
/// A structured vector is a table, whose field names come first as text on line 0.
/// A row is numbers, unless it holds a string, an empty cell, or an integer that a double would round:
/// then it is all text. An empty cell is the NaN that R writes for NA.
class NpyReader final : public ByteSink {
 public:
  explicit NpyReader(RowSink& sink) : sink_(&sink) {}

  [[nodiscard]] Status push(std::string_view bytes) override;
  [[nodiscard]] Status finish() override;

 private:
  [[nodiscard]] Status read_header();
  [[nodiscard]] Status read_rows(const NpyArray& array);
  [[nodiscard]] Status read_block(const NpyArray& array, std::size_t first, std::size_t rows);
  /// Fills `numbers_` with these rows. False if one of them must be text.
  [[nodiscard]] bool take_numbers(const NpyArray& array, std::size_t first, std::size_t rows);
  void take_texts(const NpyArray& array, std::size_t row);

  RowSink* sink_;
  std::string pending_;
  std::optional<NpyArray> array_;
  std::vector<std::string> texts_;
  std::vector<double> numbers_;
  Row row_;
};

}  // namespace eerlab
