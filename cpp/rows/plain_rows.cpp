#include "rows/plain_rows.h"

#include <bit>
#include <cstdint>
#include <cstring>

#include "base/text.h"

namespace eerlab {
namespace {

constexpr std::size_t kStep = 64;

/// A bit for each of `kStep` bytes that is the separator, a quote or a control character.
std::uint64_t stops_at(const char* text, char separator) {
  using Bytes = std::uint8_t __attribute__((ext_vector_type(16)));
  using Bits = bool __attribute__((ext_vector_type(16)));
  std::uint64_t stops = 0;
  for (std::size_t at = 0; at < kStep; at += sizeof(Bytes)) {
    Bytes bytes{};
    std::memcpy(&bytes, text + at, sizeof bytes);
    const auto is_stop = (bytes == static_cast<std::uint8_t>(separator)) | (bytes == '"') | (bytes < ' ');
    stops |= std::uint64_t{std::bit_cast<std::uint16_t>(__builtin_convertvector(is_stop, Bits))} << at;
  }
  return stops;
}

/// Finds one stop after another, for as long as there is room to look ahead of them.
class Stops {
 public:
  Stops(std::string_view text, char separator)
      : next_step_(text.data()), end_(text.data() + text.size()), separator_(separator) {}

  /// Null if there is none.
  [[gnu::always_inline]] const char* next() {
    for (; found_ == 0; next_step_ += kStep) {
      if (static_cast<std::size_t>(end_ - next_step_) < kStep + RowBlock::kLookAhead) return nullptr;
      found_ = stops_at(next_step_, separator_);
    }
    const char* const stop = next_step_ - kStep + std::countr_zero(found_);
    found_ &= found_ - 1;
    return stop;
  }

 private:
  const char* next_step_;
  const char* end_;
  char separator_;
  std::uint64_t found_ = 0;
};

[[gnu::always_inline]] inline std::string_view without_padding(const char* start, const char* end) {
  const bool has_none = start != end && is_visible_ascii(*start) && is_visible_ascii(end[-1]);
  return has_none ? std::string_view(start, end) : trimmed({start, end});
}

/// Where a cell has its text, and the stop that follows it. That is null if the cell is not plain.
struct FoundCell {
  const char* start;
  const char* end;
  const char* stop;
};

[[gnu::always_inline]] inline FoundCell next_cell(Stops& stops, const char* at, char separator) {
  const char* stop = stops.next();
  for (; separator == ' ' && stop == at && *stop == ' '; ++at) stop = stops.next();
  if (stop != at || *stop != '"') return {.start = at, .end = stop, .stop = stop};
  const char* const closing = stops.next();
  stop = stops.next();
  const bool is_enclosed = stop != nullptr && *closing == '"' && stop == closing + 1;
  return {.start = at + 1, .end = closing, .stop = is_enclosed ? stop : nullptr};
}

}  // namespace

std::size_t split_plain_rows(std::string_view text, char separator, RowBlock& block) {
  std::string_view* const cells = block.cells.data();
  const std::size_t width = block.width();
  Stops stops(text, separator);
  const char* line = text.data();
  const auto ended = [&](std::size_t rows) {
    block.size = rows;
    return static_cast<std::size_t>(line - text.data());
  };
  for (std::size_t row = 0; row < RowBlock::kMostRows; ++row) {
    const char* at = line;
    const char* stop = nullptr;
    for (std::size_t column = 0; column < width; ++column, at = stop + 1) {
      const FoundCell found = next_cell(stops, at, separator);
      stop = found.stop;
      if (stop == nullptr) return ended(row);
      const bool is_last = column + 1 == width;
      if (is_last ? *stop != '\n' && *stop != '\r' : *stop != separator) return ended(row);
      const std::string_view cell = without_padding(found.start, found.end);
      // The tokenizer knows what becomes of blank rows, and of blanks between spaces.
      if (cell.empty() && (column == 0 || separator == ' ')) return ended(row);
      cells[(column * RowBlock::kMostRows) + row] = cell;
    }
    const bool is_crlf = *stop == '\r' && *at == '\n';
    if (is_crlf && stops.next() != at) return ended(row);
    line = is_crlf ? at + 1 : at;
  }
  return ended(RowBlock::kMostRows);
}

}  // namespace eerlab
