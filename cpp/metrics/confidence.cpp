#include "metrics/confidence.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace eerlab {
namespace {

/// What is left after each tail is cut off, widened to hold `estimate`. Rounds outwards.
std::optional<Interval> middle_of(Samples samples, Level level, double estimate) {
  std::erase_if(samples, [](double value) { return std::isnan(value); });
  if (samples.empty()) return std::nullopt;
  std::ranges::sort(samples);
  const auto cut = static_cast<std::size_t>(level.tail * static_cast<double>(samples.size() - 1));
  return Interval{.low = std::min(estimate, samples[cut]),
                  .high = std::max(estimate, samples[samples.size() - 1 - cut])};
}

}  // namespace

Level one_sided(double confidence) {
  // In doubles 1 − 0.95 is not 0.05, and the usual level must give the same figures by every route.
  if (confidence == 1 - kOneSided.tail) return kOneSided;
  const double tail = 1 - confidence;
  double low = 0;
  double high = 10;
  while (high - low > 1e-14) {
    const double middle = (low + high) / 2;
    (std::erfc(middle / std::numbers::sqrt2) / 2 > tail ? low : high) = middle;
  }
  return {.tail = tail, .z = high};
}

double Confidence::stretch(double z) const {
  const double freedom = std::max(1.0, static_cast<double>(units_) - 1);
  // The Cornish–Fisher series for t / z.
  const double square = z * z;
  const double first = (square + 1) / 4;
  const double second = ((((5 * square) + 16) * square) + 3) / 96;
  const double third = ((((((3 * square) + 19) * square) + 17) * square) - 15) / 384;
  return std::sqrt((freedom + 1) / freedom) *
         (1 + ((first + ((second + (third / freedom)) / freedom)) / freedom));
}

Interval Confidence::of_error_rate(double estimate, const Samples& samples) const {
  const Interval middle = middle_of(samples, kTwoSided, estimate).value_or(Interval{.low = 0, .high = 1});
  // Keeps a resample with no errors at a finite distance: its mirror image is about six times the estimate.
  const double offset = std::min(estimate, 1 - estimate) / 4;
  if (offset <= 0) return middle;
  const auto log_odds = [offset](double rate) { return std::log((rate + offset) / (1 - rate + offset)); };
  const auto rate_at = [offset](double odds) {
    return ((1 + (2 * offset)) / (1 + std::exp(-odds))) - offset;
  };

  const double centre = log_odds(estimate);
  const double below = centre - log_odds(middle.low);
  const double above = std::max(below, log_odds(middle.high) - centre);
  const double factor = stretch(kTwoSided.z);
  return {.low = std::max(0.0, std::min(middle.low, rate_at(centre - (factor * below)))),
          .high = std::min(1.0, std::max(middle.high, rate_at(centre + (factor * above))))};
}

Interval Confidence::of_difference(double estimate, const Samples& samples) const {
  const Interval middle = middle_of(samples, kTwoSided, estimate).value_or(Interval{.low = -1, .high = 1});
  const double factor = stretch(kTwoSided.z);
  return {.low = std::max(-1.0, estimate - (factor * (estimate - middle.low))),
          .high = std::min(1.0, estimate + (factor * (middle.high - estimate)))};
}

}  // namespace eerlab
