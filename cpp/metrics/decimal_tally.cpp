#include "metrics/decimal_tally.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace eerlab {
namespace {

constexpr std::array kScales{1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7};
constexpr double kMostCells = 1 << 22;
constexpr double kLeastMargin = 1 << 19;
constexpr double kLargestCell = 1e15;
constexpr std::size_t kProbes = 512;

}  // namespace

std::optional<DecimalTally> DecimalTally::suited_to(std::span<const double> sample) {
  if (sample.size() < kProbes) return std::nullopt;
  std::vector<double> probes(kProbes);
  for (std::size_t k = 0; k < kProbes; ++k) probes[k] = sample[k * (sample.size() / kProbes)];
  std::ranges::sort(probes);
  // The extremes may be outliers, which go to the ordinary sort.
  const auto middle = std::span(probes).subspan(4, kProbes - 8);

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
  const double first = first_;
  const auto cells = static_cast<double>(counts_.size());
  std::uint32_t* const counts = counts_.data();
  // Cells are found first and counted after, so that many cache misses are in flight at once.
  std::array<std::int32_t, 1024> found{};
  while (!scores.empty()) {
    const auto batch = scores.first(std::min(scores.size(), found.size()));
    scores = scores.subspan(batch.size());
    std::size_t kept = 0;
    for (const double score : batch) {
      const double scaled = std::nearbyint(score * scale);
      const double cell = scaled - first;
      if (cell >= 0 && cell < cells && scaled / scale == score) {
        found[kept++] = static_cast<std::int32_t>(cell);
      } else {
        rest.push_back(score);
      }
    }
    for (std::size_t k = 0; k < kept; ++k) ++counts[found[k]];
  }
}

}  // namespace eerlab
