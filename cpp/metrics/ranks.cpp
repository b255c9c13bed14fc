#include "metrics/ranks.h"

#include <algorithm>
#include <cmath>

#include "metrics/figures.h"
#include "metrics/rates.h"
#include "metrics/score_pile.h"

#include "base/blocks.h"

namespace eerlab {
namespace {

constexpr std::size_t kDeepestRank = 1000;

/// Renumbers the names that occur as 0, 1, 2, ...
struct Numbering {
  std::vector<std::uint32_t> of_name;
  std::uint32_t size = 0;

  explicit Numbering(std::span<const std::uint32_t> names) : of_name(std::ranges::max(names) + 1) {
    for (const std::uint32_t name : names) of_name[name] = 1;
    for (std::uint32_t& number : of_name) number = number != 0 ? size++ : 0;
  }
};

/// How many trials have the first trial's name on this side.
Count trials_of_first(std::span<const std::uint32_t> names) {
  Count trials = 0;
  all_blocks(names.size(), [&](std::size_t first, std::size_t end) {
    trials += static_cast<Count>(std::ranges::count(names.subspan(first, end - first), names.front()));
    return true;
  });
  return trials;
}

}  // namespace

std::optional<Ranks> ranks(const NamedTrials& trials, bool higher_is_genuine) {
  const std::size_t size = trials.scores.size();
  // Most lists show at once that not every probe meets every model.
  if (size == 0 || trials_of_first(trials.probes) * trials_of_first(trials.models) != size)
    return std::nullopt;
  const Numbering probes(trials.probes);
  const Numbering models(trials.models);
  if (models.size < 2 || Count{probes.size} * models.size != size) return std::nullopt;

  const double sign = higher_is_genuine ? 1 : -1;
  std::vector<bool> met(size);
  std::vector<double> best_genuine(probes.size, std::nan(""));
  for (std::size_t k = 0; k < size; ++k) {
    const std::size_t probe = probes.of_name[trials.probes[k]];
    const std::size_t cell = (probe * models.size) + models.of_name[trials.models[k]];
    if (met[cell] || std::isnan(trials.scores[k])) return std::nullopt;
    met[cell] = true;
    if (trials.genuine[k] != 0) best_genuine[probe] = std::fmax(best_genuine[probe], sign * trials.scores[k]);
  }

  std::vector<std::uint32_t> ahead(probes.size);
  std::vector<double> best(probes.size, std::nan(""));
  for (std::size_t k = 0; k < size; ++k) {
    const std::size_t probe = probes.of_name[trials.probes[k]];
    if (trials.genuine[k] == 0 && sign * trials.scores[k] >= best_genuine[probe]) ++ahead[probe];
    if (!(best[probe] >= sign * trials.scores[k])) best[probe] = sign * trials.scores[k];
  }

  Ranks result{.gallery = models.size};
  std::vector<Count> at_rank(std::min<std::size_t>(models.size, kDeepestRank));
  ScorePile found_first;
  ScorePile without_mate;
  for (std::size_t probe = 0; probe < probes.size; ++probe) {
    const bool has_mate = !std::isnan(best_genuine[probe]);
    if (ahead[probe] == 0) (has_mate ? found_first : without_mate).add(sign * best[probe]);
    if (!has_mate) continue;
    ++result.probes;
    if (ahead[probe] < at_rank.size()) ++at_rank[ahead[probe]];
  }
  Count found = 0;
  for (const Count count : at_rank) result.rates.push_back(quotient(found += count, result.probes));
  result.searches =
      Curve({.genuine = std::move(found_first).sorted(), .impostor = std::move(without_mate).sorted()},
            higher_is_genuine);
  return result;
}

std::optional<OpenSet> open_set(const Ranks& ranks) {
  const Totals totals = ranks.searches.totals();
  if (totals.impostor == 0) return std::nullopt;
  const auto best_within = [&](Count false_accepts) {
    OperatingPoint point =
        totals.genuine == 0 ? OperatingPoint{} : best_within_false_accepts(ranks.searches, false_accepts);
    point.false_rejects += ranks.probes - totals.genuine;
    return point;
  };
  OpenSet result{.mated = ranks.probes, .non_mated = totals.impostor};
  for (Count one_in = 10; one_in <= 100 || one_in <= totals.impostor; one_in *= 10) {
    result.targets.push_back(quotient(1, one_in));
    result.best.push_back(best_within(false_accepts_within(result.targets.back(), totals.impostor)));
  }
  for (Count most = 0;; most += 1 + (most / 34)) {
    const OperatingPoint point = best_within(most);
    if (result.curve.empty() || point != result.curve.back()) result.curve.push_back(point);
    if (most >= totals.impostor) return result;
  }
}

OpenSetRates open_set_rates(const OpenSet& counts) {
  const auto rates_at = [&](const OperatingPoint& point) {
    const Count found = counts.mated - point.false_rejects;
    return OpenSetPoint{.threshold = point.threshold,
                        .false_positives = point.false_accepts,
                        .fpir = quotient(point.false_accepts, counts.non_mated),
                        .found = found,
                        .tpir = quotient(found, counts.mated)};
  };
  OpenSetRates result{.mated = counts.mated, .non_mated = counts.non_mated};
  for (std::size_t k = 0; k < counts.targets.size(); ++k) {
    const double target = counts.targets[k];
    result.at_fpir.push_back({rates_at(counts.best[k]), target, is_measurable(target, counts.non_mated),
                              is_rough(counts.best[k])});
  }
  for (const OperatingPoint& point : counts.curve) result.curve.push_back(rates_at(point));
  return result;
}

}  // namespace eerlab
