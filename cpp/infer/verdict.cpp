#include "infer/verdict.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "infer/tuning.h"

namespace eerlab {
namespace {

Basis score_basis(const Candidate& candidate) {
  Basis best = Basis::kOffered;
  for (const Source& source : candidate.sources) {
    for (const SystemLayout& system : source.systems) best = std::max(best, system.basis);
  }
  return best;
}

bool looks_like_self(const Candidate& candidate) {
  return candidate.truth <= Basis::kGuessed && candidate.evidence &&
         std::ranges::any_of(candidate.evidence->systems, &SystemEvidence::genuine_is_constant);
}

bool is_strong(const SystemEvidence& system) { return std::abs(system.lean) >= tuning::kStrongLean; }

/// A decision cuts most systems exactly, or one through the thick of its scores.
bool is_too_good(const Candidate& candidate) {
  const auto& systems = candidate.evidence->systems;
  const bool is_label = std::holds_alternative<ByLabel>(candidate.sources.front().truth_part().truth);
  if (candidate.truth == Basis::kTold || !is_label) return false;
  const auto cuts = std::ranges::count_if(systems, &SystemEvidence::is_cut);
  return std::ranges::any_of(systems, &SystemEvidence::is_close_cut) ||
         (candidate.may_be_decision && cuts > 0 &&
          2 * cuts >= std::ranges::count_if(systems, &SystemEvidence::is_clear));
}

}  // namespace

Basis standing_of(const Candidate& candidate) {
  return score_basis(candidate) == Basis::kOffered || looks_like_self(candidate) ? Basis::kOffered
                                                                                 : candidate.truth;
}

const SystemEvidence& best_system(const Candidate& candidate) {
  return *std::ranges::max_element(candidate.evidence->systems, {},
                                   [](const SystemEvidence& system) { return std::abs(system.lean); });
}

bool is_supported(const Candidate& candidate) {
  return std::ranges::any_of(candidate.evidence->systems, [](const SystemEvidence& system) {
    const auto [fewer, more] = std::minmax(system.genuine, system.impostor);
    return system.is_clear && fewer > 1 && (fewer > tuning::kFewTrials || more <= tuning::kTellingRows);
  });
}

std::string_view doubt_about(const Candidate& candidate) {
  if (is_too_good(candidate)) return "decision";
  if (looks_like_self(candidate)) return "self";
  if (standing_of(candidate) == Basis::kOffered) return "one";
  // A list with no labels may as well be any list of trials.
  if (candidate.truth == Basis::kAlone && candidate.sources.front().unlisted_are_impostors() &&
      !is_supported(candidate))
    return "weak";
  const bool is_guess = std::min(candidate.truth, score_basis(candidate)) == Basis::kGuessed;
  return is_guess && !(is_supported(candidate) && is_strong(best_system(candidate))) ? "weak" : "";
}

std::vector<bool> systems_among(const Candidate& candidate, bool or_doubtful) {
  const bool is_any_sure = score_basis(candidate) > Basis::kGuessed;
  const SystemEvidence* const best = &best_system(candidate);
  const SystemEvidence* evidence = candidate.evidence->systems.data();
  std::vector<bool> kept;
  std::vector<std::pair<std::size_t, std::string_view>> columns;
  for (const Source& source : candidate.sources) {
    // Many unknown columns beside a known score are more likely what it was computed from.
    const bool are_features = std::cmp_greater_equal(
        std::ranges::count_if(source.systems, &SystemLayout::is_optional), tuning::kLeastRun);
    for (const SystemLayout& system : source.systems) {
      const bool is_plain = system.basis >= Basis::kGuessed && is_strong(*evidence) &&
                            evidence->is_beyond_chance &&
                            !(is_any_sure && (evidence->is_cut || are_features));
      kept.push_back(!system.is_optional || is_plain || (or_doubtful && evidence->is_clear) ||
                     (!is_any_sure && evidence == best));
      columns.emplace_back(source.parts.front().file, system.name);
      ++evidence;
    }
  }
  if (!candidate.sources.front().set) return kept;
  // A column that is a system on one set is one on every set that it scored.
  std::vector<bool> on_any_set(kept.size());
  for (std::size_t k = 0; k < kept.size(); ++k) {
    for (std::size_t other = 0; other < kept.size() && !candidate.evidence->systems[k].is_absent; ++other)
      on_any_set[k] = on_any_set[k] || (kept[other] && columns[other] == columns[k]);
  }
  return on_any_set;
}

bool give_same_trials(const Candidate& first, const Candidate& second) {
  const auto hashes = [](const Candidate& candidate) {
    const std::vector<bool> kept = systems_among(candidate, true);
    std::vector<std::uint64_t> all;
    for (std::size_t k = 0; k < kept.size(); ++k) {
      if (kept[k]) all.push_back(candidate.evidence->systems[k].hash);
    }
    return all;
  };
  return hashes(first) == hashes(second);
}

}  // namespace eerlab
