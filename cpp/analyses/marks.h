#pragma once

// A mark is a trial that the user says has the wrong label.

#include <optional>
#include <string>
#include <vector>

#include "analyses/named_trials.h"

namespace eerlab {

/// The figures under one set of labels. A figure has no value if a class that it needs is empty.
struct LabelledFigures : Totals {
  Count false_accepts = 0;
  Count false_rejects = 0;
  std::optional<double> far;
  std::optional<double> frr;
  std::optional<double> eer;
  std::optional<double> auc;
};

struct WithMarks {
  /// For each mark, the trial that it means, if this system scored one.
  std::vector<std::optional<NamedTrial>> trials;
  /// The trials that changed class. A row with a count is that many.
  Count relabelled = 0;
  LabelledFigures original;
  LabelledFigures corrected;
};

/// Moves each marked trial to the other class. A mark means the one trial with its names and label, so it
/// holds for every system and any order of rows. Where trials have no names, or repeat them, it means the one
/// that also has its line and score. `session` must have kept its trials.
[[nodiscard]] WithMarks with_marks(const Session& session, std::size_t system,
                                   std::optional<double> threshold, const std::vector<NamedTrial>& marks);

}  // namespace eerlab
