#pragma once

// The one list of what is computed from a system's scores alone.

#include <optional>
#include <string>
#include <vector>

#include "metrics/conventions.h"
#include "metrics/distribution.h"
#include "metrics/rates.h"
#include "metrics/thinning.h"
#include "session/system.h"

namespace eerlab {

struct Settings {
  std::vector<double> far_targets;        // Empty for the defaults.
  std::vector<double> extra_far_targets;  // Added to those.
  std::vector<double> frr_targets;        // Empty for the defaults.
  std::vector<CostModel> costs;           // Empty for the defaults.
  std::vector<double> keep_thresholds;    // Their points survive thinning.
  std::size_t most_points = 2000;         // A longer curve is thinned.
};

[[nodiscard]] std::vector<double> far_targets(const Settings& settings, Totals totals);
[[nodiscard]] std::vector<CostModel> cost_models(const Settings& settings);

/// The main figures and what the charts need. Every figure is computed before the curve is thinned.
struct Figures {
  std::string name;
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

struct DetectionCost : CostModel {
  double value = 0;
  OperatingPoint point;
  double actual = 0;  // Meaningful only if the scores are log-likelihood ratios.
};

struct TargetRate : OperatingPoint {
  double target = 0;
  double rate = 0;  // Of the other kind of error.
  bool measurable = false;
  bool rough = false;
};

/// The figures that papers quote. They take more passes over the scores, so they come on request.
struct PaperFigures {
  std::vector<DetectionCost> min_dcf;
  std::optional<double> d_prime;
  std::optional<double> cllr;
  double min_cllr = 0;
  std::vector<TargetRate> frr_at_far;
  std::vector<TargetRate> far_at_frr;
  EerConventions eer_conventions;
};

[[nodiscard]] PaperFigures paper_figures(const Curve& curve, const Settings& settings);

}  // namespace eerlab
