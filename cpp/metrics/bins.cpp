#include "metrics/bins.h"

#include <cmath>

namespace eerlab {
namespace {

/// The first score of this class that a bin from `edge` up has no room for, if there is one.
std::optional<double> first_too_many(const SortedScores& scores, double edge, double share_of_noise) {
  const Count below = scores.trials_below(edge);
  const auto errors = static_cast<double>(std::min(below, scores.total() - below));
  const Count rank = below + static_cast<Count>(share_of_noise * std::sqrt(errors));
  return rank < scores.total() ? std::optional(scores.at_rank(rank)) : std::nullopt;
}

}  // namespace

std::vector<double> bin_edges(const Curve& curve, double share_of_noise) {
  std::vector<double> edges{std::min(curve.genuine().value(0), curve.impostor().value(0))};
  while (true) {
    const double edge = edges.back();
    const auto genuine = first_too_many(curve.genuine(), edge, share_of_noise);
    const auto impostor = first_too_many(curve.impostor(), edge, share_of_noise);
    if (!genuine || !impostor) return edges;
    if (const double next = std::max(*genuine, *impostor); next > edge) {
      edges.push_back(next);
      continue;
    }
    // A tie that overflows in both classes is a bin by itself.
    const std::optional<double> next = curve.stricter_than(curve.orient(edge)).threshold;
    if (!next) return edges;
    edges.push_back(curve.orient(*next));
  }
}

}  // namespace eerlab
