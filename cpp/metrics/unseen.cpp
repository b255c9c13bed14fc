#include "metrics/unseen.h"

#include <array>
#include <cmath>

#include "metrics/bins.h"
#include "metrics/over_people.h"

namespace eerlab {

std::vector<ErrorRates> unseen_shares(const Population& population, std::span<const double> scores,
                                      const Curve& curve, std::span<const OperatingPoint> points) {
  std::vector<ErrorRates> shares(points.size());
  if (population.participants.empty()) return shares;
  std::vector<double> edges{-HUGE_VAL};
  for (const OperatingPoint& point : points) {
    if (point.threshold) edges.push_back(curve.orient(*point.threshold));
  }
  std::ranges::sort(edges);

  // Each trial is filed between the thresholds, so that one sweep serves them all.
  const auto count = [&](std::size_t trial) {
    return population.counts.empty() ? 1 : population.counts[trial];
  };
  std::array errors{ErrorsByPerson(population.people), ErrorsByPerson(population.people)};
  std::vector<std::array<std::vector<std::uint32_t>, 2>> trials(edges.size());
  for (std::uint32_t trial = 0; trial < scores.size(); ++trial) {
    if (std::isnan(scores[trial])) continue;
    errors[population.genuine[trial]].add(population.participants[trial], count(trial), 0);
    trials[bin_of(curve.orient(scores[trial]), edges)][population.genuine[trial]].push_back(trial);
  }
  const auto add_errors = [&](std::size_t genuine, std::size_t bin) {
    for (const std::uint32_t trial : trials[bin][genuine])
      errors[genuine].add(population.participants[trial], 0, count(trial));
    return errors[genuine].unseen_share();
  };
  // For a threshold at each edge, and last for reject-all.
  std::vector<ErrorRates> at_edge(edges.size() + 1,
                                  {.far = errors[0].unseen_share(), .frr = errors[1].unseen_share()});
  for (std::size_t bin = 0; bin < edges.size(); ++bin) at_edge[bin + 1].frr = add_errors(1, bin);
  for (std::size_t bin = edges.size(); bin-- > 0;) at_edge[bin].far = add_errors(0, bin);

  for (std::size_t k = 0; k < points.size(); ++k) {
    const std::optional<double> threshold = points[k].threshold;
    shares[k] = at_edge[threshold ? bin_of(curve.orient(*threshold), edges) : edges.size()];
  }
  return shares;
}

}  // namespace eerlab
