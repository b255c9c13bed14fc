#pragma once

// The EER by other tools' rules, which `docs/evaluation.md` spells out.

#include <optional>
#include <span>

#include "metrics/costs.h"
#include "metrics/curve.h"

namespace eerlab {

struct EerConventions {
  double hull = 0;
  double nearest_mean = 0;
  double nearest_max = 0;
  double fvc = 0;
  double kaldi = 0;
  std::optional<double> grid;
};

[[nodiscard]] EerConventions eer_conventions(const Curve& curve, const Hull& hull);

struct GridHit {
  double threshold = 0;
  double eer = 0;
};

/// The tutorials' search: the last of `thresholds` where the rates differ by less than `tolerance`.
/// A score equal to a threshold counts as no error of either kind.
[[nodiscard]] std::optional<GridHit> grid_search(const Curve& curve, std::span<const double> thresholds,
                                                 double tolerance);

}  // namespace eerlab
