#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analyses/report.h"
#include "metrics/confidence.h"
#include "metrics/over_people.h"
#include "session/people.h"

namespace eerlab {

struct TargetInterval {
  double target = 0;
  Interval tar;
};

struct BandPoint {
  double far = 0;
  Interval frr;
};

/// 95% intervals for one system.
struct Intervals {
  Count people = 0;         // Zero if trials were resampled.
  bool few_people = false;  // Too few to call these 95%.
  Count resamples = 0;
  Interval eer;
  Interval auc;
  std::vector<Interval> min_dcf;
  std::vector<TargetInterval> at_far;
  std::vector<BandPoint> det;
};

/// The FRR within one FAR, in each resample.
struct ResampledTarget {
  double far = 0;
  Samples frr;
};

/// What a comparison needs of a system's resamples.
struct Resampled {
  Samples eers;
  Samples aucs;
  std::vector<ResampledTarget> targets;
  Confidence confidence{0};
};

/// Resamples one system, a step at a time so that the host can show progress and stop.
class Bootstrap : public Interface {
 public:
  /// `system` and `table` must outlive this.
  Bootstrap(const System& system, const TrialTable& table, const Roster& people, const Settings& settings);

  void resample(std::uint32_t times);
  [[nodiscard]] Intervals intervals() const;

  [[nodiscard]] Resampled resampled() const {
    return {.eers = eer_, .aucs = auc_, .targets = targets_, .confidence = confidence_};
  }

 private:
  using Target = ResampledTarget;
  struct Cost {
    CostModel model;
    Samples value;
  };

  void measure(const Curve& curve);
  [[nodiscard]] Population population() const;

  const System* system_;
  const TrialTable* table_;
  bool is_few_;
  Cast cast_;
  Resampler resampler_;
  Confidence confidence_;
  Samples eer_;
  Samples auc_;
  std::vector<Cost> costs_;
  std::vector<Target> targets_;
  std::vector<Target> band_;
};

}  // namespace eerlab
