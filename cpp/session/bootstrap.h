#pragma once

#include <optional>
#include <string>
#include <vector>

#include "metrics/confidence.h"
#include "session/people.h"
#include "session/report.h"

namespace eerlab {

struct TargetInterval {
  double target = 0;
  Interval tar;
  /// A threshold whose FAR is within the target with 95% confidence. Never more lenient than the one for
  /// independent trials, and none if that has none.
  std::optional<OperatingPoint> safe;
};

struct BandPoint {
  double far = 0;
  Interval frr;
};

/// At one threshold. Never narrower than the interval for independent trials.
struct RateIntervals {
  std::string group;
  std::optional<Interval> far;
  std::optional<Interval> frr;
};

/// 95% intervals for one system.
struct Intervals {
  Count people = 0;  // Zero if trials were resampled.
  Count resamples = 0;
  Interval eer;
  Interval auc;
  std::vector<Interval> min_dcf;
  std::vector<TargetInterval> at_far;
  std::vector<BandPoint> det;
  std::optional<double> threshold;
  RateIntervals at_threshold;
  std::vector<RateIntervals> groups;
};

/// What a comparison needs of a system's resamples.
struct Resampled {
  Samples eers;
  Samples aucs;
  Confidence confidence{0};
};

/// Resamples one system, a step at a time so that the host can show progress and stop.
class Bootstrap : public Interface {
 public:
  /// `system`, `table` and `cast` must outlive this.
  Bootstrap(const System& system, const TrialTable& table, const Cast& cast, const Settings& settings,
            std::optional<double> threshold);

  void resample(std::uint32_t times);
  [[nodiscard]] Intervals intervals() const;

  [[nodiscard]] Resampled resampled() const {
    return {.eers = eer_, .aucs = auc_, .confidence = confidence_};
  }

 private:
  struct Target {
    double far = 0;
    Samples frr;
    Samples accepted;  // How many of the real impostor trials the resample's threshold accepts.
  };
  struct Cost {
    CostModel model;
    Samples value;
  };
  struct Counts {
    OperatingPoint errors;
    Totals totals;
  };
  struct RateSamples {
    Samples far;
    Samples frr;
  };

  void measure(const Curve& curve);
  /// For each group, with each trial counted as often as `weight` says.
  template <class Weight>
  [[nodiscard]] std::vector<Counts> count_by_group(Weight weight) const;
  [[nodiscard]] std::optional<OperatingPoint> safe_point(const Target& target) const;
  [[nodiscard]] RateIntervals rate_intervals(const RateSamples& samples, const Counts& seen) const;

  const System* system_;
  const TrialTable* table_;
  const Cast* cast_;
  std::optional<double> threshold_;
  Resampler resampler_;
  Confidence confidence_;
  Samples eer_;
  Samples auc_;
  std::vector<Cost> costs_;
  std::vector<Target> targets_;
  std::vector<Target> band_;
  RateSamples overall_;
  std::vector<RateSamples> groups_;
};

/// The second system's figure less the first's, on the same resamples.
struct Difference {
  std::size_t first = 0;
  std::size_t second = 0;
  double eer = 0;
  Interval eer_interval;
  double auc = 0;
  Interval auc_interval;
};

[[nodiscard]] Samples paired_differences(const Samples& first, const Samples& second);

}  // namespace eerlab
