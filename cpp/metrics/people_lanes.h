#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "metrics/sorted_scores.h"

namespace eerlab {

inline constexpr std::uint32_t kNobody = std::numeric_limits<std::uint32_t>::max();

/// The two people in a trial. A genuine trial has only the first.
struct Participants {
  std::uint32_t first = kNobody;
  std::uint32_t second = kNobody;
};

/// Fast path: adds up the weights of many resamples of people in one pass over the trials, one in each lane
/// of the processor's vectors.
class PeopleLanes {
 public:
  static constexpr std::uint32_t kLanes = 32;
  /// Each takes 64 bytes.
  static constexpr std::uint32_t kMostPeople = 1U << 20U;

  /// `cell_of_trial` says to which of `cells` sums each trial's weight is added.
  PeopleLanes(std::span<const Participants> participants, std::uint32_t people,
              std::span<const std::uint32_t> cell_of_trial, std::size_t cells);

  /// How often one resample draws each person, which must be less than 256 times.
  void set_lane(std::uint32_t lane, std::span<const std::uint32_t> drawn);
  void add_up();
  [[nodiscard]] std::span<const Count> sums(std::uint32_t lane) const {
    return std::span(sums_).subspan(lane * ends_.size(), ends_.size());
  }

 private:
  using Lanes = std::uint16_t __attribute__((vector_size(2 * kLanes)));

  std::vector<Participants> trials_;  // Cell by cell.
  std::vector<std::uint32_t> ends_;   // Of each cell's trials.
  std::vector<Lanes> drawn_;          // For each person, and last for nobody, who counts once.
  std::uint32_t most_drawn_ = 1;
  std::vector<Count> sums_;
};

}  // namespace eerlab
