#include "metrics/resampler.h"

#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace eerlab {
namespace {

/// SplitMix64. The standard distributions differ between compilers, so none is used.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) { state_ = next(); }

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
  }
  /// In (0, 1).
  double uniform() { return (static_cast<double>(next() >> 12U) + 0.5) * 0x1p-52; }

 private:
  std::uint64_t state_;
};

Count poisson_quantile(double mean, double share) {
  Count count = 0;
  for (double term = std::exp(-mean), sum = term; sum < share && term > 0;
       sum += term) {  // NOLINT(*FloatLoopCounter)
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

}  // namespace

Resampler::Resampler(const Population& population, std::span<const double> scores, bool higher_is_genuine)
    : population_(population), weights_(scores.size()) {
  for (std::uint32_t trial = 0; trial < scores.size(); ++trial) {
    if (!std::isnan(scores[trial]))
      (population.genuine[trial] != 0 ? genuine_ : impostor_).trials.push_back(trial);
  }
  const double sign = higher_is_genuine ? 1 : -1;
  const auto prepare = [&](Side& side) {
    std::ranges::sort(side.trials, {}, [&](std::uint32_t trial) { return sign * scores[trial]; });
    side.weights.resize(side.trials.size());
    std::vector<double> values;
    values.reserve(side.trials.size());
    for (const std::uint32_t trial : side.trials) values.push_back(scores[trial]);
    return SortedScores::one_entry_each(std::move(values));
  };
  base_ = Curve({.genuine = prepare(genuine_), .impostor = prepare(impostor_)}, higher_is_genuine);
}

void Resampler::weigh_people(std::uint64_t seed) {
  Random random(seed);
  std::vector<Count> drawn(population_.people);
  for (std::uint32_t k = 0; k < population_.people; ++k)
    ++drawn[((random.next() >> 32U) * population_.people) >> 32U];
  const auto times = [&drawn](std::uint32_t person) { return person == kNobody ? 1 : drawn[person]; };
  for (std::size_t trial = 0; trial < weights_.size(); ++trial) {
    const auto [first, second] = population_.participants[trial];
    weights_[trial] =
        times(first) * times(second) * (population_.counts.empty() ? 1 : population_.counts[trial]);
  }
}

void Resampler::weigh_trials(std::uint64_t seed) {
  Random random(seed);
  if (population_.counts.empty()) {
    const auto& table = unit_poisson_table();
    for (Count& weight : weights_) weight = table[random.next() % kQuantiles];
    return;
  }
  for (std::size_t trial = 0; trial < weights_.size(); ++trial) {
    weights_[trial] = poisson(static_cast<double>(population_.counts[trial]), random);
  }
}

const Curve& Resampler::draw(std::uint32_t number) {
  if (population_.participants.empty()) {
    weigh_trials(number);
  } else {
    weigh_people(number);
  }
  for (Side* side : {&genuine_, &impostor_}) {
    std::ranges::transform(side->trials, side->weights.begin(),
                           [this](std::uint32_t trial) { return weights_[trial]; });
  }
  drawn_.assign_reweighted(base_, genuine_.weights, impostor_.weights);
  return drawn_;
}

}  // namespace eerlab
