#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace eerlab {

[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
[[nodiscard]] constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
[[nodiscard]] constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
[[nodiscard]] constexpr bool is_visible_ascii(char c) { return is_ascii(c) && c > ' '; }
[[nodiscard]] constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

/// Without spaces, tabs, no-break and ideographic spaces, or byte-order marks, at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string lowercase(std::string_view text);
[[nodiscard]] bool equal_ignoring_case(std::string_view left, std::string_view right);

/// Runs of digits compare as numbers, so `epoch_2` comes before `epoch_10`. Letter case only breaks ties.
[[nodiscard]] bool naturally_before(std::string_view left, std::string_view right);

/// The non-empty pieces between any of the separators.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, std::string_view separators);
[[nodiscard]] std::string joined(std::span<const std::string> pieces, std::string_view separator);

/// Short enough for a message, cut between characters.
[[nodiscard]] std::string shortened(std::string_view text);

/// Without a known extension, such as `.wav`. What follows the dot in `lan.wu` is none.
[[nodiscard]] std::string_view without_extension(std::string_view name);
/// All before a path's last slash.
[[nodiscard]] std::string_view folder_of(std::string_view path);
/// A path's last part.
[[nodiscard]] std::string_view file_name(std::string_view path);
/// The same, without `.gz` or the extension of a score file.
[[nodiscard]] std::string file_stem(std::string_view path);

template <class Range, class Value>
[[nodiscard]] bool holds(const Range& range, const Value& value) {
  return std::find(range.begin(), range.end(), value) != range.end();
}

}  // namespace eerlab
