#include "import/importer.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "import/audits/audits.h"
#include "import/direction.h"
#include "import/question.h"
#include "import/systems.h"
#include "infer/pooling.h"
#include "infer/roles/roles.h"
#include "infer/verdict.h"
#include "metrics/figures.h"

namespace eerlab {
namespace {

Options for_each_file(Options options, std::size_t files) {
  options.files.resize(files);
  for (FileOptions& file : options.files) {
    for (LabelValue& label : file.labels) label.value = canonical(label.value);
  }
  return options;
}

/// Whether it had any. One that picks out a system stays, since each system has a direction of its own.
bool drop_filters(std::vector<Source>& sources, Tables tables) {
  std::size_t dropped = 0;
  const auto drop = [&](Part& part) {
    dropped += std::erase_if(part.filters, [&](const Filter& filter) {
      return !holds(std::array{Mixing::kModels, Mixing::kSystems},
                    tables[part.file].roles[filter.column].mixing);
    });
  };
  for (Source& source : sources) {
    // The other rows would be averaged in.
    if (source.averages_rows()) continue;
    std::ranges::for_each(source.parts, drop);
    if (source.key) drop(source.key->part);
  }
  return dropped > 0;
}

/// How names are spelt, and which systems and attacks there are, can change on any row. A strange label stops
/// the reading itself.
bool rests_on_every_row(const Candidate& candidate) {
  return std::ranges::any_of(candidate.sources, [](const Source& source) {
    return std::ranges::any_of(parts_of(source), [](const Part* part) {
      return part->system || part->set || part->attack || std::holds_alternative<ByIds>(part->truth) ||
             std::holds_alternative<ByVectors>(part->truth);
    });
  });
}

bool have_same_parts(const std::vector<Source>& first, const std::vector<Source>& second) {
  return std::ranges::equal(
      first, second, [](const Source& a, const Source& b) { return a.parts == b.parts && a.key == b.key; });
}

/// The rest of a wide file has nothing to add, unless it names vectors.
bool is_partial(const Table& table) {
  const Survey& survey = *table.survey;
  if (survey.is_whole_file || table.options.is_unused || table.curve) return false;
  return table.vectors != Basis::kNone ? table.run.size() < survey.header.width
                                       : !survey.is_too_wide_for_a_table();
}

bool may_change_further_down(const Problem& problem) {
  return !holds(
             std::array{Cause::kNotANumber, Cause::kBadCount, Cause::kRowWidth, Cause::kUnclosedQuote,
                        Cause::kKeyConflict, Cause::kScoreConflict, Cause::kPerConflict, Cause::kAskReversed},
             problem.code) &&
         problem.code < Cause::kLineTooLong;
}

}  // namespace

Importer::Importer(std::vector<InputFile> files, Options options, Count most_kept)
    : files_(std::move(files)),
      options_(for_each_file(std::move(options), files_.size())),
      most_kept_(most_kept),
      surveying_(files_, options_) {}

std::optional<std::size_t> Importer::wanted_file() const {
  if (references_) return references_->wanted_file();
  return measuring_ ? measuring_->reader().wanted_file() : surveying_.wanted_file();
}

Result<bool> Importer::push(std::string_view bytes) {
  const std::size_t file = wanted_file().value_or(0);
  if (!surveying_.is_as_before(file, offset_, bytes))
    return in_file(refuse(Cause::kFileChanged).error(), file_name(file));
  offset_ += bytes.size();
  if (references_) return references_->push(bytes);
  if (!measuring_) return surveying_.push(bytes);
  const Result<bool> wants_more = measuring_->reader().push(bytes);
  if (!wants_more) measuring_status_ = std::unexpected(wants_more.error());
  return wants_more.value_or(false);
}

Status Importer::end_file() {
  offset_ = 0;
  if (references_) return references_->end_file().and_then([this] { return advance(); });
  if (!measuring_) return surveying_.end_file().and_then([this] { return advance(); });
  end_measuring(
      std::exchange(measuring_status_, {}).and_then([this] { return measuring_->reader().end_file(); }));
  return advance();
}

Status Importer::advance() {
  while (stage_ != Stage::kDone) {
    const auto file = wanted_file();
    if (!file && stage_ == Stage::kCurves) {
      stage_ = Stage::kDone;
      break;
    }
    if (!file) {
      if (Status status = stage_ == Stage::kChoosing ? decide() : survey_more(); !status) return status;
      continue;
    }
    // A matrix that is already in memory needs no bytes, until a reading that keeps its scores uses it up.
    auto* grid =
        measuring_ && measuring_->reader().wants_grid() ? &surveying_.surveys()[*file].grid : nullptr;
    if (grid == nullptr || !*grid || !**grid || (**grid)->rows.front().empty()) break;
    end_measuring(measuring_->reader().take(***grid, !measuring_->keeps_scores()));
  }
  return {};
}

Status Importer::survey_more() {
  if (tables_.empty()) tables_ = tables_of(surveying_.surveys(), options_);
  if (stage_ == Stage::kWholeFiles && pool_surveys(surveying_.surveys(), tables_))
    tables_ = tables_of(surveying_.surveys(), options_);
  const Stage stage = std::exchange(stage_, static_cast<Stage>(std::to_underlying(stage_) + 1));
  const auto is_late = [](const Profile& column) { return column.is_blank() && !column.name.empty(); };
  for (Table& table : tables_) {
    const bool needs_more =
        is_thorough_ || table.survey->rows == 0 || std::ranges::any_of(table.survey->columns, is_late);
    if (stage == Stage::kHeads && needs_more && is_partial(table)) surveying_.add(table.file);
    if (auto shape =
            stage == Stage::kWholeFiles && table.may_hold_trials() ? matrix_shape(table) : std::nullopt)
      surveying_.add(table.file, std::move(shape));
    if (stage == Stage::kGrids) weigh_matrix(table);
  }
  if (stage == Stage::kHeads && surveying_.wanted_file()) tables_.clear();
  if (stage != Stage::kGrids) return {};
  std::vector<bool> is_optional(files_.size());
  std::ranges::transform(files_, is_optional.begin(), &InputFile::is_optional);
  return propose(tables_, std::move(is_optional)).transform([this](Proposals found) {
    proposals_ = std::move(found);
  });
}

bool Importer::give_up_heads() {
  if (std::ranges::none_of(tables_, is_partial)) return false;
  is_thorough_ = true;
  for (Survey& survey : surveying_.surveys()) survey.grid.reset();
  stage_ = Stage::kHeads;
  kept_.clear();
  return true;
}

Layout Importer::layout_of(std::vector<Source> sources) const {
  return {.files = {surveying_.surveys().begin(), surveying_.surveys().end()},
          .sources = std::move(sources),
          .purpose = options_.purpose};
}

void Importer::start_measuring(const Candidate* candidate, std::vector<Source> sources, bool keep_scores) {
  const auto shares_a_file = [&files = candidate->files](const auto& entry) {
    return std::ranges::find_first_of(files, entry.first->files) != files.end();
  };
  if (keep_scores) std::erase_if(kept_, shares_a_file);
  Room room{.most_kept = most_kept_};
  for (const auto& [other, reading] : kept_) room.stored += reading->scores_kept();
  room.most_kept -= std::min(room.most_kept, room.stored);
  measured_ = candidate;
  measuring_ = std::make_unique<Measuring>(layout_of(std::move(sources)),
                                           keep_scores ? std::optional(room) : std::nullopt);
}

void Importer::end_measuring(const Status& status) {
  if (status && measuring_->reader().wanted_file()) return;
  auto& evidence =
      proposals_.candidates[static_cast<std::size_t>(measured_ - proposals_.candidates.data())].evidence;
  Evidence found = status ? measuring_->evidence() : Evidence{.failure = status.error()};
  if (measuring_->keeps_scores() && !found.failure) kept_[measured_] = std::move(measuring_);
  if (!evidence || found.failure) evidence = std::move(found);
  measuring_.reset();
}

Status Importer::decide() {
  Outcome outcome = choose(proposals_);
  if (const auto* measure = std::get_if<Measure>(&outcome)) {
    const Candidate& candidate = *measure->candidate;
    const bool needs_all_rows = standing_of(candidate) == Basis::kOffered || rests_on_every_row(candidate);
    if (!needs_all_rows || !give_up_heads())
      start_measuring(&candidate, candidate.sources, measure->is_likely);
    return {};
  }
  auto* stopped = std::get_if<Stopped>(&outcome);
  if (stopped == nullptr) return assemble(std::get<Chosen>(outcome));
  if (may_change_further_down(stopped->problem) && give_up_heads()) return {};
  const Problem problem = question_from(*stopped, proposals_, tables_);
  layout_ = layout_of(stopped->nearest != nullptr ? sure_sources(*stopped->nearest) : std::vector<Source>{});
  return std::unexpected(problem);
}

Status Importer::assemble(const Chosen& chosen) {
  bool is_unfiltered = false;
  for (const Candidate* candidate : chosen.candidates) {
    std::vector<Source> sources = candidate->sources;
    // Direction belongs to the whole system, and is not decided again for some of its rows.
    if (directions_.empty() && !options_.is_second_set)
      is_unfiltered = drop_filters(sources, tables_) || is_unfiltered;
    if (kept_.contains(candidate) && have_same_parts(kept_[candidate]->layout().sources, sources)) continue;
    start_measuring(candidate, std::move(sources), true);
    return {};
  }
  take_systems(chosen);
  if (Status status = check_pools(layout_.sources, tables_).and_then([this] { return check_limits(); });
      !status)
    return status;
  for (const Candidate* candidate : chosen.candidates) {
    if (Status status = audit_systems(*candidate, tables_); !status) return status;
  }
  return (is_unfiltered ? Status{} : audit()).and_then([&] { return settle_systems(is_unfiltered); });
}

void Importer::take_systems(const Chosen& chosen) {
  struct Origin {
    Source source;
    Measuring* reading = nullptr;
    std::size_t number = 0;  // In that reading.
    Columns places;          // Of its systems there.
  };
  std::vector<Origin> origins;
  stored_ = 0;
  for (const Candidate* candidate : chosen.candidates) {
    const std::vector<bool> is_system = systems_among(*candidate, false);
    const std::vector<Source> sources = sure_sources(*candidate);
    auto next_source = sources.begin();
    for (std::size_t number = 0, system = 0; number < candidate->sources.size(); ++number) {
      Columns places;
      for (std::size_t place = 0; place < candidate->sources[number].systems.size(); ++place) {
        if (is_system[system++]) places.push_back(place);
      }
      if (!places.empty()) origins.push_back({*next_source++, kept_[candidate].get(), number, places});
    }
    stored_ += kept_[candidate]->scores_kept();
  }
  std::ranges::stable_sort(origins, {},
                           [](const Origin& origin) { return origin.source.parts.front().file; });
  layout_ = layout_of({});
  for (const Origin& origin : origins) layout_.sources.push_back(origin.source);
  make_names_distinct(layout_);

  systems_.clear();
  hashes_.clear();
  trials_.clear();
  for (const auto& [unnamed, reading, number, places] : origins) {
    const Source& source = layout_.sources[trials_.size()];
    std::optional<TrialTable> table = reading->take_table(number);
    for (std::size_t place = 0; place < places.size(); ++place) {
      if (table) std::swap(table->scores[place], table->scores[places[place]]);
      hashes_.push_back(reading->hash(number, places[place]));
      Curve curve(reading->take(number, places[place]), true);
      const double area = auc(curve);
      systems_.push_back({.name = source.systems[place].name,
                          .set = source.set,
                          .curve = std::move(curve),
                          .auc = area,
                          .unlisted_are_impostors = source.unlisted_are_impostors(),
                          .left_out = reading->reader().ledger(number).of(places[place]),
                          .source = trials_.size(),
                          .place_in_source = place});
    }
    if (table) table->scores.resize(places.size());
    trials_.push_back(std::move(table));
  }
  if (std::ranges::any_of(systems_, [](const System& system) { return system.set.has_value(); }))
    order_by_system(systems_);
  kept_.clear();
}

Status Importer::check_limits() const {
  const auto too_many = [this](std::size_t limit, const char* what) {
    return in_file(refuse(Cause::kTooManySystems, {std::to_string(limit), what}).error(), files_.back().name);
  };
  NameIndex names;
  for (const System& system : systems_) names.add(system.name);
  if (names.size() > limits::kSystems) return too_many(limits::kSystems, "");
  return systems_.size() > limits::kEntries ? too_many(limits::kEntries, "entries") : Status{};
}

void Importer::start_curves() {
  // What a container holds beside its trials must not keep them from being read.
  std::vector<bool> may_fail(files_.size());
  for (std::size_t file = 0; file < files_.size(); ++file)
    may_fail[file] = files_[file].is_optional && !systems_.empty();
  references_ = std::make_unique<References>(tables_, std::move(may_fail));
  stage_ = Stage::kCurves;
}

Status Importer::audit() const {
  for (std::size_t source = 0; source < trials_.size(); ++source) {
    for (const auto check : {audit_mixed_rows, audit_self, audit_best_few, audit_last_rows}) {
      if (Status status = trials_[source] ? check({tables_, &layout_.sources[source], &*trials_[source],
                                                   !options_.is_second_set && !layout_.sources[source].set})
                                          : Status{};
          !status)
        return status;
    }
  }
  return {};
}

std::vector<TrialTable> Importer::take_trials() {
  std::vector<TrialTable> whole;
  if (stage_ != Stage::kDone) return whole;
  for (std::optional<TrialTable>& table : std::exchange(trials_, {})) {
    if (!table || table->is_cut_short || stored_ > most_kept_) return {};
    table->facets.clear();
    whole.push_back(std::move(*table));
  }
  return whole;
}

Status Importer::settle_systems(bool is_unfiltered) {
  if (!is_unfiltered) start_curves();
  if (options_.is_second_set) return {};
  for (std::size_t k = 0; k < directions_.size(); ++k) {
    orient(systems_[k], directions_[k].first);
    systems_[k].direction_reason = directions_[k].second;
  }
  if (directions_.empty()) {
    if (Status status = settle_directions(systems_, layout_, options_); !status) return status;
  }
  for (const System& system : systems_) {
    if (is_unfiltered) directions_.emplace_back(system.curve.higher_is_genuine(), system.direction_reason);
    if (Status status = is_unfiltered ? Status{} : audit_failure_marks(system, table_of(system)); !status)
      return status;
  }
  return {};
}

Status Importer::follow(std::size_t system, bool higher_is_genuine) {
  return follow_direction(systems_[system], higher_is_genuine, layout_, options_).and_then([&] {
    return audit_failure_marks(systems_[system], table_of(systems_[system]));
  });
}

std::vector<SourceFacts> Importer::sources() const {
  std::vector<SourceFacts> facts;
  for (const Source& source : layout_.sources) {
    const Part& part = source.parts.front();
    const auto* vectors = std::get_if<ByVectors>(&part.truth);
    const bool is_matrix = (vectors != nullptr && vectors->pairing != Pairing::kRowByRow) ||
                           std::holds_alternative<ByNames>(part.truth);
    const Column name = part.model ? part.model : part.probe;
    facts.push_back({.systems = source.systems.size(),
                     .has_names = is_matrix || name,
                     .has_groups = source.has_groups(),
                     .has_folds = part.fold || source.truth_part().fold,
                     .probe_is_certain = (is_matrix && !source.key) || part.probe_is_certain,
                     .name_is_person = name && tables_[part.file].roles[*name].person != Basis::kNone});
  }
  return facts;
}

std::unique_ptr<Job> Importer::read_again(const std::vector<TrialSink*>& sinks) const {
  return std::make_unique<Rereading>(layout_, sinks, hashes_);
}

std::vector<FilePreview> Importer::previews() const {
  std::vector<FilePreview> result;
  const std::vector<Table> so_far =
      tables_.empty() ? tables_of(surveying_.surveys(), options_) : std::vector<Table>{};
  const Tables tables = tables_.empty() ? so_far : tables_;
  for (const Table& table : tables) {
    if (table.survey->is_shard) continue;
    const auto curves = references_ ? references_->summary(table.file) : CurveSummary{};
    result.push_back(preview(table, files_[table.file].form, layout_.sources, tables,
                             table.curve ? curves : std::nullopt));
  }
  return result;
}

}  // namespace eerlab
