#pragma once

// Checks on the trials themselves, whatever shape they came from. Each asks, unless the user has already told
// us.

#include <cmath>

#include "import/system.h"
#include "infer/candidate.h"
#include "infer/table.h"
#include "trials/trial_table.h"

namespace eerlab {

/// One source, as it was read.
struct Audited {
  Tables tables;
  const Source* source = nullptr;
  const TrialTable* trials = nullptr;
  bool may_have_sets = true;

  /// The first of its files of scores.
  [[nodiscard]] const Table& table() const { return tables[source->parts.front().file]; }
  /// A question about that file.
  [[nodiscard]] std::unexpected<Problem> ask(Cause code, Words args, std::vector<Choice> choices,
                                             Count line = 0) const {
    return in_file(refuse_at(line, code, std::move(args), std::move(choices)).error(), table().survey->file);
  }
  /// The first system's trials among those that are `wanted`, as an answer's counts.
  template <class Wanted>
  [[nodiscard]] Choice answer(std::vector<Setting> settings, Wanted wanted) const {
    Choice choice{.settings = std::move(settings), .genuine = 0, .impostor = 0};
    for (std::size_t trial = 0; trial < trials->size(); ++trial) {
      const double score = trials->scores.front()[trial];
      if (!std::isnan(score) && wanted(trial))
        *(trials->genuine[trial] != 0 ? choice.genuine : choice.impostor) += trials->count(trial);
    }
    if (trials->is_cut_short) choice.genuine = choice.impostor = std::nullopt;
    return choice;
  }
};

/// Whether a column with few values tells systems, splits, scales or attacks apart.
[[nodiscard]] Status audit_mixed_rows(const Audited& audited);
/// Whether a sample meets itself, where other genuine trials join two different samples.
[[nodiscard]] Status audit_self(const Audited& audited);
/// Whether the rows are only each query's best few.
[[nodiscard]] Status audit_best_few(const Audited& audited);
/// Whether a column of one class ends in a summary of the others, or in zeros that fill it up.
[[nodiscard]] Status audit_last_rows(const Audited& audited);

/// Whether a column that nothing names as a score is a system too. It needs only the evidence.
[[nodiscard]] Status audit_systems(const Candidate& candidate, Tables tables);
/// Whether a repeated best score is impossible, such as a distance of -1. It needs the direction.
[[nodiscard]] Status audit_failure_marks(const System& system, const Table& table);

}  // namespace eerlab
