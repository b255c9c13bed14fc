#pragma once

#include <map>
#include <memory>
#include <vector>

#include "analyses/bootstrap.h"
#include "metrics/leads.h"
#include "session/session.h"

namespace eerlab {

struct TarDifference {
  double far = 0;
  double tar = 0;
  Interval interval;
};

/// The second system's figure less the first's, on the same resamples.
struct Difference : PairedVerdict {
  double eer = 0;
  Interval eer_interval;
  double auc = 0;
  Interval auc_interval;
  std::vector<TarDifference> at_far;  // For each FAR target that both systems can measure.
};

/// Resamples a session's systems, one at a time: begin, resample any number of times, end.
class Resampling final : public Interface {
 public:
  void begin(Session& session, std::size_t system, const Settings& settings);
  void resample(std::uint32_t times) { bootstrap_->resample(times); }
  [[nodiscard]] Intervals end();

  /// Between the systems resampled so far that scored the same trials.
  [[nodiscard]] std::vector<Difference> differences(const Session& session) const;

 private:
  std::size_t system_ = 0;
  std::unique_ptr<Bootstrap> bootstrap_;
  std::map<std::size_t, Resampled> resampled_;
};

}  // namespace eerlab
