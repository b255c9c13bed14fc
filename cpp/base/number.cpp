#include "base/number.h"

#include <fast_float.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <utility>

#include "base/text.h"

namespace eerlab {
namespace {

constexpr auto kMissing = std::to_array<std::string_view>(
    {"",       "na",      "n/a",     "n.a.",    "<na>",     "null",    "none",    "nil",
     "-",      "--",      "—",       "#n/a",    "#na",      "#value!", "#div/0!", "#num!",
     "#name?", "#ref!",   "#null!",  "#spill!", "#calc!",   "#nv",     "#wert!",  "#zahl!",
     "\\n",    "missing", "1.#qnan", "-1.#ind", "-1.#qnan", "缺失",    "空"});

/// What Python prints around a number.
constexpr auto kWrappers =
    std::to_array<std::string_view>({"tensor(", "array(", "np.float64(", "np.float32("});

constexpr auto kLookAlikes = std::to_array<std::pair<std::string_view, std::string_view>>({{"−", "-"},
                                                                                           {"－", "-"},
                                                                                           {"＋", "+"},
                                                                                           {"．", "."},
                                                                                           {"％", "%"},
                                                                                           {"∞", "inf"},
                                                                                           {"０", "0"},
                                                                                           {"１", "1"},
                                                                                           {"２", "2"},
                                                                                           {"３", "3"},
                                                                                           {"４", "4"},
                                                                                           {"５", "5"},
                                                                                           {"６", "6"},
                                                                                           {"７", "7"},
                                                                                           {"８", "8"},
                                                                                           {"９", "9"}});

std::optional<double> parse_whole_text(std::string_view text, char decimal_mark) {
  const fast_float::parse_options options(
      fast_float::chars_format::general | fast_float::chars_format::allow_leading_plus, decimal_mark);
  double value = 0;
  const char* const start = text.data();
  const char* const end = start + text.size();
  const auto [stop, error] = fast_float::from_chars_advanced(start, end, value, options);
  if (stop != end || error == std::errc::invalid_argument) return std::nullopt;
  return value;
}

/// The text without `mark`, if the mark stands only between groups of three digits.
std::optional<std::string> ungrouped(std::string text, char mark, char decimal_mark) {
  std::size_t end = std::min(text.find(decimal_mark), text.size());
  while (end > 4 && text[end - 4] == mark) text.erase(end -= 4, 1);
  if (text.contains(mark) || end > 4) return std::nullopt;
  return text;
}

std::optional<double> parse_with_other_mark(const std::string& text, NumberStyle style) {
  const char other = style.decimal_mark == '.' ? ',' : '.';
  if (could_group_thousands(text, other) && !style.grouped) return std::nullopt;
  if (!text.starts_with('0') && !text.starts_with("-0")) {
    if (const auto plain = ungrouped(text, other, style.decimal_mark))
      return parse_whole_text(*plain, style.decimal_mark);
  }
  if (const auto plain = ungrouped(text, style.decimal_mark, other)) return parse_whole_text(*plain, other);
  return parse_whole_text(text, other);
}

std::optional<double> parse_unusual(std::string_view cell, NumberStyle style) {
  if (cell.size() > 64) return std::nullopt;
  std::string text = lowercase(cell);
  if (holds(kMissing, text)) return std::nan("");
  for (const std::string_view wrapper : kWrappers) {
    if (text.starts_with(wrapper) && text.ends_with(')'))
      text = text.substr(wrapper.size(), text.size() - wrapper.size() - 1);
  }
  if (!text.empty() && is_lower(text.front())) return parse_whole_text(text, style.decimal_mark);
  text.erase(0, text.find_first_not_of('['));
  text.erase(text.find_last_not_of(']') + 1);
  for (const auto& [typed, meant] : kLookAlikes) {
    for (std::size_t at = text.find(typed); at != std::string::npos; at = text.find(typed))
      text.replace(at, typed.size(), meant);
  }
  if (text.ends_with('%'))
    text = std::string(trimmed(std::string_view(text).substr(0, text.size() - 1))) + "e-2";
  if (const auto value = parse_whole_text(text, style.decimal_mark)) return value;
  return parse_with_other_mark(text, style);
}

/// A whole number over 10^`decimals`, with no zeros after its last decimal.
std::string with_decimals(double whole, int decimals) {
  auto digits = static_cast<std::uint64_t>(std::abs(whole));
  for (; decimals > 0 && digits % 10 == 0; --decimals) digits /= 10;
  std::array<char, 24> text{};
  char* const end = text.data() + text.size();
  char* start = end;
  for (int place = 0; digits > 0 || place <= decimals; ++place, digits /= 10) {
    if (place == decimals && place > 0) *--start = '.';
    *--start = static_cast<char>('0' + (digits % 10));
  }
  if (whole < 0) *--start = '-';
  return {start, static_cast<std::size_t>(end - start)};
}

}  // namespace

std::optional<double> parse_number(std::string_view cell, NumberStyle style) {
  if (cell.empty()) return std::nan("");
  if (const auto value = parse_whole_text(cell, style.decimal_mark)) return value;
  return parse_unusual(cell, style);
}

bool could_group_thousands(std::string_view cell, char mark) {
  if (cell.starts_with('-')) cell.remove_prefix(1);
  return cell.size() >= 5 && cell.size() <= 7 && cell.front() != '0' && cell[cell.size() - 4] == mark &&
         std::cmp_equal(std::ranges::count_if(cell, is_digit), cell.size() - 1);
}

bool is_missing(std::string_view cell) { return std::isnan(parse_number(cell, {}).value_or(0)); }

bool is_whole(double number) { return std::abs(number) <= 0x1p53 && number == std::trunc(number); }

std::string spell(double number) {
  // Most scores have few decimals, and `snprintf` is slow. These come out as it would write them.
  if (is_whole(number)) return with_decimals(number, 0);
  constexpr double kBillion = 1e9;
  const double scaled = std::nearbyint(number * kBillion);
  if (std::abs(number) >= 1e-4 && std::abs(number) < 1e5 && scaled / kBillion == number)
    return with_decimals(scaled, 9);
  std::array<char, 32> text{};
  int length = std::snprintf(text.data(), text.size(), "%.15g", number);
  if (parse_number({text.data(), static_cast<std::size_t>(length)}, {}) != number)
    length = std::snprintf(text.data(), text.size(), "%.17g", number);
  return {text.data(), static_cast<std::size_t>(length)};
}

std::optional<std::string_view> whole_digits(std::string_view cell) {
  if (cell.ends_with(".0")) cell.remove_suffix(2);
  if (cell.empty() || !std::ranges::all_of(cell, is_digit)) return std::nullopt;
  return cell.substr(std::min(cell.find_first_not_of('0'), cell.size() - 1));
}

std::string canonical(std::string_view cell) {
  if (const auto digits = whole_digits(cell)) return std::string(*digits);
  if (!cell.empty() && (!is_lower(to_lower(cell.front())) || cell.ends_with(')'))) {
    if (const auto number = parse_number(cell, {}); number && is_whole(*number)) return spell(*number);
  }
  return lowercase(cell);
}

}  // namespace eerlab
