#include "metrics/calibration.h"

#include <array>
#include <cmath>

namespace eerlab {
namespace {

void each_score(const Curve& curve, const VisitTrial& visit) {
  for (const bool genuine : {true, false}) {
    const SortedScores& scores = genuine ? curve.genuine() : curve.impostor();
    for (std::size_t k = 0; k < scores.size(); ++k) {
      const double score = curve.orient(scores.value(k));
      visit({&score, 1}, genuine, scores.weight(k));
    }
  }
}

/// Each class weighs one in all.
double weight_of(Totals bin, Totals all) {
  return quotient(bin.genuine, all.genuine) + quotient(bin.impostor, all.impostor);
}

}  // namespace

std::optional<LinearLlr> calibrate(const Curve& curve) {
  return fit_llr([&curve](const VisitTrial& visit) { each_score(curve, visit); },
                 std::array{spread_of(curve)});
}

double observed_chance(Totals bin, Totals all) {
  return quotient(bin.genuine, all.genuine) / weight_of(bin, all);
}

std::vector<ReliabilityBin> reliability(const Curve& curve, const LinearLlr& llr) {
  constexpr std::size_t kBins = 10;
  const Totals totals = curve.totals();
  std::vector<ReliabilityBin> bins(kBins);
  each_score(curve, [&](std::span<const double> score, bool genuine, Count count) {
    const double chance = 1 / (1 + std::exp(-llr.of(score)));
    if (std::isnan(chance)) return;
    ReliabilityBin& bin = bins[std::min(kBins - 1, static_cast<std::size_t>(chance * kBins))];
    (genuine ? bin.genuine : bin.impostor) += count;
    bin.predicted += chance * quotient(count, genuine ? totals.genuine : totals.impostor);
  });
  std::erase_if(bins, [](const ReliabilityBin& bin) { return bin.genuine + bin.impostor == 0; });
  for (ReliabilityBin& bin : bins) {
    bin.predicted = std::min(1.0, bin.predicted / weight_of(bin, totals));
    bin.observed = observed_chance(bin, totals);
  }
  return bins;
}

}  // namespace eerlab
