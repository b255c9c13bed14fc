#include "rows/npy.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"

namespace eerlab {
namespace {

constexpr std::size_t kLongestHeader = 1 << 20;
constexpr std::size_t kBlockNumbers = 4096;
constexpr double kLargestExactInteger = 0x1p53 - 1;
constexpr std::uint64_t kEmptyCell = 0x7FF8'0000'0000'07A2;

static_assert(std::endian::native == std::endian::little);

std::uint64_t bits_of(std::string_view bytes, bool big_endian) {
  std::uint64_t bits = 0;
  if (bytes.size() == sizeof bits) {
    std::memcpy(&bits, bytes.data(), sizeof bits);
    return big_endian ? std::byteswap(bits) : bits;
  }
  for (std::size_t k = 0; k < bytes.size(); ++k) {
    bits = (bits << 8U) | static_cast<unsigned char>(bytes[big_endian ? k : bytes.size() - 1 - k]);
  }
  return bits;
}

double half_float(std::uint64_t bits) {
  const auto exponent = static_cast<int>((bits >> 10U) & 31U);
  const auto fraction = static_cast<double>(bits & 1023U);
  double magnitude = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25);
  if (exponent == 31) magnitude = fraction == 0 ? HUGE_VAL : std::nan("");
  return (bits >> 15U) != 0 ? -magnitude : magnitude;
}

std::int64_t signed_integer(std::uint64_t bits, std::size_t bytes) {
  const std::uint64_t sign = std::uint64_t{1} << ((8 * bytes) - 1);
  return static_cast<std::int64_t>((bits ^ sign) - sign);
}

double number_in(std::string_view bytes, const NpyItem& item) {
  const std::uint64_t bits = bits_of(bytes, item.big_endian);
  if (item.kind == 'i') return static_cast<double>(signed_integer(bits, bytes.size()));
  if (item.kind != 'f') return static_cast<double>(bits);
  if (bytes.size() == 2) return half_float(bits);
  return bytes.size() == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                           : std::bit_cast<double>(bits);
}

bool is_empty_cell(double number) { return std::bit_cast<std::uint64_t>(number) == kEmptyCell; }

void append_utf8(std::string& text, std::uint64_t code) {
  if (code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) code = 0xFFFD;
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  unsigned following = code < 0x800 ? 1 : 2;
  if (code > 0xFFFF) following = 3;
  text += static_cast<char>((0xFF80U >> following) | (code >> (6 * following)));
  while (following-- > 0) text += static_cast<char>(0x80U | ((code >> (6 * following)) & 0x3FU));
}

void spell_into(std::string& text, std::string_view bytes, const NpyItem& item) {
  if (item.kind == 'S') {
    text = bytes.substr(0, bytes.find('\0'));
  } else if (item.kind == 'U') {
    text.clear();
    for (; !bytes.empty(); bytes.remove_prefix(4)) {
      const std::uint64_t code = bits_of(bytes.substr(0, 4), item.big_endian);
      if (code == 0) break;
      append_utf8(text, code);
    }
  } else if (item.kind == 'f') {
    const double number = number_in(bytes, item);
    text = is_empty_cell(number) ? "" : spell(number);
  } else {
    const std::uint64_t bits = bits_of(bytes, item.big_endian);
    text = item.kind == 'i' ? std::to_string(signed_integer(bits, bytes.size())) : std::to_string(bits);
  }
}

std::string from_latin1(std::string_view bytes) {
  std::string text;
  for (const char c : bytes) append_utf8(text, static_cast<unsigned char>(c));
  return text;
}

template <class Float>
void copy_floats(const char* from, std::size_t from_step, std::size_t count, double* to,
                 std::size_t to_step) {
  for (; count > 0; --count, from += from_step, to += to_step) {
    Float value = 0;
    __builtin_memcpy(&value, from, sizeof value);
    *to = value;
  }
}

}  // namespace

Status NpyReader::read_header() {
  const std::size_t version_at = kNpyMagic.size();
  if (pending_.size() < version_at + 6) return {};
  const char version = pending_[version_at];
  const std::size_t length_bytes = version == 1 ? 2 : 4;
  const std::uint64_t length =
      bits_of(std::string_view(pending_).substr(version_at + 2, length_bytes), false);
  if (length > kLongestHeader) return refuse(Cause::kNpyDamaged);
  const std::size_t start = version_at + 2 + length_bytes;
  const std::size_t end = start + static_cast<std::size_t>(length);
  if (pending_.size() < end) return {};
  const std::string header = pending_.substr(start, end - start);
  auto array = parse_npy_header(version < 3 ? from_latin1(header) : header);
  if (!array) return std::unexpected(array.error());
  pending_.erase(0, end);
  for (const std::string& name : array_.emplace(std::move(*array)).names) row_.cells.push_back(trimmed(name));
  return row_.cells.empty() ? Status{} : sink_->add(row_);
}

bool NpyReader::take_numbers(const NpyArray& array, std::size_t first, std::size_t rows) {
  const std::size_t width = array.columns;
  const std::size_t step = array.offset(1, 0) - array.offset(0, 0);
  numbers_.resize(rows * width);
  for (std::size_t column = 0; column < width; ++column) {
    const NpyItem& item = array.item(column);
    if (item.is_text()) return false;
    const char* const bytes = &pending_[array.offset(first, column)];
    double* const numbers = &numbers_[column];
    if (item.kind == 'f' && item.bytes >= sizeof(float) && item.bytes <= sizeof(double) && !item.big_endian) {
      (item.bytes == sizeof(float) ? copy_floats<float> : copy_floats<double>)(bytes, step, rows, numbers,
                                                                               width);
      continue;
    }
    for (std::size_t row = 0; row < rows; ++row) {
      numbers[row * width] = number_in({bytes + (row * step), item.bytes}, item);
      if (item.kind != 'f' && std::abs(numbers[row * width]) > kLargestExactInteger) return false;
    }
  }
  return true;
}

void NpyReader::take_texts(const NpyArray& array, std::size_t row) {
  texts_.resize(array.columns);
  for (std::size_t column = 0; column < array.columns; ++column) {
    const NpyItem& item = array.item(column);
    spell_into(texts_[column], {&pending_[array.offset(row, column)], item.bytes}, item);
    row_.cells.push_back(trimmed(texts_[column]));
  }
}

Status NpyReader::read_block(const NpyArray& array, std::size_t first, std::size_t rows) {
  const bool are_numbers = take_numbers(array, first, rows);
  for (std::size_t row = 0; row < rows; ++row) {
    row_.cells.clear();
    row_.numbers.clear();
    if (are_numbers) {
      const std::size_t taken = sink_->take_number_rows(std::span(numbers_).subspan(row * array.columns));
      row_.line += taken;
      row += taken;
      if (row == rows) break;
    }
    if (are_numbers || take_numbers(array, first + row, 1)) {
      const auto numbers = std::span(numbers_).subspan(are_numbers ? row * array.columns : 0, array.columns);
      if (std::ranges::none_of(numbers, is_empty_cell)) row_.numbers.assign(numbers.begin(), numbers.end());
    }
    if (row_.numbers.empty()) take_texts(array, first + row);
    ++row_.line;
    if (Status status = sink_->add(row_); !status) return status;
  }
  return {};
}

Status NpyReader::read_rows(const NpyArray& array) {
  const std::size_t rows_left = array.rows - static_cast<std::size_t>(row_.line);
  std::size_t rows = std::min(rows_left, pending_.size() / array.row_bytes);
  if (array.by_column && rows < array.rows) rows = 0;
  const std::size_t block = 1 + (kBlockNumbers / array.columns);
  for (std::size_t first = 0; first < rows; first += block) {
    if (Status status = read_block(array, first, std::min(block, rows - first)); !status) return status;
  }
  pending_.erase(0, rows * array.row_bytes);
  // More bytes would be a second array, which must not be dropped in silence.
  if (row_.line == array.rows && !pending_.empty()) return refuse(Cause::kNpyDamaged);
  return {};
}

Status NpyReader::push(std::string_view bytes) {
  // Doubling all the way would need three times the array's size.
  if (array_ && array_->by_column && pending_.size() > limits::kByColumnBytes / 16)
    pending_.reserve(array_->rows * array_->row_bytes);
  pending_.append(bytes);
  if (!array_) {
    if (Status status = read_header(); !status) return status;
  }
  return array_ ? read_rows(*array_) : Status{};
}

Status NpyReader::finish() {
  if (!array_ || row_.line != array_->rows) return refuse(Cause::kNpyDamaged);
  return sink_->finish();
}

}  // namespace eerlab
