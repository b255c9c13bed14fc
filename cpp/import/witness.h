#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "import/pile_sink.h"
#include "infer/candidate.h"
#include "trials/trial.h"

namespace eerlab {

/// Gathers the evidence on one source's trials, in little memory, and passes them on to whichever sinks it
/// has.
class Witness final : public TrialSink {
 public:
  Witness(std::size_t systems, PileSink* piles, TrialSink* next)
      : sides_(systems), piles_(piles), next_(next) {}

  [[nodiscard]] Status add(const Trial& trial) override;
  [[nodiscard]] Status add_run(const Run& run) override;
  [[nodiscard]] Status add_batch(const Batch& batch) override;
  void expect(Count trials) override {
    if (next_ != nullptr) next_->expect(trials);
  }
  [[nodiscard]] Status add_spoof(const Trial& trial) override {
    return next_ != nullptr ? next_->add_spoof(trial) : Status{};
  }
  [[nodiscard]] bool takes_bare_scores() const override { return next_ == nullptr; }
  [[nodiscard]] Status add_scores(bool genuine, std::span<const double> scores) override {
    return add_class(0, genuine, scores);
  }

  [[nodiscard]] SystemEvidence evidence(std::size_t system) const;
  /// The same for the same scores in the same classes, in any order.
  [[nodiscard]] std::uint64_t hash(std::size_t system) const;

 private:
  /// One class of one system. Its sample is every score at first, then every second one, and so on.
  struct Side {
    Count trials = 0;
    std::uint64_t digest = 0;
    std::vector<std::pair<double, Count>> sample;
    std::size_t stride = 1;
    std::size_t skip = 0;

    void add(std::span<const double> scores, Count count);
  };

  [[nodiscard]] Status add_class(std::size_t system, bool genuine, std::span<const double> scores);
  [[nodiscard]] Status add_both_classes(std::size_t system, std::span<const double> scores,
                                        std::span<const std::uint8_t> genuine);

  std::vector<std::array<Side, 2>> sides_;  // Impostor, then genuine.
  PileSink* piles_;
  TrialSink* next_;
  std::array<std::vector<double>, 2> classes_;  // Of a run or a batch.
};

}  // namespace eerlab
