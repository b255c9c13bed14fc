#pragma once

// From scores to a natural log-likelihood ratio, by logistic regression with the two classes weighted
// equally.

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "metrics/curve.h"

namespace eerlab {

struct LinearLlr {
  double offset = 0;
  std::vector<double> weights;
  /// No plain fit exists, as where the classes do not overlap. So the mean loss has λ/2 · Σ (weight ·
  /// spread)² added to it, with λ one over the smaller class's trials.
  bool penalised = false;

  [[nodiscard]] double of(std::span<const double> scores) const;
};

/// Where one system's scores lie, in the file's own units. Far outliers do not move it.
struct Spread {
  double centre = 0;
  double width = 1;
};

[[nodiscard]] Spread spread_of(const Curve& curve);

using VisitTrial = std::function<void(std::span<const double> scores, bool genuine, Count count)>;
/// Shows the same trials to its argument each time that it is called.
using EachTrial = std::function<void(const VisitTrial&)>;

/// There is a spread for each of a trial's scores. A trial is passed over if one of them is missing,
/// infinite, or a billion spreads out. None if that leaves a class empty. A `start` near the answer only
/// saves time.
[[nodiscard]] std::optional<LinearLlr> fit_llr(const EachTrial& trials, std::span<const Spread> spreads,
                                               const LinearLlr* start = nullptr);

}  // namespace eerlab
