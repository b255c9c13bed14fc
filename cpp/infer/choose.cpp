#include "infer/choose.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <tuple>

#include "base/text.h"

namespace eerlab {
namespace {

constexpr std::size_t kMostChoices = 12;
/// A reading that rests on the scores alone must hear its rivals if its AUC is nearer to chance than this.
constexpr double kWeakLean = 0.25;
constexpr double kStrongLean = 0.4;
/// One or two trials of a class among many bear nothing out.
constexpr Count kFewTrials = 2;

using Pool = std::vector<const Candidate*>;

auto rank_of(const Candidate* candidate) {
  return std::tuple(candidate->backing, candidate->files.size(), !candidate->is_fallback);
}

bool needs_scores(const Candidate& candidate) {
  return candidate.backing < Backing::kPeople && candidate.backing != Backing::kOpen;
}

bool has_failed(const Candidate* candidate) { return candidate->evidence->failure.has_value(); }

bool is_borne_out(const Candidate* candidate) {
  return std::ranges::any_of(candidate->evidence->systems, [](const SystemEvidence& system) {
    const auto [fewer, more] = std::minmax(system.genuine, system.impostor);
    return system.is_clear && (fewer > kFewTrials || more <= kMostChoices);
  });
}

const SystemEvidence& best_system(const Candidate* candidate) {
  return *std::ranges::max_element(candidate->evidence->systems, {},
                                   [](const SystemEvidence& system) { return std::abs(system.lean); });
}

bool is_a_decision(const Candidate* candidate) {
  return candidate->suspicion == Suspicion::kDecision &&
         std::ranges::any_of(candidate->evidence->systems, &SystemEvidence::is_close_cut);
}

/// A decision is a cut of one system or of most. Several among many are just good systems.
bool is_suspect(const Candidate* candidate) {
  const auto& systems = candidate->evidence->systems;
  if (candidate->suspicion == Suspicion::kSelfComparison)
    return std::ranges::any_of(systems, &SystemEvidence::genuine_is_constant);
  const auto cuts = std::ranges::count_if(systems, &SystemEvidence::is_cut);
  return candidate->suspicion == Suspicion::kDecision &&
         (cuts == 1 || 2 * cuts >= std::ssize(systems) || is_a_decision(candidate));
}

/// Such a failure only says that the files are not of this shape. Any other is a fault in them.
bool is_mismatch(const Problem& problem) {
  return holds(std::array{Cause::kNoGenuine, Cause::kNoImpostor, Cause::kLengthsDiffer, Cause::kNamesDiffer,
                          Cause::kNothingMatchesKey},
               problem.code);
}

bool overlaps(const Candidate& candidate, const std::vector<std::size_t>& files) {
  return std::ranges::any_of(candidate.files, [&files](std::size_t file) { return holds(files, file); });
}

void add_if_new(Pool& readings, const Candidate* candidate) {
  const auto same = std::ranges::find_if(readings, [candidate](const Candidate* other) {
    return other->evidence->fingerprint == candidate->evidence->fingerprint ||
           other->settings == candidate->settings;
  });
  if (same == readings.end()) {
    readings.push_back(candidate);
  } else if ((*same)->needs_answer && !candidate->needs_answer && rank_of(*same) == rank_of(candidate)) {
    *same = candidate;
  }
}

class Chooser {
 public:
  explicit Chooser(const Proposals& proposals) : proposals_(&proposals) {
    for (const Candidate& candidate : proposals.candidates) {
      if (!candidate.is_ruled_out) all_.push_back(&candidate);
    }
    std::ranges::stable_sort(all_, std::greater{}, rank_of);
  }

  Outcome run() {
    // The best-backed files go first, so that a container's other contents are known to be extras.
    std::vector<std::size_t> files;
    for (const Candidate* candidate : all_)
      files.insert(files.end(), candidate->files.begin(), candidate->files.end());
    for (std::size_t file = 0; file < proposals_->if_unread.size(); ++file) files.push_back(file);
    Chosen chosen;
    std::optional<Stopped> first_stop;
    for (const std::size_t file : files) {
      if (holds(covered_, file) || holds(passed_, file)) continue;
      const bool is_optional = proposals_->is_optional[file];
      Outcome outcome = among(pool_for(file, is_optional && !covered_.empty()), file);
      if (const auto* one = std::get_if<Chosen>(&outcome)) {
        const Candidate& candidate =
            proposals_->candidates[chosen.candidates.emplace_back(one->candidates.front())];
        covered_.insert(covered_.end(), candidate.files.begin(), candidate.files.end());
        continue;
      }
      if (!is_optional || !found_nothing_ || std::holds_alternative<Measure>(outcome)) return outcome;
      if (!first_stop) first_stop = std::get<Stopped>(outcome);
      passed_.push_back(file);
    }
    return chosen.candidates.empty() ? Outcome(first_stop.value_or(Stopped{})) : chosen;
  }

 private:
  [[nodiscard]] std::size_t number_of(const Candidate* candidate) const {
    return static_cast<std::size_t>(candidate - proposals_->candidates.data());
  }

  /// Whether taking the candidate would leave another file with no reading.
  [[nodiscard]] bool strands_a_file(const Candidate& candidate) const {
    for (std::size_t file = 0; file < proposals_->is_optional.size(); ++file) {
      if (proposals_->is_optional[file] || holds(candidate.files, file) || holds(covered_, file)) continue;
      Pool readings = all_;
      std::erase_if(readings, [file](const Candidate* other) { return !holds(other->files, file); });
      if (!readings.empty() && std::ranges::all_of(readings, [&](const Candidate* other) {
            return overlaps(*other, candidate.files);
          }))
        return true;
    }
    return false;
  }

  [[nodiscard]] Pool pool_for(std::size_t file, bool is_extra) const {
    Pool pool = all_;
    std::erase_if(pool, [&](const Candidate* candidate) {
      return !holds(candidate->files, file) || overlaps(*candidate, covered_) ||
             (is_extra && candidate->backing <= Backing::kOpen) ||
             (!candidate->sources.empty() && strands_a_file(*candidate));
    });
    return pool;
  }

  Outcome among(const Pool& pool, std::size_t file) {
    found_nothing_ = false;
    const auto rivals = std::ranges::count_if(
        pool, [](const Candidate* candidate) { return candidate->backing > Backing::kGuess; });
    for (auto first = pool.begin(), last = first; first != pool.end(); first = last) {
      last = std::find_if(first, pool.end(),
                          [&](const Candidate* other) { return rank_of(other) != rank_of(*first); });
      Pool standing;
      for (const Candidate* candidate : std::span(first, last)) {
        if (!candidate->evidence)
          return Measure{number_of(candidate), last - first == 1 && !candidate->needs_answer &&
                                                   candidate->backing > Backing::kOpen};
        const auto& failure = candidate->evidence->failure;
        if (failure && !is_mismatch(*failure) && !candidate->sources.empty())
          return Stopped{*failure, number_of(candidate)};
        const bool is_all_there_is =
            candidate->is_bare && candidate->backing == Backing::kScores && rivals == 1;
        if (!failure && (!needs_scores(*candidate) || is_borne_out(candidate) || is_all_there_is))
          add_if_new(standing, candidate);
      }
      if (!standing.empty()) return settle(standing, {pool.begin(), first}, {last, pool.end()});
    }
    found_nothing_ = true;
    const auto telling = std::ranges::find_if(pool, [](const Candidate* candidate) {
      if (!has_failed(candidate)) return false;
      const bool is_bare_label = candidate->is_bare && candidate->suspicion == Suspicion::kDecision;
      return candidate->sources.empty() || candidate->backing >= Backing::kPeople ||
             candidate->files.size() > 1 || is_bare_label;
    });
    if (telling == pool.end())
      return Stopped{proposals_->if_unread[file],
                     pool.empty() ? std::nullopt : std::optional(number_of(pool.front()))};
    return Stopped{*(*telling)->evidence->failure, number_of(*telling)};
  }

  /// A choice that the scores ignore would give a meaningless figure.
  static void drop_meaningless(Pool& readings) {
    if (std::ranges::none_of(readings, is_borne_out)) return;
    std::erase_if(readings, [](const Candidate* reading) {
      return !is_borne_out(reading) && (reading->needs_answer || reading->backing <= Backing::kOpen);
    });
  }

  /// `standing` are of one rank, below the `struck` and above the `weaker`.
  [[nodiscard]] Outcome settle(Pool standing, const Pool& struck, const Pool& weaker) const {
    drop_meaningless(standing);
    const Candidate* leader = standing.front();
    const double lean = std::abs(best_system(leader).lean);
    const bool replaces_a_backed_one =
        std::ranges::any_of(struck, [](const Candidate* other) { return other->backing >= Backing::kWords; });
    const bool is_guess =
        leader->backing <= Backing::kOpen && (!leader->may_stand_alone || lean < kStrongLean);
    bool is_suspected = is_suspect(leader);
    const bool must_ask = standing.size() > 1 || leader->needs_answer || is_guess ||
                          (needs_scores(*leader) && replaces_a_backed_one);
    const bool is_in_doubt = leader->backing != Backing::kTold &&
                             (!is_borne_out(leader) || (needs_scores(*leader) && lean < kWeakLean));
    Pool contenders = standing;
    for (const Candidate* rival : weaker) {
      const bool challenges =
          rival->challenges &&
          leader->backing < (rival->backing < Backing::kWords ? Backing::kHeaded : Backing::kTold);
      const bool is_heard = must_ask || (is_in_doubt && rival->backing > Backing::kOpen);
      if ((!is_heard && !challenges && !is_suspected) || rival->files.size() < leader->files.size()) continue;
      if (!rival->evidence) return Measure{number_of(rival)};
      if (has_failed(rival) || !is_borne_out(rival)) continue;
      // Names that give the very same trials show that a cut is just a good system.
      const bool confirms = rival->evidence->fingerprint == leader->evidence->fingerprint &&
                            rival->suspicion == Suspicion::kSelfComparison;
      if (confirms && leader->suspicion == Suspicion::kDecision) is_suspected = false;
      if (is_suspect(rival)) continue;
      add_if_new(contenders, rival);
      if (is_heard || (challenges && std::abs(best_system(rival).lean) > lean)) add_if_new(standing, rival);
    }
    const bool may_be_other =
        is_suspected &&
        (needs_scores(*leader) || is_a_decision(leader) ||
         (contenders.size() > standing.size() &&
          (leader->backing < Backing::kHeaded || contenders[standing.size()]->backing >= Backing::kWords)));
    if (may_be_other) standing = contenders;
    if (standing.size() == 1 && !must_ask && !may_be_other) return Chosen{{number_of(leader)}};
    return ask(standing);
  }

  /// The same answer, for the other files that it would settle too.
  [[nodiscard]] std::vector<Setting> settings_for(const Candidate& reading) const {
    const auto is_same = [](const Setting& own, const Setting& other) {
      return own.option == other.option && own.value == other.value;
    };
    std::vector<Setting> settings = reading.settings;
    std::vector<std::size_t> settled = covered_;
    settled.insert(settled.end(), reading.files.begin(), reading.files.end());
    for (const Candidate* other : all_) {
      if (overlaps(*other, settled) || rank_of(other) != rank_of(&reading) ||
          !std::ranges::equal(reading.settings, other->settings, is_same))
        continue;
      settings.insert(settings.end(), other->settings.begin(), other->settings.end());
      settled.insert(settled.end(), other->files.begin(), other->files.end());
    }
    return settings;
  }

  [[nodiscard]] Stopped ask(Pool readings) const {
    const Candidate* leader = readings.front();
    const char* const reason = is_suspect(leader)
                                   ? (leader->suspicion == Suspicion::kDecision ? "decision" : "self")
                               : leader->line > 0 && leader->backing > Backing::kGuess ? "values"
                                                                                       : "";
    std::ranges::stable_sort(readings, std::greater{}, [](const Candidate* reading) {
      const double lean = best_system(reading).lean;
      return std::tuple(reading->backing, lean >= kStrongLean && !is_suspect(reading), lean > 0);
    });
    readings.resize(std::min(readings.size(), kMostChoices));
    std::vector<Choice> choices;
    for (const Candidate* reading : readings) {
      const SystemEvidence& first = reading->evidence->systems.front();
      choices.push_back(
          {.settings = settings_for(*reading), .genuine = first.genuine, .impostor = first.impostor});
    }
    Problem question =
        refuse_at(leader->backing > Backing::kGuess ? leader->line : 0, Cause::kAskReading,
                  {*reason == '\0' && choices.size() == 1 ? "one" : reason}, std::move(choices))
            .error();
    question.file = proposals_->if_unread[leader->files.front()].file;
    return {std::move(question), number_of(readings.front())};
  }

  const Proposals* proposals_;
  Pool all_;
  std::vector<std::size_t> covered_;
  std::vector<std::size_t> passed_;
  bool found_nothing_ = false;
};

}  // namespace

Outcome choose(const Proposals& proposals) { return Chooser(proposals).run(); }

std::vector<Source> backed_sources(const Candidate& candidate) {
  std::vector<Source> sources = candidate.sources;
  auto evidence = candidate.evidence->systems.rbegin();
  for (Source& source : sources | std::views::reverse) {
    for (auto k = std::ssize(source.systems) - 1; k >= 0; --k) {
      if ((evidence++)->is_clear || !source.systems[static_cast<std::size_t>(k)].needs_backing) continue;
      source.systems.erase(source.systems.begin() + k);
      for (Part& part : source.parts) part.scores.erase(part.scores.begin() + k);
    }
  }
  std::erase_if(sources, [](const Source& source) { return source.systems.empty(); });
  return sources;
}

}  // namespace eerlab
