#pragma once

// Scores between vectors. Each is summed in one order, so equal pairs tie wherever they stand.

#include <span>
#include <vector>

#include "layout/layout.h"

namespace eerlab {

/// Scales a vector so that `score_of` needs no norms. One with no score, being zero under the cosine or not
/// finite, becomes NaN.
void prepare(std::span<double> vector, Metric metric);

/// The plain twin of `Panels::score`, for two prepared vectors.
[[nodiscard]] double score_of(std::span<const double> first, std::span<const double> second, Metric metric);

/// Fast path: prepared vectors, interleaved four at a time so that sixteen sums stay in registers.
class Panels {
 public:
  static constexpr std::size_t kWidth = 4;

  explicit Panels(std::span<const std::vector<double>> vectors);

  /// The vectors, rounded up to whole panels.
  [[nodiscard]] std::size_t padded_size() const { return padded_size_; }

  /// Writes the score of vector `first + r` against `others`' vector `c` to `out[r * others.padded_size() +
  /// c]`, for each `r` below `rows` and each `c` from `from` on. All three are multiples of the width.
  void score(std::size_t first, std::size_t rows, const Panels& others, std::size_t from, Metric metric,
             std::span<double> out) const;

 private:
  static constexpr std::size_t whole_panels(std::size_t vectors) {
    return (vectors + kWidth - 1) / kWidth * kWidth;
  }

  std::size_t dimensions_;
  std::size_t padded_size_;
  std::vector<double> values_;
};

}  // namespace eerlab
