#include "session/session.h"

#include <algorithm>
#include <utility>

namespace eerlab {

bool Session::push(std::string_view bytes) {
  const Result<bool> wants_more = job_->push(bytes);
  if (!wants_more) problem_ = wants_more.error();
  return wants_more.value_or(false);
}

void Session::end_file() {
  if (const Status status = problem_ ? Status{} : job_->end_file(); !status) problem_ = status.error();
  for (TableSink& sink : table_sinks_) sink.flush();
  if (problem_) return;
  for (TrialTable& table : importer_.take_trials()) {
    sources_.emplace_back().table = std::move(table);
    keeps_trials_ = true;
  }
}

Depth Session::depth(std::size_t system) const {
  const SourceFacts facts = importer_.sources()[systems()[system].source];
  return {.has_names = facts.has_names,
          .has_groups = facts.has_groups,
          .has_folds = facts.has_folds,
          .has_spoof =
              std::ranges::any_of(systems()[system].left_out,
                                  [](const LeftOut& entry) { return entry.reason == LeftOutReason::kSpoof; }),
          .probe_is_certain = facts.probe_is_certain,
          .can_keep_trials = importer_.scores_read() <= most_kept_};
}

void Session::start_reading(const std::vector<TrialSink*>& sinks) {
  problem_.reset();
  rereader_ = importer_.read_again(sinks);
  job_ = rereader_.get();
}

void Session::start_replay(const std::vector<TrialSink*>& sinks) {
  if (!keeps_trials_ || problem_ || std::ranges::any_of(sources_, &Source::is_sorted)) {
    start_reading(sinks);
    return;
  }
  job_ = &importer_;
  for (std::size_t source = 0; source < sinks.size() && !problem_; ++source) {
    const Status status =
        sources_[source].table.replay(importer_.layout().sources[source].systems.size(), *sinks[source]);
    if (!status) problem_ = status.error();
  }
}

void Session::start_tables(TrialPass* pass) {
  sources_.resize(importer_.sources().size());
  table_sinks_.clear();
  std::vector<TrialSink*> sinks;
  for (std::size_t source = 0; source < sources_.size(); ++source) {
    TrialTable& table = sources_[source].table;
    table.drop_rows();
    std::function<void()> take;
    if (pass != nullptr) take = [pass, source, &table] { pass->add(source, table); };
    sinks.push_back(
        &table_sinks_.emplace_back(table, importer_.layout().sources[source], UINT64_MAX, std::move(take)));
  }
  keeps_trials_ = pass == nullptr;
  start_reading(sinks);
}

void Session::start_details() {
  if (importer_.scores_read() > most_kept_) {
    problem_ = refuse(Cause::kTooManyForDetail, {std::to_string(most_kept_)}).error();
  } else if (keeps_trials_ && !problem_) {
    job_ = &importer_;
  } else {
    start_tables(nullptr);
  }
}

void Session::start_pass(TrialPass& pass) {
  if (pass.wants_trials() && !keeps_trials_) {
    start_tables(&pass);
    return;
  }
  // Nothing is to be read, not even the rest of a reading that failed.
  problem_.reset();
  job_ = &importer_;
  for (std::size_t source = 0; source < sources_.size() && pass.wants_trials(); ++source)
    pass.add(source, sources_[source].table);
}

Census Session::census_of(std::size_t source) const {
  Totals most;
  for (const System& system : systems()) {
    if (system.source != source) continue;
    most = {.genuine = std::max(most.genuine, system.curve.totals().genuine),
            .impostor = std::max(most.impostor, system.curve.totals().impostor)};
  }
  return {most, importer_.sources()[source].name_is_person, keeps_trials_};
}

bool Session::CensusPass::wants_trials() const {
  return std::ranges::any_of(*sources, [](const Source& source) { return source.census.has_value(); });
}

void Session::CensusPass::add(std::size_t source, const TrialTable& batch) {
  if (auto& census = (*sources)[source].census) census->add(batch);
}

bool Session::start_census() {
  const std::vector<SourceFacts> facts = importer_.sources();
  sources_.resize(facts.size());
  const bool is_first = std::exchange(census_.sources, &sources_) == nullptr;
  for (std::size_t index = 0; index < sources_.size(); ++index) {
    Source& source = sources_[index];
    if (is_first) {
      if (facts[index].has_names) source.census = census_of(index);
    } else if (auto people = source.census ? source.census->end_pass(source.table) : std::nullopt) {
      source.people = std::move(*people);
      source.census.reset();
    }
  }
  start_pass(census_);
  return census_.wants_trials();
}

void Session::add_system(System system, std::vector<double> scores) {
  auto& columns = sources_[system.source].table.scores;
  system.place_in_source = columns.size();
  columns.push_back(std::move(scores));
  importer_.add_system(std::move(system));
}

void Session::sort_trials(std::size_t index) {
  Source& source = sources_[index];
  // Without names, row order is all that can pair one file's trials with another's.
  if (std::exchange(source.is_sorted, true) || (sources_.size() > 1 && !source.table.names_pairs())) return;
  source.table.sort();
}

}  // namespace eerlab
