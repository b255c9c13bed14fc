#include "metrics/people_lanes.h"

#include <algorithm>
#include <numeric>

namespace eerlab {

PeopleLanes::PeopleLanes(std::span<const Participants> participants, std::uint32_t people,
                         std::span<const std::uint32_t> cell_of_trial, std::size_t cells)
    : trials_(participants.size()), ends_(cells), drawn_(people + 1, Lanes{} + 1), sums_(kLanes * cells) {
  for (const std::uint32_t cell : cell_of_trial) ++ends_[cell];
  std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), std::uint32_t{0});
  for (std::size_t trial = 0; trial < participants.size(); ++trial) {
    trials_[ends_[cell_of_trial[trial]]++] = {.first = std::min(participants[trial].first, people),
                                              .second = std::min(participants[trial].second, people)};
  }
}

void PeopleLanes::set_lane(std::uint32_t lane, std::span<const std::uint32_t> drawn) {
  for (std::size_t person = 0; person < drawn.size(); ++person) {
    drawn_[person][lane] = static_cast<std::uint16_t>(drawn[person]);
    most_drawn_ = std::max(most_drawn_, drawn[person]);
  }
}

void PeopleLanes::add_up() {
  std::ranges::fill(sums_, 0);
  const std::uint32_t trials_that_fit = std::max(1U, UINT16_MAX / (most_drawn_ * most_drawn_));
  const Lanes* const drawn = drawn_.data();
  const Participants* const trials = trials_.data();
  const std::size_t cells = ends_.size();
  std::uint32_t trial = 0;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    while (trial < ends_[cell]) {
      Lanes sum{};
      for (const std::uint32_t end = std::min(ends_[cell], trial + trials_that_fit); trial < end; ++trial)
        sum += drawn[trials[trial].first] * drawn[trials[trial].second];
      for (std::uint32_t lane = 0; lane < kLanes; ++lane) sums_[(lane * cells) + cell] += sum[lane];
    }
  }
}

}  // namespace eerlab
