#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace eerlab {

/// What float32 arithmetic loses, relative to the largest number.
inline constexpr double kFloatError = 1e-5;

/// Settles the one spelling that is ambiguous by itself: `1,234` or `1.234`.
struct NumberStyle {
  char decimal_mark = '.';
  bool grouped = false;  // The other mark groups thousands. If not, such a cell is no number.
};

/// The nearest double; NaN for a missing score (empty, NaN, NA, null, a spreadsheet error); none for text.
[[nodiscard]] std::optional<double> parse_number(std::string_view cell, NumberStyle style);

/// Whether the cell is one to three digits, this mark, and three digits.
[[nodiscard]] bool could_group_thousands(std::string_view cell, char mark);

[[nodiscard]] bool is_missing(std::string_view cell);
[[nodiscard]] bool is_whole(double number);

/// The digits of `0042` or `42.0`, without their padding. A long id would lose some as a double.
[[nodiscard]] std::optional<std::string_view> whole_digits(std::string_view cell);

/// Text that reads back as the same double.
[[nodiscard]] std::string spell(double number);

/// One spelling for each label: lower case, and `1` for `1.0` or `1.000e+00`.
[[nodiscard]] std::string canonical(std::string_view cell);

}  // namespace eerlab
