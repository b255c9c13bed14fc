#pragma once

#include <string>
#include <string_view>

namespace eerlab {

/// Empty for NaN.
[[nodiscard]] std::string number_cell(double number);

/// The CSV that the core writes, a cell at a time.
class CsvText {
 public:
  /// In quotes, and after an apostrophe if a spreadsheet would run it as a formula.
  void add_text(std::string_view text);
  /// Words or digits of our own, as they are.
  void add_plain(std::string_view cells);
  void add_number(double number) { add_plain(number_cell(number)); }
  void end_row();

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::string take() &&;

 private:
  /// For so many more bytes. Appending to a string takes several calls, and a list has millions of cells.
  [[nodiscard]] char* room(std::size_t bytes);

  std::string text_;
  std::size_t size_ = 0;
};

/// The text that `add_text` was given, from its cell without the quotes.
[[nodiscard]] std::string_view text_of_cell(std::string_view cell);

}  // namespace eerlab
