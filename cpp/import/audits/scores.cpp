// Columns and values that may be no scores.

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "import/audits/audits.h"
#include "infer/tuning.h"
#include "infer/verdict.h"
#include "metrics/thinning.h"

namespace eerlab {

Status audit_systems(const Candidate& candidate, Tables tables) {
  const std::vector<bool> sure = systems_among(candidate, false);
  const std::vector<bool> possible = systems_among(candidate, true);
  if (sure == possible) return {};
  const SystemEvidence& counts = best_system(candidate);
  Choice with{.genuine = counts.genuine, .impostor = counts.impostor};
  Choice without = with;
  Choice only_strong = with;
  Words doubtful;
  std::size_t system = 0;
  for (const Source& source : candidate.sources) {
    for (std::size_t place = 0; place < source.systems.size(); ++place, ++system) {
      for (const Part& part : possible[system] ? std::span(source.parts) : std::span<const Part>()) {
        const Table& table = tables[part.file];
        if (table.survey->is_shard) continue;
        const std::string column = table.reference(part.scores[place]);
        if (!holds(with.settings, table.setting("score", column)))
          with.settings.push_back(table.setting("score", column));
        if (std::abs(candidate.evidence->systems[system].lean) >= tuning::kStrongLean)
          only_strong.settings.push_back(table.setting("score", column));
        if (sure[system] || holds(without.settings, table.setting("ignore", column))) continue;
        without.settings.push_back(table.setting("ignore", column));
        if (!holds(doubtful, column)) doubtful.push_back(column);
      }
    }
  }
  std::vector<Choice> choices{without, with};
  // A table of features may have others that are headed as scores, too.
  if (!only_strong.settings.empty() &&
      only_strong.settings.size() + without.settings.size() < with.settings.size())
    choices.push_back(only_strong);
  return in_file(refuse(Cause::kAskReading, {"systems", joined(doubtful, ", ")}, std::move(choices)).error(),
                 without.settings.front().file);
}

Status audit_failure_marks(const System& system, const Table& table) {
  const Curve& curve = system.curve;
  const auto best = curve.more_lenient_than(std::nullopt);
  const auto next = best ? curve.more_lenient_than(best->threshold) : std::nullopt;
  if (!next || !curve.more_lenient_than(next->threshold) || table.options.is_missing_settled) return {};
  const Totals totals = curve.totals();
  const Totals marked{.genuine = totals.genuine - best->false_rejects, .impostor = best->false_accepts};
  const double value = best->threshold.value_or(0);
  const double rest = next->threshold.value_or(0);
  const auto [lowest, highest] =
      std::pair(std::min(curve.genuine().values().front(), curve.impostor().values().front()),
                std::max(curve.genuine().values().back(), curve.impostor().values().back()));
  // No threshold here rests on the scale of the scores.
  const double gap = std::abs(value - rest);
  const double range = highest - lowest - gap;
  const bool is_far_out = gap > range && marked.impostor > 0 && std::isfinite(value) &&
                          points_after(curve, value, tuning::kTellingRows).size() == tuning::kTellingRows;
  const bool is_no_distance =
      value < 0 ? rest >= 0 && -value > kFloatError * range
                : value == 0 && marked.impostor > 1 && gap >= tuning::kClearOfZero * range && rest != 1;
  const bool is_impossible = is_far_out || (is_no_distance && !curve.higher_is_genuine());
  if (marked.genuine + marked.impostor < 2 || !is_impossible) return {};
  const auto answer = [&](const std::string& missing, Totals less) {
    return Choice{.settings = {table.setting("missing", missing)},
                  .genuine = totals.genuine - less.genuine,
                  .impostor = totals.impostor - less.impostor};
  };
  return in_file(
      refuse(Cause::kAskFailureValue, {spell(value)}, {answer(spell(value), marked), answer("none", {})})
          .error(),
      table.survey->file);
}

}  // namespace eerlab
