#include "trials/products.h"

#include <gtest/gtest.h>

#include <bit>

#include "support.h"

namespace eerlab::testing {
namespace {

TEST(Products, TheKernelGivesThePlainScoresBitForBit) {
  std::mt19937_64 random(12);
  for (int round = 0; round < 40; ++round) {
    const Metric metric = round % 2 == 0 ? Metric::kCosine : Metric::kEuclidean;
    std::vector vectors(5 + (random() % 20), std::vector<double>(1 + (random() % 40)));
    for (auto& vector : vectors) {
      for (double& value : vector) value = normal(random);
      prepare(vector, metric);
    }
    const Panels panels(vectors);
    const std::size_t size = panels.padded_size();
    std::vector<double> block(size * size);
    panels.score(Panels::kWidth, size - Panels::kWidth, panels, Panels::kWidth, metric, block);
    for (std::size_t a = Panels::kWidth; a < vectors.size(); ++a) {
      for (std::size_t b = Panels::kWidth; b < vectors.size(); ++b)
        ASSERT_EQ(std::bit_cast<std::uint64_t>(block[((a - Panels::kWidth) * size) + b]),
                  std::bit_cast<std::uint64_t>(score_of(vectors[b], vectors[a], metric)));
    }
  }
}

TEST(Products, ACosineIgnoresScaleAndNeedsAFiniteVector) {
  const auto cosine = [](std::vector<double> first) {
    std::vector<double> second{4, 3};
    prepare(first, Metric::kCosine);
    prepare(second, Metric::kCosine);
    return score_of(first, second, Metric::kCosine);
  };
  for (const double scale : {1.0, 1e-200, 1e200}) EXPECT_DOUBLE_EQ(cosine({3 * scale, 4 * scale}), 0.96);
  for (const double value : {0.0, HUGE_VAL, std::nan("")}) EXPECT_TRUE(std::isnan(cosine({value, 0})));
}

}  // namespace
}  // namespace eerlab::testing
