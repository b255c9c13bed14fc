#pragma once

// From a statistic's resampled values to 95% confidence.
//
// The plain middle 95% covers too seldom. A sample that misses the few people who make most errors has both
// a low rate and a narrow spread, a minimum such as minDCF is biased low, and few people understate any
// spread. `docs/evaluation.md` has the coverage that these rules reach.

#include <optional>
#include <vector>

#include "metrics/binomial.h"

namespace eerlab {

struct Level {
  double tail;
  double z;
};
inline constexpr Level kTwoSided{.tail = 0.025, .z = 1.959963984540054};
inline constexpr Level kOneSided{.tail = 0.05, .z = 1.644853626951472};

/// `confidence` is from one half to just under 1.
[[nodiscard]] Level one_sided(double confidence);

/// One statistic's value in each resample. NaN where a class was not drawn.
using Samples = std::vector<double>;

class Confidence {
 public:
  /// `units` is the number of independent things that were resampled: people, or the smaller class's trials.
  explicit Confidence(Count units) : units_(units) {}

  /// For a rate of errors. In log-odds, it reaches at least as far above `estimate` as below.
  [[nodiscard]] Interval of_error_rate(double estimate, const Samples& samples) const;

  /// For a difference of two rates.
  [[nodiscard]] Interval of_difference(double estimate, const Samples& samples) const;

 private:
  /// How much further than the normal quantile `z` to reach, as Student's t does.
  [[nodiscard]] double stretch(double z) const;

  Count units_;
};

}  // namespace eerlab
