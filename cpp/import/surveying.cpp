#include "import/surveying.h"

#include <utility>

#include "base/limits.h"

namespace eerlab {
namespace {

constexpr std::size_t kHeadBytes = std::size_t{128} << 10U;
constexpr std::size_t kHeadLineEnds = 32;

}  // namespace

Surveying::Surveying(const std::vector<InputFile>& files, const Options& options)
    : files_(&files), options_(&options) {
  surveys_.reserve(files.size());
}

std::optional<std::size_t> Surveying::wanted_file() const {
  return surveys_.size() < files_->size() ? surveys_.size() : whole_file_;
}

bool Surveying::take_head(std::string_view bytes) {
  // The head ends at the same byte whatever the chunk size, so that inference cannot depend on it.
  std::size_t taken = 0;
  for (; taken < bytes.size(); ++taken) {
    const std::size_t size = head_.size() + taken;
    head_is_full_ =
        size > 3 * limits::kLineBytes / 2 || (size >= kHeadBytes && line_ends_in_head_ >= kHeadLineEnds);
    if (head_is_full_) break;
    line_ends_in_head_ +=
        static_cast<std::size_t>(bytes[taken] == '\n' || bytes[taken] == '\r' || bytes[taken] == '\0');
  }
  head_.append(bytes.substr(0, taken));
  return !head_is_full_;
}

Status Surveying::end_head() {
  const InputFile& file = (*files_)[surveys_.size()];
  const FileOptions& options = options_->files[surveys_.size()];
  starts_.push_back(head_.substr(0, kHeadBytes));
  line_ends_in_head_ = 0;
  auto survey = survey_head({.file = file.name,
                             .form = file.form,
                             .bytes = std::exchange(head_, {}),
                             .is_whole_file = !std::exchange(head_is_full_, false)},
                            options.spelling);
  // A container may hold notes beside its tables.
  const bool is_question =
      !survey && (survey.error().code == Cause::kAskDecimal || survey.error().code == Cause::kAskHeader);
  if (!survey && (!file.is_optional || is_question)) return in_file(survey.error(), file.name);
  Survey& kept = surveys_.emplace_back(survey ? std::move(*survey) : Survey{});
  kept.file = file.name;
  if (!survey) kept.fault = survey.error();
  kept.is_whole_file = kept.is_whole_file || !survey;
  kept.skip_bad_rows = options.skip_bad_rows;
  kept.missing = options.missing;
  return {};
}

bool Surveying::is_as_before(std::size_t file, Count offset, std::string_view bytes) const {
  if (file >= starts_.size() || offset >= starts_[file].size()) return true;
  const std::string_view before =
      std::string_view(starts_[file]).substr(static_cast<std::size_t>(offset), bytes.size());
  return bytes.starts_with(before);
}

void Surveying::start_whole(std::size_t file) {
  Survey& survey = surveys_[file];
  survey = {static_cast<const FileFormat&>(survey), true};
  rows_ = std::make_unique<Surveyor>(survey, options_->files[file].spelling.has_header);
  bytes_ = open_rows(survey.dialect, *rows_);
  whole_file_ = file;
  is_grid_ = false;
}

void Surveying::start_grid(std::size_t file, GridShape shape) {
  Survey& survey = surveys_[file];
  rows_ = std::make_unique<GridLoader>(survey, *survey.grid.emplace(Grid{.shape = std::move(shape)}));
  bytes_ = open_rows(survey.dialect, *rows_);
  whole_file_ = file;
  is_grid_ = true;
}

Result<bool> Surveying::push(std::string_view bytes) {
  if (!whole_file_) return take_head(bytes);
  status_ = bytes_->push(bytes);
  return status_.has_value();
}

Status Surveying::end_file() {
  if (!whole_file_) return end_head();
  Survey& survey = surveys_[*std::exchange(whole_file_, std::nullopt)];
  const Status status = std::exchange(status_, {}).and_then([this] { return bytes_->finish(); });
  bytes_.reset();
  rows_.reset();
  if (status) return {};
  // A file that fails as a matrix may still be a table.
  if (is_grid_) survey.grid = in_file(status.error(), survey.file);
  return is_grid_ ? Status{} : in_file(status.error(), survey.file);
}

}  // namespace eerlab
