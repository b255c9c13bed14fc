#include "metrics/decimal_tally.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "base/rounder.h"

namespace eerlab {
namespace {

constexpr std::array kScales{1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7};
constexpr double kMostCells = 1 << 22;
constexpr double kLeastMargin = 1 << 19;
constexpr double kLargestCell = 1e15;
constexpr std::size_t kSampleSize = 512;

}  // namespace

std::optional<DecimalTally> DecimalTally::suited_to(std::span<const double> sample) {
  if (sample.size() < kSampleSize) return std::nullopt;
  std::vector<double> probes(kSampleSize);
  for (std::size_t k = 0; k < kSampleSize; ++k) probes[k] = sample[k * (sample.size() / kSampleSize)];
  std::ranges::sort(probes);
  // The extremes may be outliers, which go to the ordinary sort.
  const auto middle = std::span(probes).subspan(4, kSampleSize - 8);

  for (const double scale : kScales) {
    const auto has_cell = [scale](double score) { return std::nearbyint(score * scale) / scale == score; };
    if (!std::ranges::all_of(middle, has_cell)) continue;
    const double low = std::nearbyint(middle.front() * scale);
    const double high = std::nearbyint(middle.back() * scale);
    if (std::max(-low, high) > kLargestCell || high - low > kMostCells) return std::nullopt;
    const double margin = std::max(kLeastMargin, std::floor((high - low) / 2));
    return DecimalTally(scale, low - margin, static_cast<std::size_t>(high - low + (2 * margin)));
  }
  return std::nullopt;
}

void DecimalTally::add(std::span<const double> scores, std::vector<double>& rest) {
  const double scale = scale_;
  const auto first = std::bit_cast<std::uint64_t>(first_ + kRounder);
  const std::uint64_t no_cell = counts_.size() - 1;
  std::uint32_t* const counts = counts_.data();
  std::array<std::uint32_t, 1024> cells{};
  while (!scores.empty()) {
    const auto batch = scores.first(std::min(scores.size(), cells.size()));
    scores = scores.subspan(batch.size());
    // Cells are found first and counted after, with no branch, so that many cache misses are in flight at
    // once.
    for (std::size_t k = 0; k < batch.size(); ++k) {
      const double rounded = (batch[k] * scale) + kRounder;
      const std::uint64_t inexact = (rounded - kRounder) / scale == batch[k] ? 0 : ~std::uint64_t{0};
      cells[k] = static_cast<std::uint32_t>(
          std::min((std::bit_cast<std::uint64_t>(rounded) - first) | inexact, no_cell));
    }
    for (std::size_t k = 0; k < batch.size(); ++k) ++counts[cells[k]];
    if (std::exchange(counts_.back(), 0) == 0) continue;
    for (std::size_t k = 0; k < batch.size(); ++k) {
      if (cells[k] == no_cell) rest.push_back(batch[k]);
    }
  }
}

}  // namespace eerlab
