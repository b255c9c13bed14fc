#pragma once

// Fast paths for lines with no quotes, padding or surprises. Each stops at the first line it is not sure
// of and leaves that to the tokenizer, and gives bit for bit what the tokenizer would.

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "rows/dialect.h"
#include "rows/row.h"

namespace eerlab {

/// Up to 16 bytes, compared in two steps.
class ShortText {
 public:
  ShortText() = default;
  /// Never matches if `text` is too long.
  explicit ShortText(std::string_view text);

  /// Reads 16 bytes.
  [[nodiscard]] bool is_at(const char* bytes) const;
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  std::array<std::uint64_t, 2> words_{1, 1};
  std::array<std::uint64_t, 2> masks_{};
  std::size_t size_ = 0;
};

/// Reads lines of one score and, on either side of it, one label or nothing.
class PlainScores {
 public:
  PlainScores(const Dialect& dialect, bool label_first);

  /// From now on, takes lines with this label. An empty one stands for lines with a score alone.
  void learn(bool genuine, std::string_view label);

  /// Stops early when a class's scores fill the buffer.
  [[nodiscard]] Taken read(std::string_view text);
  /// What the last `read` found.
  [[nodiscard]] std::span<const double> scores(bool genuine) const {
    return std::span(scores_[genuine ? 1 : 0]).first(found_[genuine ? 1 : 0]);
  }

 private:
  static constexpr std::size_t kBatch = 4096;

  template <bool LabelFirst>
  [[nodiscard]] Taken read_lines(std::string_view text);

  char separator_;
  std::string_view line_end_;
  bool label_first_;
  std::array<ShortText, 2> labels_;  // With the separator, and the line end if they come last.
  std::array<std::array<double, kBatch>, 2> scores_{};
  std::array<std::size_t, 2> found_{};
};

/// Reads a line's remaining cells, which must be exactly as many numbers as `scores` holds.
/// Returns the bytes used with the line end, or zero.
[[nodiscard]] std::size_t read_plain_numbers(std::string_view text, char separator, std::span<double> scores);

/// Reads cells of a `RowBlock`, with decimal points. A cell that is not just a number becomes NaN.
void read_plain_cells(std::span<const std::string_view> cells, std::span<double> numbers);

}  // namespace eerlab
