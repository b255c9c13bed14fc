#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "metrics/curve.h"
#include "metrics/people_lanes.h"

namespace eerlab {

/// The trials to resample, as parallel columns that must outlive the resampler.
struct Population {
  std::span<const std::uint8_t> genuine;
  std::span<const Count> counts;               // Empty if each row is one trial.
  std::span<const Participants> participants;  // Empty to resample trials instead of people.
  std::uint32_t people = 0;
};

/// How often resample `number` draws each person.
[[nodiscard]] std::vector<std::uint32_t> draw_people(std::uint32_t people, std::uint32_t number);

/// The bootstrap, for every statistic. A draw depends only on the population and its own number, so
/// systems that score the same trials see the same draws, and their differences are paired.
///
/// People are drawn with replacement: a genuine trial counts as often as its person was drawn, and an
/// impostor trial as the product for its two people. Trials are each drawn a Poisson number of times.
class Resampler {
 public:
  /// `scores` holds one for each trial, in the file's own units; NaN leaves the trial out. `edges` are
  /// oriented, as `bin_edges` gives them.
  Resampler(const Population& population, std::span<const double> scores, bool higher_is_genuine,
            const std::vector<double>& edges);

  /// The system as resample `number` sees it, with each score at its bin's edge. Valid until the next call.
  /// A class may be empty.
  const Curve& draw(std::uint32_t number);

 private:
  [[nodiscard]] std::span<const Count> weigh_people(std::uint32_t number);
  [[nodiscard]] std::span<const Count> weigh_people(PeopleLanes& lanes, std::uint32_t number);
  [[nodiscard]] std::span<const Count> weigh_trials(std::uint32_t number);

  Population population_;
  Curve base_;
  Curve drawn_{{}, true};
  /// The cells are the impostors' bins, the genuine bins, and one for trials that are left out.
  std::vector<std::uint32_t> cell_of_trial_;
  std::vector<Count> sums_;
  std::optional<PeopleLanes> lanes_;
  std::optional<std::uint32_t> first_in_lanes_;
};

}  // namespace eerlab
