#include "trials/trial.h"

#include <algorithm>

namespace eerlab {

void Run::start() {
  size_ = 0;
  places_.resize(others.size());
  scores_.resize(others.size());
  genuine_.resize(others.size());
}

Status TrialSink::add_run(const Run& run) {
  Trial trial{.file = run.file, .line = run.line};
  (run.others_are_probes ? trial.model : trial.probe) = run.name;
  for (std::size_t k = 0; k < run.scores().size(); ++k) {
    (run.others_are_probes ? trial.probe : trial.model) = run.others[run.places()[k]];
    trial.genuine = run.genuine()[k] != 0;
    trial.scores = run.scores().subspan(k, 1);
    if (Status status = add(trial); !status) return status;
  }
  return {};
}

Status TrialSink::add_batch(const Batch& batch) {
  std::vector<double> scores(batch.scores.size());
  std::vector<std::string_view> facets(batch.facets.size());
  for (std::size_t k = 0; k < batch.size(); ++k) {
    for (std::size_t system = 0; system < scores.size(); ++system) scores[system] = batch.scores[system][k];
    for (std::size_t facet = 0; facet < facets.size(); ++facet) facets[facet] = batch.facets[facet][k];
    const Trial trial{.genuine = batch.genuine[k] != 0,
                      .scores = scores,
                      .probe = Batch::cell(batch.probes, k),
                      .model = Batch::cell(batch.models, k),
                      .group = Batch::cell(batch.groups, k),
                      .fold = Batch::cell(batch.folds, k),
                      .facets = facets,
                      .file = batch.file,
                      .line = batch.first_line + k};
    if (Status status = add(trial); !status) return status;
  }
  return {};
}

void Ledger::note(std::size_t system, const Entry& entry) {
  constexpr std::size_t kLinesKept = 5;
  if (entry.count == 0) return;
  std::vector<LeftOut>& all = entries_[system];
  auto found = std::ranges::find_if(
      all, [&](const LeftOut& other) { return other.reason == entry.reason && other.file == *entry.file; });
  if (found == all.end()) found = all.insert(found, {.reason = entry.reason, .file = *entry.file});
  found->count += entry.count;
  if (entry.genuine) found->genuine += entry.count;
  if (found->lines.size() < kLinesKept && (found->lines.empty() || found->lines.back() != entry.line))
    found->lines.push_back(entry.line);
}

void Ledger::note_failed_attempt(std::size_t system) {
  const auto found = std::ranges::find_if(entries_[system], [](const LeftOut& entry) {
    return entry.genuine < entry.count &&
           (entry.reason == LeftOutReason::kMissingScore || entry.reason == LeftOutReason::kBadRow ||
            entry.reason == LeftOutReason::kNoScoreForKey);
  });
  if (found != entries_[system].end()) ++found->genuine;
}

void Ledger::note_for_all(const Entry& entry) {
  for (std::size_t system = 0; system < entries_.size(); ++system) note(system, entry);
}

}  // namespace eerlab
