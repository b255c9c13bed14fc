#pragma once

#include "layout/layout.h"
#include "trials/trial.h"

namespace eerlab {

/// Leaves out, and counts, each trial that has one name on both sides.
class WithoutSelf final : public TrialSink {
 public:
  /// All three must outlive this.
  WithoutSelf(const Layout& layout, Ledger& ledger, TrialSink& next)
      : layout_(&layout), ledger_(&ledger), next_(&next) {}

  [[nodiscard]] Status add(const Trial& trial) override {
    if (trial.probe.empty() || trial.probe != trial.model) return next_->add(trial);
    ledger_->note_for_all({.reason = LeftOutReason::kSelfComparison,
                           .file = &layout_->files[trial.file].file,
                           .line = trial.line,
                           .count = trial.count});
    return {};
  }
  [[nodiscard]] Status add_spoof(const Trial& trial) override { return next_->add_spoof(trial); }
  void expect(Count trials) override { next_->expect(trials); }

 private:
  const Layout* layout_;
  Ledger* ledger_;
  TrialSink* next_;
};

}  // namespace eerlab
