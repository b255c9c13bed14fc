#include "metrics/ranks.h"

#include <algorithm>
#include <cmath>

#include "metrics/curve.h"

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

}  // namespace

std::optional<Ranks> ranks(const NamedTrials& trials, bool higher_is_genuine) {
  const std::size_t size = trials.scores.size();
  if (size == 0) return std::nullopt;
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
  for (std::size_t k = 0; k < size; ++k) {
    const std::size_t probe = probes.of_name[trials.probes[k]];
    if (trials.genuine[k] == 0 && sign * trials.scores[k] >= best_genuine[probe]) ++ahead[probe];
  }

  Ranks result{.gallery = models.size};
  std::vector<Count> at_rank(std::min<std::size_t>(models.size, kDeepestRank));
  for (std::size_t probe = 0; probe < probes.size; ++probe) {
    if (std::isnan(best_genuine[probe])) continue;
    ++result.probes;
    if (ahead[probe] < at_rank.size()) ++at_rank[ahead[probe]];
  }
  Count found = 0;
  for (const Count count : at_rank) result.rates.push_back(quotient(found += count, result.probes));
  return result;
}

}  // namespace eerlab
