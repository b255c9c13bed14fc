#pragma once

// What is asked for, and the main figures. Each deeper section has a file of its own.

#include <optional>
#include <string>
#include <vector>

#include "import/system.h"
#include "metrics/costs.h"
#include "metrics/distribution.h"
#include "metrics/rates.h"
#include "metrics/thinning.h"

namespace eerlab {

struct Settings {
  std::vector<double> far_targets;        // Empty for the defaults.
  std::vector<double> extra_far_targets;  // Added to those.
  std::vector<double> frr_targets;        // Empty for the defaults.
  std::vector<CostModel> costs;           // Empty for the defaults.
  std::size_t most_points = 2000;         // A longer curve is thinned.
};

[[nodiscard]] std::vector<double> far_targets(const Settings& settings, Totals totals);
[[nodiscard]] std::vector<CostModel> cost_models(const Settings& settings);

/// The main figures and what the charts need. Every figure is computed before the curve is thinned.
struct Figures {
  std::string name;
  std::optional<std::string> set;
  Count genuine = 0;
  Count impostor = 0;
  Count skipped = 0;
  Count missing_genuine = 0;
  std::vector<LeftOut> left_out;
  bool higher_is_genuine = true;
  DirectionReason direction_reason = DirectionReason::kUsual;
  bool unlisted_are_impostors = false;
  double eer = 0;
  Rates eer_point;
  double auc = 0;
  std::vector<FarTarget> at_far;
  std::vector<CurvePoint> curve;
  Distribution distribution;
};

[[nodiscard]] Figures figures(const System& system, const Settings& settings);

/// Genuine trials that were attempted and got no score.
[[nodiscard]] Count missing_genuine(const System& system);

}  // namespace eerlab
