#include "rows/npy_header.h"

#include <utility>

#include "base/limits.h"
#include "base/number.h"
#include "base/text.h"

namespace eerlab {
namespace {

/// The text after `'key':`. The last, since a field may have the same name and the fields come first.
std::string_view entry(std::string_view header, std::string_view key) {
  const std::size_t colon = header.find(':', key == "descr" ? header.find(key) : header.rfind(key));
  return colon == std::string_view::npos ? "" : trimmed(header.substr(colon + 1));
}

/// Moves past `mark` and the space after it, if `text` starts with it.
bool take(std::string_view& text, char mark) {
  if (!text.starts_with(mark)) return false;
  text = trimmed(text.substr(1));
  return true;
}

std::optional<std::string> take_string(std::string_view& text) {
  if (!text.starts_with('\'') && !text.starts_with('"')) return std::nullopt;
  std::string string;
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if (text[at] == text.front()) {
      text = trimmed(text.substr(at + 1));
      return string;
    }
    if (text[at] == '\\') ++at;
    string += text[at];
  }
  return std::nullopt;
}

/// From a type such as `<f8`. `V` is padding between fields.
Result<NpyItem> parse_item(std::string_view type) {
  const double count = type.size() < 3 ? 0 : parse_number(type.substr(2), {}).value_or(0);
  if (!is_whole(count) || count < 1 || count > limits::kLineBytes / 4.0)
    return refuse(Cause::kNpyUnsupported, {shortened(type)});
  const bool is_number = std::string_view(" f2 f4 f8 i1 i2 i4 i8 u1 u2 u4 u8 b1 ")
                             .contains(" " + std::string(type.substr(1)) + " ");
  if (!is_number && !std::string_view("USV").contains(type[1]))
    return refuse(Cause::kNpyUnsupported, {shortened(type)});
  return NpyItem{.kind = type[1],
                 .bytes = static_cast<std::size_t>(count) * (type[1] == 'U' ? 4 : 1),
                 .big_endian = type[0] == '>'};
}

/// From `[('score', '<f8'), …]`, less its first bracket.
Result<NpyArray> parse_fields(std::string_view text) {
  NpyArray array;
  while (take(text, '(')) {
    const std::string_view field = text.substr(0, text.find(')'));
    auto name = take_string(text);
    const auto type = take(text, ',') ? take_string(text) : std::nullopt;
    if (!name || !type || !take(text, ')')) return refuse(Cause::kNpyUnsupported, {shortened(field)});
    take(text, ',');
    auto item = parse_item(*type);
    if (!item) return std::unexpected(item.error());
    item->offset = std::exchange(array.row_bytes, array.row_bytes + item->bytes);
    if (array.row_bytes > limits::kLineBytes)
      return refuse(Cause::kLineTooLong, {std::to_string(limits::kLineBytes)});
    if (item->kind == 'V') continue;
    array.names.push_back(std::move(*name));
    array.items.push_back(*item);
  }
  if (!text.starts_with(']') || array.items.empty()) return refuse(Cause::kNpyDamaged);
  array.columns = array.items.size();
  return array;
}

Result<std::vector<std::size_t>> parse_shape(std::string_view shape) {
  std::vector<std::size_t> sides;
  double items = 1;
  for (const std::string_view text : split(shape, "(), L")) {
    const double side = parse_number(text, {}).value_or(-1);
    if (!is_whole(side) || side < 0) return refuse(Cause::kNpyDamaged);
    if (side == 0) return refuse(Cause::kEmpty);
    items *= side;
    if (items > 2.0 * limits::kScores)
      return refuse(Cause::kTooManyScores, {std::to_string(limits::kScores)});
    sides.push_back(static_cast<std::size_t>(side));
  }
  return sides;
}

Result<NpyArray> plain_array(std::string_view type, std::size_t rows, std::size_t columns, bool by_column) {
  const auto item = parse_item(type);
  if (!item) return std::unexpected(item.error());
  if (item->kind == 'V') return refuse(Cause::kNpyUnsupported, {shortened(type)});
  if (columns > limits::kColumns) return refuse(Cause::kTooManyColumns, {std::to_string(limits::kColumns)});
  if (item->bytes > limits::kLineBytes / columns)
    return refuse(Cause::kLineTooLong, {std::to_string(limits::kLineBytes)});
  if (by_column && rows > limits::kByColumnBytes / (columns * item->bytes)) {
    // Of two columns, one is labels.
    const std::size_t most = limits::kByColumnBytes / item->bytes / (columns == 2 ? 2 : 1);
    return refuse(Cause::kTooManyScores, {std::to_string(most)});
  }
  return NpyArray{.names = {},
                  .items = {*item},
                  .rows = rows,
                  .columns = columns,
                  .row_bytes = columns * item->bytes,
                  .by_column = by_column};
}

}  // namespace

Result<NpyArray> parse_npy_header(std::string_view header) {
  std::string_view descr = entry(header, "descr");
  std::string_view shape = entry(header, "shape");
  if (!shape.starts_with('(') || !shape.contains(')')) return refuse(Cause::kNpyDamaged);
  shape = shape.substr(0, shape.find(')') + 1);
  auto sides = parse_shape(shape);
  if (!sides) return std::unexpected(sides.error());

  const bool keeps_rows = entry(header, "keep_rows").starts_with("True");
  if (!keeps_rows) std::erase(*sides, 1U);

  const bool is_structured = take(descr, '[');
  if (sides->size() > (is_structured ? 1U : 2U)) return refuse(Cause::kNpyUnsupported, {shortened(shape)});
  sides->resize(2, 1);
  const std::size_t rows = sides->front();
  const std::size_t columns = sides->back();
  if (is_structured) {
    auto array = parse_fields(descr);
    if (array) array->rows = rows;
    return array;
  }
  const auto type = take_string(descr);
  if (!type) return refuse(Cause::kNpyDamaged);
  const bool by_column = columns > 1 && entry(header, "fortran_order").starts_with("True");
  if (rows == 2 && columns > 3 && !keeps_rows) return plain_array(*type, sides->back(), 2, !by_column);
  return plain_array(*type, rows, columns, by_column);
}

}  // namespace eerlab
