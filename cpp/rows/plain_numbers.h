#pragma once

#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "rows/row.h"

namespace eerlab {

/// Fast path: parts the rows of a binary file into the two classes, many at a time. It stops at the first row
/// with no score or with a label that it has not learnt.
class PlainNumbers {
 public:
  /// With no `label`, all rows are of one class.
  PlainNumbers(std::size_t width, std::size_t score, Column label)
      : width_(width), score_(score), label_(label) {}

  /// From now on, takes rows with this one's label.
  void learn(bool genuine, std::span<const double> row) {
    labels_[genuine ? 1 : 0] = label_ ? row[*label_] : 0;
  }

  /// How many rows it took from the start of `numbers`.
  [[nodiscard]] std::size_t read(std::span<const double> numbers);
  /// What the last `read` found.
  [[nodiscard]] std::span<const double> scores(bool genuine) const {
    return std::span(scores_[genuine ? 1 : 0]).first(found_[genuine ? 1 : 0]);
  }

 private:
  std::size_t width_;
  std::size_t score_;
  Column label_;
  std::array<double, 2> labels_{std::nan(""), std::nan("")};
  std::array<std::vector<double>, 2> scores_;
  std::array<std::size_t, 2> found_{};
};

}  // namespace eerlab
