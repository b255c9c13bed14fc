#include "analyses/error_search.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <tuple>
#include <utility>

#include "analyses/same_trials.h"

namespace eerlab {
namespace {

/// Higher is worse: a higher score for an impostor trial, and a lower one for a genuine trial. No score is
/// worst.
double badness(const Curve& curve, bool genuine, double score) {
  if (std::isnan(score)) return kInfinity;
  return genuine ? 0.0 - curve.orient(score) : curve.orient(score);
}

/// Worst first, and then as in the files.
template <class Entries, class Score>
void sort_worst_first(Entries& entries, const Curve& curve, Score score) {
  std::ranges::stable_sort(entries, [&](const auto& left, const auto& right) {
    const double own = badness(curve, left.genuine, left.*score);
    const double other = badness(curve, right.genuine, right.*score);
    return own != other ? own > other : std::tie(left.file, left.line) < std::tie(right.file, right.line);
  });
}

}  // namespace

ErrorSearch::ErrorSearch(const Session& session, const std::vector<ErrorQuery>& queries, Count most_rows)
    : session_(&session) {
  const auto errors_of = [&](const SystemAt& at) {
    const OperatingPoint point = session.systems()[at.system].curve.at(at.threshold);
    return point.false_accepts + point.false_rejects;
  };
  for (const ErrorQuery& query : queries) {
    const Count errors = errors_of(query) + (query.baseline ? errors_of(*query.baseline) : 0);
    if (!query.worst && std::min(errors, session.importer().scores_read()) > most_rows) {
      searches_.clear();
      return;
    }
    Search& search = searches_.emplace_back();
    search.query = query;
    search.list.session_ = &session;
    search.list.source_ = session.systems()[query.system].source;
    search.list.threshold_ = query.threshold;
    search.list.names_.add("");
  }
}

void ErrorSearch::keep(Search& search, Entry entry, const TrialTable& table, std::size_t trial) const {
  ErrorList& list = search.list;
  const TrialTable& own = session_->trials(list.source_);
  const auto sample_at = [&](std::uint32_t slot) {
    const std::string_view name = table.names.name(slot / 2);
    const std::optional<std::uint32_t> number = &table == &own ? slot / 2 : own.names.find(name);
    std::uint32_t stranger = kNobody;
    std::uint32_t& sample = number ? search.sample_of_slot[(2 * *number) + (slot % 2)] : stranger;
    if (sample == kNobody) {
      sample = static_cast<std::uint32_t>(list.samples_.size());
      list.samples_.push_back({.name = list.names_.add(name)});
    }
    return sample;
  };
  entry.count = table.count(trial);
  entry.model = sample_at(model_slot(table, trial));
  entry.probe = sample_at(probe_slot(table, trial));
  if (!table.groups.empty())
    entry.group = own.group_names.find(table.group_names.name(table.groups[trial])).value_or(kNobody);
  entry.file = static_cast<std::uint32_t>(table.file_of(trial));
  entry.line = table.lines[trial];
  if (entry.change == TrialChange::kFixed) list.facts_.fixed += entry.count;
  if (entry.change == TrialChange::kBroken) list.facts_.broken += entry.count;
  search.found[entry.change == TrialChange::kFixed ? 1 : 0][entry.genuine ? 1 : 0].push_back(entry);
}

void ErrorSearch::keep_only_worst(Search& search, bool genuine) const {
  Entries& entries = search.found[0][genuine ? 1 : 0];
  const std::size_t most = search.query.worst.value_or(entries.size());
  if (entries.size() <= most) return;
  const Curve& curve = session_->systems()[search.query.system].curve;
  sort_worst_first(entries, curve, &Entry::score);
  search.bars[genuine ? 1 : 0] = badness(curve, genuine, entries[most].score);
  entries.resize(most);
}

void ErrorSearch::add_worst(Search& search, const TrialTable& batch, std::size_t most) const {
  constexpr std::size_t kSpareRows = 256;
  const System& system = session_->systems()[search.query.system];
  const std::vector<double>& scores = batch.scores[system.place_in_source];
  for (std::size_t trial = 0; trial < batch.size(); ++trial) {
    const Entry entry{.score = scores[trial], .genuine = batch.genuine[trial] != 0};
    const std::size_t side = batch.genuine[trial];
    if (std::isnan(entry.score) || badness(system.curve, entry.genuine, entry.score) < search.bars[side])
      continue;
    keep(search, entry, batch, trial);
    if (search.found[0][side].size() > most + kSpareRows) keep_only_worst(search, entry.genuine);
  }
}

void ErrorSearch::judge(Search& search, Entry entry, const TrialTable& table, std::size_t trial) const {
  entry.genuine = table.genuine[trial] != 0;
  const auto is_wrong_at = [&](const SystemAt& at, double score) {
    return session_->systems()[at.system].curve.accepts(score, at.threshold) != entry.genuine;
  };
  const bool is_wrong = is_wrong_at(search.query, entry.score);
  bool has_changed = false;
  if (search.query.baseline && search.list.facts_.is_compared) {
    has_changed = is_wrong != is_wrong_at(*search.query.baseline, entry.baseline_score);
    const TrialChange change = is_wrong ? TrialChange::kBroken : TrialChange::kFixed;
    entry.change = has_changed ? change : TrialChange::kStillWrong;
  }
  if (has_changed || (is_wrong && !std::isnan(entry.score))) keep(search, entry, table, trial);
}

void ErrorSearch::add_errors(Search& search, const TrialTable& batch) const {
  const std::size_t source = search.list.source_;
  const System& baseline = session_->systems()[search.query.baseline.value_or(search.query).system];
  const TrialTable& theirs = session_->trials(baseline.source);
  const bool can_pair = baseline.source != source && session_->depth(search.query.system).can_keep_trials;
  const auto partners = can_pair ? same_trials(*session_, source, baseline.source) : std::nullopt;
  const bool is_compared = search.query.baseline && (baseline.source == source || partners);
  search.list.facts_.is_compared = is_compared;

  const std::vector<double>& scores = batch.scores[session_->systems()[search.query.system].place_in_source];
  std::vector<bool> is_paired(partners ? theirs.size() : 0);
  for (std::uint32_t trial = 0; trial < batch.size(); ++trial) {
    Entry entry{.score = scores[trial]};
    const std::uint32_t partner = partners ? (*partners)[trial] : trial;
    if (is_compared && partner != kNoTrial)
      entry.baseline_score = theirs.scores[baseline.place_in_source][partner];
    if (partner < is_paired.size()) is_paired[partner] = true;
    search.is_used[model_slot(batch, trial)] = true;
    search.is_used[probe_slot(batch, trial)] = true;
    judge(search, entry, batch, trial);
  }
  for (std::size_t trial = 0; trial < is_paired.size(); ++trial) {
    if (!is_paired[trial])
      judge(search, {.baseline_score = theirs.scores[baseline.place_in_source][trial]}, theirs, trial);
  }
}

void ErrorSearch::add(std::size_t source, const TrialTable& batch) {
  for (Search& search : searches_) {
    if (search.list.source_ != source) continue;
    search.sample_of_slot.resize(std::size_t{2} * batch.names.size(), kNobody);
    search.is_used.resize(search.sample_of_slot.size());
    search.query.worst ? add_worst(search, batch, *search.query.worst) : add_errors(search, batch);
  }
}

void ErrorSearch::put_in_order(Search& search) const {
  const auto append = [&](std::array<Entries, 2> classes, const SystemAt& at, double Entry::* score) {
    const Curve& curve = session_->systems()[at.system].curve;
    for (Entries& entries : classes) sort_worst_first(entries, curve, score);
    // Only a threshold with a finite value has errors of both kinds to set against each other.
    const double threshold = at.threshold && std::isfinite(*at.threshold) ? *at.threshold : 0;
    const auto margin = [&](const Entry& entry) {
      return badness(curve, entry.genuine, entry.*score - threshold);
    };
    std::ranges::merge(classes[0], classes[1], std::back_inserter(search.list.entries_), std::greater{},
                       margin, margin);
  };
  auto& [own, fixed] = search.found;
  search.list.entries_.reserve(own[0].size() + own[1].size() + fixed[0].size() + fixed[1].size());
  append(std::move(own), search.query, &Entry::score);
  if (search.query.baseline) append(std::move(fixed), *search.query.baseline, &Entry::baseline_score);
}

void ErrorSearch::name_people(Search& search) const {
  ErrorList& list = search.list;
  const Roster& people = session_->people(list.source_);
  list.facts_.has_people = names_people(people) && !search.query.worst;
  if (!list.facts_.has_people) return;
  std::vector<std::uint32_t> numbers;
  for (const std::string_view name : people_called(session_->trials(list.source_), people, search.is_used))
    numbers.push_back(list.names_.add(name));
  for (std::size_t slot = 0; slot < people.of_slot.size(); ++slot) {
    if (search.sample_of_slot[slot] != kNobody && people.of_slot[slot] != kNobody)
      list.samples_[search.sample_of_slot[slot]].person = numbers[people.of_slot[slot]];
  }
}

std::vector<ErrorList> ErrorSearch::finish() {
  std::vector<ErrorList> lists;
  for (Search& search : std::exchange(searches_, {})) {
    for (const bool genuine : {false, true}) keep_only_worst(search, genuine);
    put_in_order(search);
    name_people(search);
    const TrialTable& table = session_->trials(search.list.source_);
    ErrorListFacts& facts = search.list.facts_;
    facts.has_models = table.has_models;
    facts.has_probes = table.has_probes;
    for (std::uint32_t group = 0; group < table.group_names.size(); ++group)
      facts.groups.emplace_back(table.group_names.name(group));
    const Entries& entries = search.list.entries_;
    facts.has_several_files =
        std::ranges::adjacent_find(entries, std::not_equal_to{}, &Entry::file) != entries.end();
    lists.push_back(std::move(search.list));
  }
  return lists;
}

}  // namespace eerlab
