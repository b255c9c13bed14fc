#pragma once

#include <deque>
#include <string>
#include <vector>

#include "metrics/score_pile.h"
#include "session/source_sink.h"

namespace eerlab {

/// One fold's counts, at the threshold that is most accurate on all the others.
struct Fold : OperatingPoint, Totals {
  std::string name;
};

/// Splits each system's trials into folds. It reads the files again, because kept trials may lose their
/// order.
class FoldReading final : public Interface {
 public:
  /// Into this many runs of trials, the first ones longer by one if need be, or if zero by the trials' own
  /// folds. `session` must outlive this.
  void start(Session& session, std::size_t runs);
  /// For each system, its folds that hold a trial. A fused system has none.
  [[nodiscard]] std::vector<std::vector<Fold>> finish();

 private:
  struct Piles {
    ScorePile genuine;
    ScorePile impostor;
    Count trials = 0;
  };
  struct Split {
    std::vector<Piles> folds;
    std::size_t run = 0;
  };

  [[nodiscard]] Status add(std::size_t source, const Trial& trial);

  const Session* session_ = nullptr;
  std::size_t runs_ = 0;
  std::deque<SourceSink> sinks_;
  NameIndex names_;
  std::vector<Split> splits_;
};

}  // namespace eerlab
