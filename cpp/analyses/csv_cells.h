#pragma once

// Cells of the CSV that the core writes. Each ends with its comma.

#include <string>
#include <string_view>

namespace eerlab {

/// In quotes, and after an apostrophe if a spreadsheet would run it as a formula.
void append_text(std::string& csv, std::string_view text);
/// The text that `append_text` was given, from its cell without the quotes.
[[nodiscard]] std::string_view text_of_cell(std::string_view cell);

/// Empty for NaN.
void append_number(std::string& csv, double number);

/// In place of the last comma.
void end_row(std::string& csv);

}  // namespace eerlab
