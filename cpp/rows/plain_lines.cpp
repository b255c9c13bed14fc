#include "rows/plain_lines.h"

#include <fast_float.h>

#include <bit>
#include <cmath>
#include <cstring>
#include <string>

#include "base/rounder.h"
#include "base/words.h"

namespace eerlab {
namespace {

/// How far a line's reader may look past where it stands.
constexpr auto kLookAhead = static_cast<std::ptrdiff_t>(RowBlock::kLookAhead);

/// Eight digit values, the first in the lowest byte, as one number.
std::uint32_t eight_digits(std::uint64_t digits) {
  digits = ((digits * 10) + (digits >> 8U)) & 0x00ff00ff00ff00ff;
  digits = ((digits * 100) + (digits >> 16U)) & 0x0000ffff0000ffff;
  return static_cast<std::uint32_t>((digits * 10000) + (digits >> 32U));
}

struct Number {
  double value;
  const char* end;  // Null if there is no number.
};

[[gnu::noinline]] Number read_any_number(const char* at, const char* end) {
  double value = 0;
  const auto [stop, error] = fast_float::from_chars(at, end, value);
  return {.value = value, .end = error == std::errc{} && !std::isnan(value) ? stop : nullptr};
}

/// The digits that lead eight bytes.
struct Digits {
  std::uint64_t values;  // Zero after the last digit.
  int length;
};

Digits digits_at(const char* at) {
  const std::uint64_t values = word_at(at) ^ (kEachByte * '0');
  const std::uint64_t not_digits = ((values + (kEachByte * 0x76)) | values) & (kEachByte * 0x80);
  const int bits = std::countr_zero(not_digits);
  return {.values = values & (((not_digits & (0 - not_digits)) >> 7U) - 1), .length = bits / 8};
}

Number with_sign(double magnitude, bool negative, const char* end) {
  return {.value = std::bit_cast<double>(std::bit_cast<std::uint64_t>(magnitude) |
                                         (std::uint64_t{negative} << 63U)),
          .end = end};
}

[[gnu::noinline]] double exactly_over_ten_to_the_18(std::uint64_t scaled) {
  return fast_float::integer_times_pow10(scaled, -18);
}

/// The double nearest to `scaled` / 10^18. It mends a close guess by the exact remainder, which is small
/// enough to be right in 64 bits. WebAssembly has no wider product for the usual method.
[[gnu::always_inline]] inline double over_ten_to_the_18(std::uint64_t scaled) {
  constexpr std::uint64_t kFiveToThe18 = 3'814'697'265'625;
  constexpr std::uint64_t kLeadingBit = std::uint64_t{1} << 52U;
  const auto guess =
      std::bit_cast<std::uint64_t>(static_cast<double>(static_cast<std::int64_t>(scaled >> 1U)) * 2e-18);
  const std::uint64_t fraction = guess & (kLeadingBit - 1);
  // The guess is within four steps, unless it is tiny, and steps change size at a power of two.
  if (scaled < 2 * kLeadingBit || fraction - 8 >= kLeadingBit - 16) return exactly_over_ten_to_the_18(scaled);
  const std::uint64_t shift = 1075 - 18 - (guess >> 52U);
  const auto remainder =
      static_cast<std::int64_t>((scaled << shift) - ((fraction | kLeadingBit) * kFiveToThe18));
  // The divisor is odd, so there is never a tie.
  const double steps = (static_cast<double>(remainder) * (1.0 / kFiveToThe18)) + kRounder;
  return std::bit_cast<double>(guess + std::bit_cast<std::uint64_t>(steps) -
                               std::bit_cast<std::uint64_t>(kRounder));
}

/// `d.` and 8 to 18 decimals, which fit 64 bits. `leading` is the value of the first nine digits.
[[gnu::always_inline]] inline Number read_long_decimal(const char* at, const char* decimals,
                                                       std::uint64_t leading, const char* end) {
  const Digits second = digits_at(decimals + 8);
  // Masked, since lengths near 16 come at random.
  const bool goes_on = second.length == 8;
  Digits third = digits_at(decimals + 16);
  third = {.values = third.values & (0 - std::uint64_t{goes_on}),
           .length = third.length * static_cast<int>(goes_on)};
  const char* const stop = decimals + 8 + second.length + third.length;
  if (third.length > 2 || (*stop | ' ') == 'e') return read_any_number(at, end);
  const std::uint64_t last_two = (10 * (third.values & 0xffU)) + (third.values >> 8U);
  const std::uint64_t scaled = (((leading * 100'000'000) + eight_digits(second.values)) * 100) + last_two;
  return with_sign(over_ten_to_the_18(scaled), *at == '-', stop);
}

/// `d.ddddddd` or shorter is an exact integer over 10^8, and that division rounds correctly.
[[gnu::always_inline]] inline Number read_number(const char* at, const char* end) {
  const bool negative = *at == '-';
  const char* const digits = at + static_cast<int>(negative);
  const auto units = static_cast<std::uint32_t>(digits[0] - '0');
  const Digits decimals = digits_at(digits + 2);
  const char* const stop = digits + 2 + decimals.length;
  if (units > 9 || digits[1] != '.' || (*stop | ' ') == 'e') return read_any_number(at, end);
  const std::uint32_t scaled = (units * 100'000'000) + eight_digits(decimals.values);
  if (decimals.length == 8) return read_long_decimal(at, digits + 2, scaled, end);
  return with_sign(static_cast<std::int32_t>(scaled) / 1e8, negative, stop);
}

}  // namespace

ShortText::ShortText(std::string_view text) {
  if (text.size() > sizeof words_) return;
  words_ = {};
  size_ = text.size();
  std::memcpy(words_.data(), text.data(), size_);
  std::memset(masks_.data(), 0xff, size_);
}

bool ShortText::is_at(const char* bytes) const {
  return (((word_at(bytes) & masks_[0]) ^ words_[0]) | ((word_at(bytes + 8) & masks_[1]) ^ words_[1])) == 0;
}

PlainScores::PlainScores(const Dialect& dialect, bool label_first)
    : separator_(dialect.separator), line_end_(dialect.crlf ? "\r\n" : "\n"), label_first_(label_first) {}

void PlainScores::learn(bool genuine, std::string_view label) {
  ShortText& known = labels_[genuine ? 1 : 0];
  // Such a label was quoted, and would split if it were not.
  if (known.size() > 0 || label.find_first_of("\"\r\n\t #%") != std::string_view::npos ||
      label.contains(separator_))
    return;
  std::string text(label);
  if (!label.empty()) text.insert(label_first_ ? text.end() : text.begin(), separator_);
  known = ShortText(label_first_ ? text : text.append(line_end_));
}

template <bool LabelFirst>
Taken PlainScores::read_lines(std::string_view text) {
  const char* const end = text.data() + text.size();
  const ShortText impostor_label = labels_[0];
  const ShortText genuine_label = labels_[1];
  const ShortText line_end(line_end_);
  const char* line = text.data();
  std::size_t impostors = 0;
  std::size_t genuines = 0;
  while (end - line > kLookAhead && impostors + genuines < kBatch) {
    const char* at = line;
    bool genuine = false;
    const auto read_label = [&] {
      genuine = genuine_label.is_at(at);
      const bool known = genuine != impostor_label.is_at(at);
      at += genuine ? genuine_label.size() : impostor_label.size();
      return known;
    };
    if (LabelFirst && !read_label()) break;
    const Number score = read_number(at, end);
    if (score.end == nullptr || end - score.end < 16) break;
    at = score.end;
    if (LabelFirst ? !line_end.is_at(at) : !read_label()) break;
    line = LabelFirst ? at + line_end.size() : at;
    // Written to both and kept by one, since the class is a coin toss to the branch predictor.
    scores_[0][impostors] = scores_[1][genuines] = score.value;
    genuines += static_cast<std::size_t>(genuine);
    impostors += static_cast<std::size_t>(!genuine);
  }
  found_ = {impostors, genuines};
  return {.bytes = static_cast<std::size_t>(line - text.data()), .lines = impostors + genuines};
}

Taken PlainScores::read(std::string_view text) {
  return label_first_ ? read_lines<true>(text) : read_lines<false>(text);
}

std::size_t read_plain_numbers(std::string_view text, char separator, std::span<double> scores) {
  const char* const end = text.data() + text.size();
  const char* at = text.data();
  for (std::size_t left = scores.size(); left > 0; --left) {
    const Number score = end - at > kLookAhead ? read_number(at, end) : read_any_number(at, end);
    if (score.end == nullptr || score.end == end || (left > 1 && *score.end != separator)) return 0;
    scores[scores.size() - left] = score.value;
    at = left > 1 ? score.end + 1 : score.end;
  }
  const std::string_view rest(at, end);
  if (!rest.starts_with('\n') && !rest.starts_with("\r\n")) return 0;
  return text.size() - rest.size() + (rest.front() == '\n' ? 1 : 2);
}

void read_plain_cells(std::span<const std::string_view> cells, std::span<double> numbers) {
  for (std::size_t row = 0; row < cells.size(); ++row) {
    const char* const end = std::to_address(cells[row].end());
    const Number number =
        cells[row].empty() ? Number{} : read_number(std::to_address(cells[row].begin()), end);
    numbers[row] = number.end == end ? number.value : std::nan("");
  }
}

}  // namespace eerlab
