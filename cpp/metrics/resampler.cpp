#include "metrics/resampler.h"

#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "base/words.h"
#include "metrics/bins.h"

namespace eerlab {
namespace {

/// SplitMix64. The standard distributions differ between compilers, so none is used.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) { state_ = next(); }

  std::uint64_t next() { return mixed(state_ += 0x9e3779b97f4a7c15); }
  /// In (0, 1).
  double uniform() { return (static_cast<double>(next() >> 12U) + 0.5) * 0x1p-52; }

 private:
  std::uint64_t state_;
};

Count poisson_quantile(double mean, double share) {
  Count count = 0;
  // NOLINTNEXTLINE(*FloatLoopCounter,*float-loop-counter)
  for (double term = std::exp(-mean), sum = term; sum < share && term > 0; sum += term) {
    term *= mean / static_cast<double>(++count);
  }
  return count;
}

Count poisson(double mean, Random& random) {
  if (mean < 100) return poisson_quantile(mean, random.uniform());
  const double radius = std::sqrt(-2 * std::log(random.uniform()));
  const double normal = radius * std::cos(2 * std::numbers::pi * random.uniform());
  return static_cast<Count>(std::max(0.0, std::round(mean + (normal * std::sqrt(mean)))));
}

constexpr std::size_t kQuantiles = 1 << 12;

const std::array<std::uint8_t, kQuantiles>& unit_poisson_table() {
  static const auto table = [] {
    std::array<std::uint8_t, kQuantiles> quantiles{};
    for (std::size_t k = 0; k < kQuantiles; ++k) {
      quantiles[k] =
          static_cast<std::uint8_t>(poisson_quantile(1, (static_cast<double>(k) + 0.5) / kQuantiles));
    }
    return quantiles;
  }();
  return table;
}

Curve curve_of_edges(std::vector<double> edges, bool higher_is_genuine) {
  SortedScores scores = SortedScores::one_entry_each(std::move(edges));
  if (!higher_is_genuine) scores.negate();
  return {{.genuine = scores, .impostor = scores}, higher_is_genuine};
}

}  // namespace

std::vector<std::uint32_t> draw_people(std::uint32_t people, std::uint32_t number) {
  Random random(number);
  std::vector<std::uint32_t> drawn(people);
  for (std::uint32_t k = 0; k < people; ++k) ++drawn[((random.next() >> 32U) * people) >> 32U];
  return drawn;
}

Resampler::Resampler(const Population& population, std::span<const double> scores, bool higher_is_genuine,
                     const std::vector<double>& edges)
    : population_(population),
      base_(curve_of_edges(edges, higher_is_genuine)),
      cell_of_trial_(scores.size()),
      sums_((2 * edges.size()) + 1) {
  for (std::size_t trial = 0; trial < scores.size(); ++trial) {
    const std::size_t cell =
        (population.genuine[trial] * edges.size()) + bin_of(base_.orient(scores[trial]), edges);
    cell_of_trial_[trial] = static_cast<std::uint32_t>(std::isnan(scores[trial]) ? sums_.size() - 1 : cell);
  }
  if (!population.participants.empty() && population.counts.empty() &&
      population.people <= PeopleLanes::kMostPeople)
    lanes_.emplace(population.participants, population.people, cell_of_trial_, sums_.size());
}

std::span<const Count> Resampler::weigh_people(std::uint32_t number) {
  const std::vector<std::uint32_t> drawn = draw_people(population_.people, number);
  const auto times = [&drawn](std::uint32_t person) -> Count {
    return person == kNobody ? 1 : drawn[person];
  };
  std::ranges::fill(sums_, 0);
  for (std::size_t trial = 0; trial < cell_of_trial_.size(); ++trial) {
    const auto [first, second] = population_.participants[trial];
    sums_[cell_of_trial_[trial]] +=
        times(first) * times(second) * (population_.counts.empty() ? 1 : population_.counts[trial]);
  }
  return sums_;
}

std::span<const Count> Resampler::weigh_people(PeopleLanes& lanes, std::uint32_t number) {
  const std::uint32_t first = number - (number % PeopleLanes::kLanes);
  if (std::exchange(first_in_lanes_, first) != first) {
    for (std::uint32_t lane = 0; lane < PeopleLanes::kLanes; ++lane)
      lanes.set_lane(lane, draw_people(population_.people, first + lane));
    lanes.add_up();
  }
  return lanes.sums(number - first);
}

std::span<const Count> Resampler::weigh_trials(std::uint32_t number) {
  Random random(number);
  std::ranges::fill(sums_, 0);
  if (population_.counts.empty()) {
    const auto& table = unit_poisson_table();
    for (const std::uint32_t cell : cell_of_trial_) sums_[cell] += table[random.next() % kQuantiles];
    return sums_;
  }
  for (std::size_t trial = 0; trial < cell_of_trial_.size(); ++trial)
    sums_[cell_of_trial_[trial]] += poisson(static_cast<double>(population_.counts[trial]), random);
  return sums_;
}

const Curve& Resampler::draw(std::uint32_t number) {
  std::span<const Count> sums;
  if (lanes_) {
    sums = weigh_people(*lanes_, number);
  } else {
    sums = population_.participants.empty() ? weigh_trials(number) : weigh_people(number);
  }
  const std::size_t bins = base_.genuine().size();
  drawn_.assign_reweighted(base_, sums.subspan(bins, bins), sums.first(bins));
  return drawn_;
}

}  // namespace eerlab
