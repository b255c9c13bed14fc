#include "infer/choose.h"

#include <algorithm>
#include <ranges>

#include "base/text.h"
#include "infer/verdict.h"

namespace eerlab {
namespace {

Basis rank_of(const Candidate* candidate) { return standing_of(*candidate); }

bool has_failed(const Candidate* candidate) { return candidate->evidence && candidate->evidence->failure; }

/// Such a failure only says that the files are not of this shape. Any other is a fault in them.
bool is_mismatch(const Problem& problem) {
  return holds(std::array{Cause::kNoGenuine, Cause::kNoImpostor, Cause::kLengthsDiffer, Cause::kNamesDiffer,
                          Cause::kNothingMatchesKey},
               problem.code);
}

bool overlaps(const Candidate* candidate, const std::vector<std::size_t>& files) {
  return std::ranges::any_of(candidate->files, [&files](std::size_t file) { return holds(files, file); });
}

/// The rule of the manual, for readings of the same files, the best basis first. It stops with no offers if
/// none stands.
Outcome among(const Pool& rivals) {
  Pool standing;
  const Candidate* broken = nullptr;  // A stated reading that gives no trials is not replaced in silence.
  const auto is_in_doubt = [&] {
    return standing.size() > 1 || !doubt_about(*standing.front()).empty() ||
           (broken != nullptr && rank_of(broken) > rank_of(standing.front()));
  };
  for (auto first = rivals.begin(), last = first; first != rivals.end(); first = last) {
    const Basis rank = rank_of(*first);
    last =
        std::find_if(first, rivals.end(), [rank](const Candidate* other) { return rank_of(other) != rank; });
    // A stated truth that the scores ignore must still hear the guesses.
    if (!standing.empty() && !is_in_doubt() &&
        (is_supported(*standing.front()) || rank == Basis::kOffered ||
         rank_of(standing.front()) == Basis::kTold))
      break;
    // The likeliest is measured last, so that its trials are the ones kept.
    for (const Candidate* rival : std::span(first, last) | std::views::reverse) {
      if (!rival->evidence) return Measure{rival, rival == rivals.front() && rank > Basis::kOffered};
    }
    for (const Candidate* rival : std::span(first, last)) {
      const auto& failure = rival->evidence->failure;
      const bool could_lead =
          rank > Basis::kOffered && (standing.empty() || rank_of(standing.front()) == rank);
      if (failure && !is_mismatch(*failure) && could_lead) return Stopped{*failure, {}, rival};
      if (failure && broken == nullptr && rank >= Basis::kAlone) broken = rival;
      const auto is_same = [rival](const Candidate* other) { return give_same_trials(*other, *rival); };
      if (!failure && (rank >= Basis::kAlone || is_supported(*rival)) &&
          std::ranges::none_of(standing, is_same))
        standing.push_back(rival);
    }
  }
  if (standing.empty()) return Stopped{};
  if (!is_in_doubt()) return Chosen{standing};
  if (broken != nullptr && rank_of(broken) > rank_of(standing.front()))
    return Stopped{*broken->evidence->failure, standing, broken};
  const std::string_view doubt = doubt_about(*standing.front());
  return Stopped{{.code = Cause::kAskReading,
                  .args = {std::string(standing.size() > 1 && doubt != "decision" ? "" : doubt)}},
                 standing};
}

/// Why no reading of the file stands, with the guesses that only the scores rule out.
Stopped why_not(std::size_t file, const Pool& all, const Proposals& proposals) {
  Pool own = all;
  std::erase_if(own, [file](const Candidate* candidate) {
    return !holds(candidate->files, file) || !candidate->evidence;
  });
  const auto telling = std::ranges::find_if(own, [](const Candidate* candidate) {
    return has_failed(candidate) &&
           (rank_of(candidate) >= Basis::kAlone || candidate->sources.empty() ||
            !is_mismatch(*candidate->evidence->failure) || candidate->files.size() > 1);
  });
  const Candidate* const nearest = own.empty() ? nullptr : own.front();
  const bool is_first = telling != own.end() && (*telling == nearest || (*telling)->sources.empty());
  if (is_first) return {*(*telling)->evidence->failure, {}, *telling};
  Pool weak = own;
  std::erase_if(weak, [](const Candidate* candidate) {
    return has_failed(candidate) ||
           (rank_of(candidate) != Basis::kGuessed &&
            !std::holds_alternative<ByVectors>(candidate->sources.front().parts.front().truth));
  });
  if (!weak.empty()) return {{.code = Cause::kAskReading, .args = {"weak"}}, weak};
  return {telling != own.end() ? *(*telling)->evidence->failure : proposals.if_unread[file], {}, nearest};
}

}  // namespace

Outcome choose(const Proposals& proposals) {
  Pool all;
  for (const Candidate& candidate : proposals.candidates) all.push_back(&candidate);
  std::ranges::stable_sort(all, std::greater{},
                           [](const Candidate* one) { return std::pair(rank_of(one), one->files.size()); });
  const auto is_needed = [&proposals](std::size_t file) { return !proposals.is_optional[file]; };
  Chosen chosen;
  std::vector<std::size_t> read;
  for (Pool open = all; !open.empty();) {
    Pool rivals = open;
    std::erase_if(rivals, [&open](const Candidate* other) { return !overlaps(other, open.front()->files); });
    Outcome outcome = among(rivals);
    if (const auto* one = std::get_if<Chosen>(&outcome)) {
      std::ranges::copy(chosen.candidates.emplace_back(one->candidates.front())->files,
                        std::back_inserter(read));
      std::erase_if(open, [&read](const Candidate* other) { return overlaps(other, read); });
      continue;
    }
    // Once a container has given a result, what could only be offered of its other contents is passed over.
    const auto* stopped = std::get_if<Stopped>(&outcome);
    if (stopped == nullptr) return outcome;
    const Candidate* const best = stopped->offers.empty() ? stopped->nearest : stopped->offers.front();
    const bool is_extra = !read.empty() && std::ranges::none_of(open.front()->files, is_needed);
    if (best != nullptr && (!is_extra || rank_of(best) > Basis::kOffered)) return outcome;
    std::erase_if(open, [&rivals](const Candidate* other) { return holds(rivals, other); });
  }
  for (std::size_t file = 0; file < proposals.is_optional.size(); ++file) {
    if (!is_needed(file) || holds(read, file)) continue;
    Stopped stopped = why_not(file, all, proposals);
    stopped.has_other_results = !read.empty() || proposals.has_curves;
    return stopped;
  }
  return read.empty() && !proposals.has_curves
             ? Outcome(why_not(all.empty() ? 0 : all.front()->files.front(), all, proposals))
             : chosen;
}

}  // namespace eerlab
