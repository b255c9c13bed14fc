#include "trials/products.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace eerlab {
namespace {

using Two = double __attribute__((vector_size(16)));
constexpr std::size_t kWidth = Panels::kWidth;

template <Metric Kind, class Value>
[[gnu::always_inline]] inline Value term(Value a, Value b) {
  if constexpr (Kind == Metric::kEuclidean) {
    return (a - b) * (a - b);
  } else {
    return a * b;
  }
}

[[gnu::always_inline]] inline Two two_at(const double* values) {
  Two two{};
  std::memcpy(&two, values, sizeof two);
  return two;
}

template <Metric Kind>
void score_panels(const double* rows, const double* columns, std::size_t dimensions, double* out,
                  std::size_t stride) {
  std::array<std::array<Two, 2>, kWidth> sums{};
  for (const double* const end = rows + (kWidth * dimensions); rows != end;
       rows += kWidth, columns += kWidth) {
    const Two left = two_at(columns);
    const Two right = two_at(columns + 2);
    for (std::size_t row = 0; row < kWidth; ++row) {
      const Two value{rows[row], rows[row]};
      sums[row][0] += term<Kind>(value, left);
      sums[row][1] += term<Kind>(value, right);
    }
  }
  for (std::size_t row = 0; row < kWidth; ++row) {
    for (std::size_t column = 0; column < kWidth; ++column) {
      const double sum = sums[row][column / 2][column % 2];
      out[(row * stride) + column] = Kind == Metric::kEuclidean ? std::sqrt(sum) : sum;
    }
  }
}

}  // namespace

void prepare(std::span<double> vector, Metric metric) {
  if (metric == Metric::kGiven) return;
  double largest = 0;
  for (const double value : vector)
    largest = std::isfinite(value) ? std::max(largest, std::abs(value)) : HUGE_VAL;
  if (largest == 0 || std::isinf(largest)) std::ranges::fill(vector, std::nan(""));
  if (metric != Metric::kCosine || std::isnan(vector.front())) return;
  // A power of two changes no digit, and keeps the squares from overflowing.
  const int exponent = std::ilogb(largest);
  for (double& value : vector) value = std::scalbn(value, -exponent);
  const double norm = std::sqrt(score_of(vector, vector, metric));
  for (double& value : vector) value /= norm;
}

double score_of(std::span<const double> first, std::span<const double> second, Metric metric) {
  double sum = 0;
  for (std::size_t k = 0; k < first.size(); ++k)
    sum += metric == Metric::kEuclidean ? term<Metric::kEuclidean>(first[k], second[k])
                                        : term<Metric::kCosine>(first[k], second[k]);
  return metric == Metric::kEuclidean ? std::sqrt(sum) : sum;
}

Panels::Panels(std::span<const std::vector<double>> vectors)
    : dimensions_(vectors.front().size()),
      padded_size_(whole_panels(vectors.size())),
      values_(padded_size_ * dimensions_) {
  for (std::size_t index = 0; index < vectors.size(); ++index) {
    double* const lane = &values_[(index / kWidth * kWidth * dimensions_) + (index % kWidth)];
    for (std::size_t k = 0; k < dimensions_; ++k) lane[k * kWidth] = vectors[index][k];
  }
}

void Panels::score(std::size_t first, std::size_t rows, const Panels& others, std::size_t from, Metric metric,
                   std::span<double> out) const {
  const auto kernel =
      metric == Metric::kEuclidean ? score_panels<Metric::kEuclidean> : score_panels<Metric::kCosine>;
  // A panel of the others stays in the first cache while the rows, which fit the second, go by.
  for (std::size_t column = from; column < others.padded_size_; column += kWidth) {
    for (std::size_t row = 0; row < rows; row += kWidth)
      kernel(&values_[(first + row) * dimensions_], &others.values_[column * dimensions_], dimensions_,
             &out[(row * others.padded_size_) + column], others.padded_size_);
  }
}

}  // namespace eerlab
