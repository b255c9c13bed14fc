#pragma once

#include <optional>
#include <vector>

#include "metrics/logistic.h"

namespace eerlab {

/// None if a class has no finite score.
[[nodiscard]] std::optional<LinearLlr> calibrate(const Curve& curve);

/// The trials whose chance of being genuine, with the classes weighted equally, lies in one tenth of the
/// range.
struct ReliabilityBin : Totals {
  double predicted = 0;  // Their mean chance.
  double observed = 0;   // Their `observed_chance`.
};

/// The share of a bin's trials that is genuine, with the classes weighted equally. It must hold a trial.
[[nodiscard]] double observed_chance(Totals bin, Totals all);

/// The bins that hold a trial, from the lowest chance up. `llr` has one weight.
[[nodiscard]] std::vector<ReliabilityBin> reliability(const Curve& curve, const LinearLlr& llr);

}  // namespace eerlab
