#include "session/session.h"

#include "base/limits.h"
#include "metrics/figures.h"

namespace eerlab {
namespace {

/// Labels in blocks could match by chance; labels that change this often mean the same list of trials.
constexpr std::size_t kClassChangesThatIdentify = 10;

std::size_t class_changes(const TrialTable& table) {
  std::size_t changes = 0;
  for (std::size_t trial = 1; trial < table.size(); ++trial)
    changes += static_cast<std::size_t>(table.genuine[trial] != table.genuine[trial - 1]);
  return changes;
}

bool have_same_names(const TrialTable& first, const TrialTable& second) {
  if (first.names.size() != second.names.size() || first.probes != second.probes ||
      first.models != second.models)
    return false;
  for (std::uint32_t name = 0; name < first.names.size(); ++name) {
    if (first.names.name(name) != second.names.name(name)) return false;
  }
  return true;
}

}  // namespace

bool Session::push(std::string_view bytes) {
  const Result<bool> wants_more = job_->push(bytes);
  if (!wants_more) problem_ = wants_more.error();
  return wants_more.value_or(false);
}

void Session::end_file() {
  if (problem_) return;
  if (const Status status = job_->end_file(); !status) problem_ = status.error();
}

Depth Session::depth(std::size_t system) const {
  const SourceFacts facts = importer_.sources()[systems()[system].source];
  return {.has_names = facts.has_names,
          .has_groups = facts.has_groups,
          .probe_is_certain = facts.probe_is_certain};
}

void Session::start_reading(std::vector<TrialSink*> sinks) {
  problem_.reset();
  rereader_ = importer_.read_again(std::move(sinks));
  job_ = rereader_.get();
}

void Session::start_worst_errors() {
  worst_errors_.clear();
  std::vector<TrialSink*> sinks;
  std::span<const System> rest = systems();
  for (const SourceFacts& source : importer_.sources()) {
    sinks.push_back(&worst_errors_.emplace_back(rest.first(source.systems), importer_));
    rest = rest.subspan(source.systems);
  }
  start_reading(std::move(sinks));
}

const WorstErrors& Session::worst_errors(std::size_t system) const {
  return worst_errors_[systems()[system].source].of(systems()[system].place_in_source);
}

void Session::start_details() {
  stored_ = 0;
  table_sinks_.clear();
  tables_ = std::vector<TrialTable>(importer_.sources().size());
  std::vector<TrialSink*> sinks;
  sinks.reserve(tables_.size());
  for (TrialTable& table : tables_) sinks.push_back(&table_sinks_.emplace_back(table, stored_));
  start_reading(std::move(sinks));
  if (importer_.scores_read() > limits::kDetailedScores)
    problem_ = refuse(Cause::kTooManyForDetail, {std::to_string(limits::kDetailedScores)}).error();
}

std::vector<Group> Session::groups(std::size_t system, std::optional<double> threshold) {
  const System& wanted = systems()[system];
  return groups_.try_emplace(system, tables_[wanted.source], wanted).first->second.at(threshold);
}

std::optional<Ranks> Session::ranks(std::size_t system) const {
  const System& wanted = systems()[system];
  const TrialTable& table = tables_[wanted.source];
  if (!table.names_pairs() || !table.counts.empty()) return std::nullopt;
  return eerlab::ranks({.probes = table.probes,
                        .models = table.models,
                        .genuine = table.genuine,
                        .scores = table.scores[wanted.place_in_source]},
                       wanted.curve.higher_is_genuine());
}

const Cast& Session::cast_of(std::size_t source) {
  if (const auto known = casts_.find(source); known != casts_.end()) return known->second;
  TrialTable& table = tables_[source];
  // Without names, row order is all that can pair one file's trials with another's.
  if (tables_.size() == 1 || table.names_pairs()) table.sort();
  return casts_[source] = find_people(table, importer_.sources()[source].name_is_person);
}

bool Session::names_people(std::size_t system) {
  return !cast_of(systems()[system].source).participants.empty();
}

void Session::begin_bootstrap(std::size_t system, const Settings& settings, std::optional<double> threshold) {
  const System& wanted = systems()[system];
  const Cast& cast = cast_of(wanted.source);
  bootstrap_ = std::make_unique<Bootstrap>(wanted, tables_[wanted.source], cast, settings, threshold);
}

Intervals Session::end_bootstrap(std::size_t system) {
  const std::unique_ptr<Bootstrap> done = std::move(bootstrap_);
  resampled_[system] = done->resampled();
  return done->intervals();
}

bool Session::have_same_trials(std::size_t first, std::size_t second) const {
  if (first == second) return true;
  const TrialTable& left = tables_[first];
  const TrialTable& right = tables_[second];
  return left.genuine == right.genuine && left.counts == right.counts && have_same_names(left, right) &&
         (left.names_pairs() || class_changes(left) >= kClassChangesThatIdentify);
}

std::vector<Difference> Session::differences() const {
  std::vector<Difference> result;
  for (const auto& [first, left] : resampled_) {
    for (const auto& [second, right] : resampled_) {
      const System& from = systems()[first];
      const System& to = systems()[second];
      if (first >= second || !have_same_trials(from.source, to.source)) continue;
      Difference& found = result.emplace_back(first, second);
      found.eer = eer(to.curve) - eer(from.curve);
      found.eer_interval =
          left.confidence.of_difference(found.eer, paired_differences(left.eers, right.eers));
      found.auc = to.auc - from.auc;
      found.auc_interval =
          left.confidence.of_difference(found.auc, paired_differences(left.aucs, right.aucs));
    }
  }
  return result;
}

}  // namespace eerlab
