#include "session/importer.h"

#include <utility>

#include "base/limits.h"
#include "infer/infer_layout.h"
#include "metrics/figures.h"
#include "session/direction.h"

namespace eerlab {
namespace {

constexpr std::size_t kHeadBytes = std::size_t{128} << 10U;
constexpr std::size_t kHeadLineEnds = 32;

}  // namespace

Importer::Importer(const std::vector<InputFile>& files, Options options) : options_(std::move(options)) {
  for (const InputFile& file : files) heads_.push_back({.file = file.name});
}

std::optional<std::size_t> Importer::wanted_file() const {
  if (stage_ == Stage::kReading) return reader_->wanted_file();
  return stage_ == Stage::kDone || heads_.empty() ? std::nullopt : std::optional(file_);
}

bool Importer::take_head(std::string_view bytes) {
  // The head ends at the same byte whatever the chunk size, so that inference cannot depend on it.
  std::string& head = heads_[file_].bytes;
  std::size_t taken = 0;
  for (; taken < bytes.size(); ++taken) {
    const std::size_t size = head.size() + taken;
    head_is_full_ =
        size > 3 * limits::kLineBytes / 2 || (size >= kHeadBytes && line_ends_in_head_ >= kHeadLineEnds);
    if (head_is_full_) break;
    line_ends_in_head_ +=
        static_cast<std::size_t>(bytes[taken] == '\n' || bytes[taken] == '\r' || bytes[taken] == '\0');
  }
  head.append(bytes.substr(0, taken));
  return !head_is_full_;
}

Result<bool> Importer::push(std::string_view bytes) {
  if (stage_ == Stage::kHeads) return take_head(bytes);
  if (stage_ == Stage::kWholeSurveys) {
    if (const Status status = survey_bytes_->push(bytes); !status)
      return in_file(status.error(), heads_[file_].file);
    return true;
  }
  auto result = reader_->push(bytes);
  must_survey_again_ = !result && can_recover_from(result.error());
  return must_survey_again_ ? false : result;
}

Status Importer::end_file() {
  if (stage_ == Stage::kHeads) return end_head();
  if (stage_ == Stage::kReading) return end_reading();
  if (const Status status = survey_bytes_->finish(); !status)
    return in_file(status.error(), heads_[file_].file);
  return survey_next_whole() ? Status{} : infer();
}

Status Importer::end_head() {
  Head& head = heads_[file_];
  head.is_whole_file = !std::exchange(head_is_full_, false);
  line_ends_in_head_ = 0;
  auto survey = survey_head(head, options_);
  head.bytes = {};
  if (!survey) return in_file(survey.error(), head.file);
  surveys_.push_back(std::move(*survey));
  return ++file_ < heads_.size() ? Status{} : infer();
}

bool Importer::survey_next_whole() {
  const auto partial = std::ranges::find(surveys_, false, &Survey::is_whole_file);
  if (partial == surveys_.end()) return false;
  stage_ = Stage::kWholeSurveys;
  file_ = static_cast<std::size_t>(partial - surveys_.begin());
  *partial = {.file = partial->file, .dialect = partial->dialect, .is_whole_file = true};
  surveyor_ = std::make_unique<Surveyor>(*partial, options_);
  survey_bytes_ = open_rows(partial->dialect, *surveyor_);
  return true;
}

Status Importer::infer() {
  reader_.reset();
  Inference inference = infer_layout(surveys_, options_, distance_from_chance);
  layout_ = std::move(inference.layout);
  const auto is_about = [&](Cause cause) { return inference.problem && inference.problem->code == cause; };
  const bool more_rows_may_help = inference.problem && !is_about(Cause::kNoSuchColumn) &&
                                  !is_about(Cause::kTooManySystems) && !is_about(Cause::kTooManyColumns);
  if ((more_rows_may_help || inference.wants_whole_files) && survey_next_whole()) return {};
  if (inference.problem) return std::unexpected(*inference.problem);
  start_reading();
  return {};
}

void Importer::start_reading() {
  stage_ = Stage::kReading;
  stored_ = 0;
  systems_.clear();
  piles_.clear();
  std::vector<TrialSink*> sinks;
  sinks.reserve(layout_.sources.size());
  for (const Source& source : layout_.sources)
    sinks.push_back(&piles_.emplace_back(source.systems.size(), stored_));
  reader_ = std::make_unique<Reader>(layout_, options_, std::move(sinks), distance_from_chance);
}

bool Importer::can_recover_from(const Problem& problem) const {
  return problem.code == Cause::kAskLabelValues && !std::ranges::all_of(surveys_, &Survey::is_whole_file);
}

Status Importer::end_reading() {
  if (!std::exchange(must_survey_again_, false)) {
    Status status = reader_->end_file();
    if (status) return reader_->wanted_file() ? Status{} : build_systems();
    if (!can_recover_from(status.error())) return status;
  }
  survey_next_whole();
  return {};
}

Status Importer::build_systems() {
  for (std::size_t source = 0; source < layout_.sources.size(); ++source) {
    const auto& systems = layout_.sources[source].systems;
    FileLayout& file = layout_.files[layout_.sources[source].parts.front().file];
    for (std::size_t place = 0; place < systems.size(); ++place) {
      Curve curve(piles_[source].take(place), true);
      const Totals totals = curve.totals();
      if (totals.genuine > 0 && totals.impostor > 0) {
        const double area = auc(curve);
        systems_.push_back({.name = systems[place].name,
                            .curve = std::move(curve),
                            .auc = area,
                            .unlisted_are_impostors = file.truth == Truth::kPairsKey,
                            .left_out = notes().ledgers[source].of(place),
                            .source = source,
                            .place_in_source = place});
        continue;
      }
      FileLayout& labelled = layout_.key ? layout_.files[*layout_.key] : file;
      if (labelled.attack && labelled.label) {
        // With no other impostors, the attacks are the class to reject.
        labelled.attack.reset();
        start_reading();
        return {};
      }
      Count left_out = 0;
      for (const LeftOut& entry : notes().ledgers[source].of(place)) left_out += entry.count;
      return in_file(refuse(totals.genuine == 0 ? Cause::kNoGenuine : Cause::kNoImpostor,
                            {std::to_string(totals.genuine + totals.impostor), std::to_string(left_out),
                             systems.size() > 1 ? systems[place].name : ""})
                         .error(),
                     file.file);
    }
  }
  stage_ = Stage::kDone;
  return check_label_is_no_decision(systems_, layout_).and_then([&] {
    return settle_directions(systems_, layout_, options_);
  });
}

std::vector<SourceFacts> Importer::sources() const {
  std::vector<SourceFacts> facts;
  for (const Source& source : layout_.sources) {
    const FileLayout& file = layout_.files[source.parts.front().file];
    const bool is_matrix = file.truth == Truth::kNames;
    const Column name = file.model ? file.model : file.probe;
    facts.push_back({.systems = source.systems.size(),
                     .has_names = is_matrix || name,
                     .has_groups = file.group || (layout_.key && layout_.files[*layout_.key].group),
                     .probe_is_certain = is_matrix || file.probe_is_certain,
                     .name_is_person =
                         name && file.header.exists() && suggests(file.header.names[*name], Sense::kPerson)});
  }
  return facts;
}

std::unique_ptr<Job> Importer::read_again(std::vector<TrialSink*> sinks) const {
  return std::make_unique<Reader>(layout_, options_, std::move(sinks), distance_from_chance);
}

std::vector<FilePreview> Importer::previews() const {
  std::vector<FilePreview> result;
  result.reserve(surveys_.size());
  for (std::size_t file = 0; file < surveys_.size(); ++file) {
    const bool read_whole = reader_ && reader_->notes().matrices[file].value_or(MatrixSummary{}).rows > 0;
    result.push_back(preview(surveys_[file], file < layout_.files.size() ? layout_.files[file] : FileLayout{},
                             read_whole ? reader_->notes().matrices[file] : std::nullopt));
  }
  return result;
}

}  // namespace eerlab
