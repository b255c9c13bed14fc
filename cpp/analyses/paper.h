#pragma once

#include <optional>
#include <vector>

#include "analyses/report.h"
#include "metrics/average_precision.h"

namespace eerlab {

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
  AveragePrecision average_precision;
  std::vector<TargetRate> frr_at_far;
  std::vector<TargetRate> far_at_frr;
};

/// `min_dcf` alone, which takes a small part of the time.
[[nodiscard]] std::vector<DetectionCost> detection_costs(const Curve& curve, const Hull& hull,
                                                         const Settings& settings);

[[nodiscard]] PaperFigures paper_figures(const Curve& curve, const Settings& settings);

}  // namespace eerlab
