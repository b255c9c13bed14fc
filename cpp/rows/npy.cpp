#include "rows/npy.h"

#include <bit>
#include <cmath>
#include <utility>

#include "base/limits.h"
#include "base/text.h"

namespace eerlab {
namespace {

constexpr std::size_t kLongestHeader = 1 << 16;

std::uint64_t bits_of(std::string_view bytes, bool big_endian) {
  std::uint64_t bits = 0;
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

double item(std::string_view bytes, const NpyReader::Array& array) {
  const std::uint64_t bits = bits_of(bytes, array.big_endian);
  if (array.kind == 'i') {
    const std::uint64_t sign = std::uint64_t{1} << ((8 * bytes.size()) - 1);
    return static_cast<double>(static_cast<std::int64_t>((bits ^ sign) - sign));
  }
  if (array.kind != 'f') return static_cast<double>(bits);
  if (bytes.size() == 2) return half_float(bits);
  return bytes.size() == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                           : std::bit_cast<double>(bits);
}

/// The text after `'key':` in the header's Python dictionary.
std::string_view entry(std::string_view header, std::string_view key) {
  const std::size_t colon = header.find(':', header.find(key));
  return colon == std::string_view::npos ? "" : trimmed(header.substr(colon + 1));
}

Result<NpyReader::Array> parse_header(std::string_view header) {
  const std::string_view descr = entry(header, "descr");
  const std::string_view shape = entry(header, "shape");
  if (descr.empty() || !shape.starts_with('(') || !shape.contains(')')) return refuse(Cause::kNpyDamaged);

  const std::string_view type = descr.substr(1, descr.find(descr.front(), 1) - 1);
  if (type.size() != 3 || !std::string_view(" f2 f4 f8 i1 i2 i4 i8 u1 u2 u4 u8 b1 ")
                               .contains(" " + std::string(type.substr(1)) + " ")) {
    return refuse(Cause::kNpyUnsupported, {std::string(type)});
  }
  std::vector<std::size_t> sizes;
  double items = 1;
  for (const std::string_view text : split(shape.substr(0, shape.find(')')), "(, L")) {
    const double size = parse_number(text, {}).value_or(-1);
    if (!is_whole(size) || size < 0) return refuse(Cause::kNpyDamaged);
    if (size == 0) return refuse(Cause::kEmpty);
    items *= size;
    if (items > 2.0 * limits::kScores)
      return refuse(Cause::kTooManyScores, {std::to_string(limits::kScores)});
    if (size > 1) sizes.push_back(static_cast<std::size_t>(size));
  }
  if (sizes.size() > 2)
    return refuse(Cause::kNpyUnsupported, {std::string(shape.substr(0, shape.find(')') + 1))});
  sizes.resize(2, 1);

  NpyReader::Array array{.kind = type[1],
                         .item_bytes = static_cast<std::size_t>(type[2] - '0'),
                         .big_endian = type[0] == '>',
                         .rows = sizes[0],
                         .columns = sizes[1],
                         .by_column = sizes[1] > 1 && entry(header, "fortran_order").starts_with("True")};
  if (array.rows == 2 && array.columns > 3) {
    std::swap(array.rows, array.columns);
    array.by_column = !array.by_column;
  }
  if (array.columns > limits::kColumns)
    return refuse(Cause::kTooManyColumns, {std::to_string(limits::kColumns)});
  return array;
}

}  // namespace

Status NpyReader::read_header() {
  const std::size_t version_at = kNpyMagic.size();
  if (pending_.size() < version_at + 6) return {};
  const std::size_t length_bytes = pending_[version_at] == 1 ? 2 : 4;
  const std::uint64_t length =
      bits_of(std::string_view(pending_).substr(version_at + 2, length_bytes), false);
  if (length > kLongestHeader) return refuse(Cause::kNpyDamaged);
  const std::size_t start = version_at + 2 + length_bytes;
  const std::size_t end = start + static_cast<std::size_t>(length);
  if (pending_.size() < end) return {};
  auto array = parse_header(std::string_view(pending_).substr(start, end - start));
  if (!array) return std::unexpected(array.error());
  array_ = *array;
  pending_.erase(0, end);
  return {};
}

Status NpyReader::read_rows(const Array& array) {
  const std::size_t rows_left = array.rows - static_cast<std::size_t>(row_.line);
  std::size_t rows = std::min(rows_left, pending_.size() / array.item_bytes / array.columns);
  if (array.by_column && rows < array.rows) rows = 0;
  row_.numbers.resize(array.columns);
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < array.columns; ++column) {
      const std::size_t index =
          array.by_column ? (column * array.rows) + row : (row * array.columns) + column;
      row_.numbers[column] =
          item(std::string_view(pending_).substr(index * array.item_bytes, array.item_bytes), array);
    }
    ++row_.line;
    if (Status status = sink_->add(row_); !status) return status;
  }
  pending_.erase(0, rows * array.columns * array.item_bytes);
  // More bytes would be a second array, which must not be dropped in silence.
  if (row_.line == array.rows && !pending_.empty()) return refuse(Cause::kNpyDamaged);
  return {};
}

Status NpyReader::push(std::string_view bytes) {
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
