#pragma once

#include <deque>
#include <functional>
#include <vector>

#include "session/session.h"

namespace eerlab {

/// A sink that is told which source it reads.
class SourceSink final : public TrialSink {
 public:
  using Take = std::function<Status(std::size_t source, const Trial& trial)>;

  /// `take` gets the spoof trials, or else the genuine and impostor ones.
  SourceSink(std::size_t source, bool wants_spoof, Take take)
      : source_(source), wants_spoof_(wants_spoof), take_(std::move(take)) {}

  [[nodiscard]] Status add(const Trial& trial) override {
    return wants_spoof_ ? Status{} : take_(source_, trial);
  }
  [[nodiscard]] Status add_spoof(const Trial& trial) override {
    return wants_spoof_ ? take_(source_, trial) : Status{};
  }

 private:
  std::size_t source_;
  bool wants_spoof_;
  Take take_;
};

/// Takes the trials in their files' order. `sinks` must outlive the reading.
inline void start_taking(Session& session, std::deque<SourceSink>& sinks, bool wants_spoof,
                         const SourceSink::Take& take) {
  std::vector<TrialSink*> all(session.importer().sources().size());
  for (std::size_t source = 0; source < all.size(); ++source)
    all[source] = &sinks.emplace_back(source, wants_spoof, take);
  wants_spoof ? session.start_reading(all) : session.start_replay(all);
}

}  // namespace eerlab
