#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "metrics/logistic.h"
#include "session/session.h"

namespace eerlab {

enum class FusionOutcome : std::uint8_t { kFused, kDifferentTrials, kTooFewTrials };

/// How a fused system is made from others.
struct Recipe : LinearLlr {
  std::vector<std::size_t> parts;  // A system for each weight.
  bool by_person = false;          // Its own scores were cross-validated over people, and not over trials.
};

/// Adds one system to a session, last. The session must have kept its trials and know its people, and no
/// figure may have been taken from it.
class Fusion final : public Interface {
 public:
  /// Of the `candidates`, which ascend, fuses the most that scored the same trials. Each trial is scored by a
  /// fit on other trials, and where they name people, on other people's.
  [[nodiscard]] FusionOutcome fit(Session& session, const std::string& name,
                                  std::vector<std::size_t> candidates);
  /// For a second set: fuses by weights that were fitted elsewhere.
  [[nodiscard]] FusionOutcome apply(Session& session, const std::string& name, Recipe recipe);

  [[nodiscard]] const Recipe& recipe() const { return recipe_; }
  /// For a row of the fused system's source that no fit saw. NaN if some part is in another source.
  [[nodiscard]] double score_of_row(const Session& session, std::span<const double> scores) const;

 private:
  Recipe recipe_;
};

}  // namespace eerlab
