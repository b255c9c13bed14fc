#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "metrics/curve.h"

namespace eerlab {

inline constexpr std::uint32_t kNobody = std::numeric_limits<std::uint32_t>::max();

/// The two people in a trial. A genuine trial has only the first.
struct Participants {
  std::uint32_t first = kNobody;
  std::uint32_t second = kNobody;
};

/// The trials to resample, as parallel columns that must outlive the resampler.
struct Population {
  std::span<const std::uint8_t> genuine;
  std::span<const Count> counts;               // Empty if each row is one trial.
  std::span<const Participants> participants;  // Empty to resample trials instead of people.
  std::uint32_t people = 0;
};

/// The bootstrap, for every statistic. A draw depends only on the population and its own number, so
/// systems that score the same trials see the same draws, and their differences are paired.
///
/// People are drawn with replacement: a genuine trial counts as often as its person was drawn, and an
/// impostor trial as the product for its two people. Trials are each drawn a Poisson number of times.
class Resampler {
 public:
  /// `scores` holds one for each trial, in the file's own units; NaN leaves the trial out.
  Resampler(const Population& population, std::span<const double> scores, bool higher_is_genuine);

  /// The system as resample `number` sees it. Valid until the next call. A class may be empty.
  const Curve& draw(std::uint32_t number);

  /// How often each trial is in the latest draw.
  [[nodiscard]] std::span<const Count> weights() const { return weights_; }

 private:
  struct Side {
    std::vector<std::uint32_t> trials;  // In the order of the class's entries in `base_`.
    std::vector<Count> weights;
  };

  void weigh_people(std::uint64_t seed);
  void weigh_trials(std::uint64_t seed);

  Population population_;
  Side genuine_;
  Side impostor_;
  Curve base_{{}, true};
  Curve drawn_{{}, true};
  std::vector<Count> weights_;
};

}  // namespace eerlab
