#include "import/importer.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "import/direction.h"
#include "infer/propose.h"
#include "infer/recognisers/recognisers.h"
#include "infer/sources.h"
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

/// Whether it had any.
bool drop_filters(std::vector<Source>& sources) {
  bool had_any = false;
  const auto drop = [&had_any](Part& part) { had_any = !std::exchange(part.filters, {}).empty() || had_any; };
  for (Source& source : sources) {
    std::ranges::for_each(source.parts, drop);
    if (source.key) drop(source.key->part);
  }
  return had_any;
}

bool have_same_parts(const std::vector<Source>& first, const std::vector<Source>& second) {
  return std::ranges::equal(
      first, second, [](const Source& a, const Source& b) { return a.parts == b.parts && a.key == b.key; });
}

/// The rest of a wide file has nothing to add, unless it names vectors.
bool is_partial(const Table& table) {
  const Survey& survey = *table.survey;
  if (survey.is_whole_file) return false;
  const std::size_t dimensions = dimensions_of(table).size();
  return dimensions > 0 ? dimensions < survey.header.width : !survey.is_too_wide_for_a_table();
}

bool may_change_further_down(const Problem& problem) {
  return !holds(std::array{Cause::kNotANumber, Cause::kBadCount, Cause::kRowWidth, Cause::kUnclosedQuote,
                           Cause::kKeyConflict, Cause::kScoreConflict},
                problem.code) &&
         problem.code < Cause::kLineTooLong;
}

}  // namespace

Importer::Importer(std::vector<InputFile> files, Options options)
    : files_(std::move(files)),
      options_(for_each_file(std::move(options), files_.size())),
      surveying_(files_, options_),
      has_tried_grid_(files_.size()) {}

std::optional<std::size_t> Importer::wanted_file() const {
  return measuring_ ? measuring_->reader().wanted_file() : surveying_.wanted_file();
}

Result<bool> Importer::push(std::string_view bytes) {
  const std::size_t file = wanted_file().value_or(0);
  if (!surveying_.is_as_before(file, offset_, bytes))
    return in_file(refuse(Cause::kFileChanged).error(), file_name(file));
  offset_ += bytes.size();
  if (!measuring_) return surveying_.push(bytes);
  const Result<bool> wants_more = measuring_->reader().push(bytes);
  if (!wants_more) measuring_status_ = std::unexpected(wants_more.error());
  return wants_more.value_or(false);
}

Status Importer::end_file() {
  offset_ = 0;
  if (!measuring_) return surveying_.end_file().and_then([this] { return advance(); });
  end_measuring(
      std::exchange(measuring_status_, {}).and_then([this] { return measuring_->reader().end_file(); }));
  return advance();
}

std::vector<Table> Importer::tables() const {
  std::vector<Table> tables;
  for (const Survey& survey : surveying_.surveys())
    tables.push_back({.file = tables.size(), .survey = &survey, .options = options_.files[tables.size()]});
  return tables;
}

Status Importer::advance() {
  while (!is_done_) {
    const auto file = wanted_file();
    if (!file) {
      if (Status status = step(); !status) return status;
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

bool Importer::survey_more() {
  for (const Table& table : tables()) {
    const Survey& survey = *table.survey;
    const auto is_late = [](const Profile& column) { return column.is_blank() && !column.name.empty(); };
    const bool needs_more = survey.rows == 0 || is_thorough_ || std::ranges::any_of(survey.columns, is_late);
    if (needs_more && is_partial(table)) {
      surveying_.start_whole(table.file);
      return true;
    }
    if (has_tried_grid_[table.file]) continue;
    has_tried_grid_[table.file] = true;
    if (auto shape = matrix_shape(table)) {
      surveying_.start_grid(table.file, std::move(*shape));
      return true;
    }
  }
  return false;
}

bool Importer::give_up_heads() {
  if (std::ranges::none_of(tables(), is_partial)) return false;
  is_thorough_ = true;
  for (Survey& survey : surveying_.surveys()) survey.grid.reset();
  has_tried_grid_.assign(files_.size(), false);
  proposals_.reset();
  kept_.clear();
  return true;
}

Layout Importer::layout_of(std::vector<Source> sources) const {
  return {.files = {surveying_.surveys().begin(), surveying_.surveys().end()}, .sources = std::move(sources)};
}

void Importer::start_measuring(std::size_t candidate, std::vector<Source> sources, bool keep_scores) {
  const auto& files = proposals_->candidates[candidate].files;
  const auto shares_a_file = [&](const auto& entry) {
    return std::ranges::find_first_of(files, proposals_->candidates[entry.first].files) != files.end();
  };
  if (keep_scores) std::erase_if(kept_, shares_a_file);
  Count stored = 0;
  for (const auto& [number, reading] : kept_) stored += reading->scores_kept();
  measured_ = candidate;
  measuring_ = std::make_unique<Measuring>(layout_of(std::move(sources)),
                                           keep_scores ? std::optional(stored) : std::nullopt);
}

void Importer::end_measuring(const Status& status) {
  if (status && measuring_->reader().wanted_file()) return;
  auto& evidence = proposals_->candidates[measured_].evidence;
  Evidence found = status ? measuring_->evidence() : Evidence{.failure = status.error()};
  if (measuring_->keeps_scores() && !found.failure) kept_[measured_] = std::move(measuring_);
  if (!evidence || found.failure) evidence = std::move(found);
  measuring_.reset();
}

Status Importer::step() {
  if (!proposals_) {
    if (survey_more()) return {};
    std::vector<bool> is_optional(files_.size());
    std::ranges::transform(files_, is_optional.begin(), &InputFile::is_optional);
    auto proposals = propose(tables(), std::move(is_optional));
    if (!proposals) return std::unexpected(proposals.error());
    proposals_ = std::move(*proposals);
  }
  const Outcome outcome = choose(*proposals_);
  if (const auto* measure = std::get_if<Measure>(&outcome)) {
    const Candidate& candidate = proposals_->candidates[measure->candidate];
    const bool is_leading = measure->is_likely || candidate.needs_answer;
    if (!(is_leading && (candidate.needs_whole_survey || candidate.needs_answer) && give_up_heads()))
      start_measuring(measure->candidate, candidate.sources, measure->is_likely);
    return {};
  }
  if (const auto* stopped = std::get_if<Stopped>(&outcome)) {
    if (may_change_further_down(stopped->problem) && give_up_heads()) return {};
    layout_ = layout_of(stopped->nearest ? proposals_->candidates[*stopped->nearest].sources
                                         : std::vector<Source>{});
    return std::unexpected(stopped->problem);
  }
  return assemble(std::get<Chosen>(outcome));
}

Status Importer::assemble(const Chosen& chosen) {
  std::vector<Source> all;
  bool is_unfiltered = false;
  for (const std::size_t number : chosen.candidates) {
    const Candidate& candidate = proposals_->candidates[number];
    if (candidate.needs_whole_survey && give_up_heads()) return {};
    std::vector<Source> sources = backed_sources(candidate);
    // Direction belongs to the whole system, and is not decided again for some of its rows.
    if (directions_.empty() && !options_.is_second_set)
      is_unfiltered = drop_filters(sources) || is_unfiltered;
    if (!kept_.contains(number) || !have_same_parts(kept_[number]->layout().sources, sources)) {
      start_measuring(number, std::move(sources), true);
      return {};
    }
    all.insert(all.end(), sources.begin(), sources.end());
  }

  std::vector<std::pair<Measuring*, std::size_t>> origins;
  for (const std::size_t number : chosen.candidates) {
    for (std::size_t source = 0; source < kept_[number]->layout().sources.size(); ++source)
      origins.emplace_back(kept_[number].get(), source);
  }
  std::vector<std::size_t> order(all.size());
  for (std::size_t k = 0; k < order.size(); ++k) order[k] = k;
  std::ranges::stable_sort(order, {}, [&all](std::size_t source) { return all[source].parts.front().file; });
  layout_ = layout_of({});
  for (const std::size_t source : order) layout_.sources.push_back(all[source]);
  make_names_distinct(layout_);

  systems_.clear();
  fingerprints_.clear();
  stored_ = 0;
  for (const auto& [number, reading] : kept_)
    stored_ += holds(chosen.candidates, number) ? reading->scores_kept() : 0;
  for (std::size_t source = 0; source < order.size(); ++source) {
    const auto [reading, own] = origins[order[source]];
    const Source& layout = layout_.sources[source];
    fingerprints_.push_back(reading->fingerprint(own));
    for (std::size_t place = 0; place < layout.systems.size(); ++place) {
      Curve curve(reading->take(own, place), true);
      const double area = auc(curve);
      systems_.push_back({.name = layout.systems[place].name,
                          .curve = std::move(curve),
                          .auc = area,
                          .unlisted_are_impostors = layout.unlisted_are_impostors(),
                          .left_out = reading->reader().ledger(own).of(place),
                          .source = source,
                          .place_in_source = place});
    }
  }
  kept_.clear();
  return settle_systems(is_unfiltered);
}

Status Importer::settle_systems(bool is_unfiltered) {
  if (systems_.size() > limits::kSystems)
    return in_file(refuse(Cause::kTooManySystems, {std::to_string(limits::kSystems)}).error(),
                   files_.back().name);
  is_done_ = !is_unfiltered;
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
    if (Status status = is_unfiltered ? Status{} : check_failure_value(system, layout_, options_); !status)
      return status;
  }
  return {};
}

Status Importer::follow(std::size_t system, bool higher_is_genuine) {
  return follow_direction(systems_[system], higher_is_genuine, layout_, options_);
}

std::vector<SourceFacts> Importer::sources() const {
  std::vector<SourceFacts> facts;
  for (const Source& source : layout_.sources) {
    const Part& part = source.parts.front();
    const Header& header = layout_.files[part.file].header;
    const auto* vectors = std::get_if<ByVectors>(&part.truth);
    const bool is_matrix = vectors != nullptr || std::holds_alternative<ByNames>(part.truth);
    const Column name = part.model ? part.model : part.probe;
    facts.push_back(
        {.systems = source.systems.size(),
         .has_names = is_matrix || name,
         .has_groups = part.group || source.truth_part().group,
         .has_folds = part.fold || source.truth_part().fold,
         .probe_is_certain = (is_matrix && !source.key) || part.probe_is_certain,
         .name_is_person = name && header.exists() && suggests(header.names[*name], Sense::kPerson)});
  }
  return facts;
}

std::unique_ptr<Job> Importer::read_again(const std::vector<TrialSink*>& sinks) const {
  return std::make_unique<Rereading>(layout_, sinks, fingerprints_);
}

std::vector<FilePreview> Importer::previews() const {
  std::vector<FilePreview> result;
  for (const Table& table : tables())
    result.push_back(preview(table, files_[table.file].form, layout_,
                             proposals_ ? proposals_->candidates : std::span<const Candidate>()));
  return result;
}

}  // namespace eerlab
