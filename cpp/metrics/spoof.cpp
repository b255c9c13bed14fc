#include "metrics/spoof.h"

#include "metrics/costs.h"
#include "metrics/figures.h"
#include "metrics/score_pile.h"

namespace eerlab {
namespace {

SortedScores in_own_units(const Curve& curve, SortedScores oriented) {
  if (!curve.higher_is_genuine()) oriented.negate();
  return oriented;
}

}  // namespace

Curve genuine_against(const Curve& system, SortedScores others) {
  return {{.genuine = in_own_units(system, system.genuine()), .impostor = std::move(others)},
          system.higher_is_genuine()};
}

Curve against_impostors(const Curve& system, SortedScores others) {
  return {{.genuine = std::move(others), .impostor = in_own_units(system, system.impostor())},
          system.higher_is_genuine()};
}

double sasv_eer(const Curve& system, const Curve& spoof) {
  ScorePile both;
  for (const SortedScores* scores : {&system.impostor(), &spoof.impostor()}) {
    for (std::size_t k = 0; k < scores->size(); ++k) both.add(scores->value(k), scores->weight(k));
  }
  return eer(Curve({.genuine = system.genuine(), .impostor = std::move(both).sorted()}, true));
}

double min_a_dcf(const Curve& system, const Curve& spoof) {
  const Totals totals = system.totals();
  const SortedScores& spoofs = spoof.impostor();
  double least = kMissWeight;
  std::size_t below = 0;
  for_each_genuine_step(system, [&](const GenuineStep& step) {
    while (below < spoofs.size() && spoofs.value(below) < step.oriented_score) ++below;
    least = std::min(
        least, (kMissWeight * quotient(step.genuine_below, totals.genuine)) +
                   (kImpostorWeight * quotient(totals.impostor - step.impostor_below, totals.impostor)) +
                   (kSpoofWeight * quotient(spoofs.total() - spoofs.trials_before(below), spoofs.total())));
  });
  return least / std::min(kMissWeight, kImpostorWeight + kSpoofWeight);
}

OperatingPoint tandem_point(const Curve& verifier) {
  const OperatingPoint balanced = eer_point(verifier);
  return verifier.more_lenient_than(balanced.threshold).value_or(balanced);
}

TandemCost min_t_dcf(const Curve& countermeasure, const VerifierRates& verifier) {
  const double c0 = (kMissWeight * verifier.frr) + (kImpostorWeight * verifier.far);
  TandemCost cost{.c0 = c0, .c1 = kMissWeight - c0, .c2 = kSpoofWeight * verifier.spoof_accepted};
  if (cost.c1 < 0) return cost;
  const Hull hull = convex_hull(countermeasure);
  double least = cost.c1;
  for (const OperatingPoint& corner : hull.corners)
    least = std::min(least, (cost.c1 * frr(corner, hull.totals)) + (cost.c2 * far(corner, hull.totals)));
  const double without_it = std::min(cost.c1, cost.c2);
  if (without_it > 0) cost.min_2019 = least / without_it;
  if (c0 + without_it > 0) cost.min_2021 = (c0 + least) / (c0 + without_it);
  return cost;
}

}  // namespace eerlab
