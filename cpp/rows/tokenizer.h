#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rows/dialect.h"
#include "rows/row.h"

namespace eerlab {

/// Splits text into rows of trimmed cells. Takes any line end, and quotes as spreadsheets write them.
/// Rows with nothing in them are dropped.
class Tokenizer final : public ByteSink {
 public:
  Tokenizer(const Dialect& dialect, RowSink& sink);

  [[nodiscard]] Status push(std::string_view bytes) override;
  [[nodiscard]] Status finish() override;

 private:
  [[nodiscard]] Status read_lines(std::size_t end);
  /// Fills `block_` with leading lines that are as wide as the last. Returns the bytes used.
  [[nodiscard]] std::size_t split_block(std::string_view text);
  /// Fills `row_` from the line at the start of `text`, which ends in a line end.
  /// Returns the bytes used, or zero if a quote is still open.
  [[nodiscard]] std::size_t split_row(std::string_view text);
  [[nodiscard]] std::size_t cell_end(std::string_view text, std::size_t from) const;
  [[nodiscard]] bool are_stray_quotes(std::string_view text, std::size_t opening, std::size_t closing) const;
  [[nodiscard]] bool is_padding(char c) const;
  void undouble_quotes();

  Dialect dialect_;
  RowSink* sink_;
  std::string pending_;
  std::size_t retry_at_size_ = 0;
  Count line_;
  std::size_t last_width_ = 0;
  Count quoted_line_ends_ = 0;
  Row row_;
  RowBlock block_;
  std::vector<std::size_t> cells_with_quotes_;
  std::vector<std::string> undoubled_;
};

}  // namespace eerlab
