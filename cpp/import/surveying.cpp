#include "import/surveying.h"

#include <utility>

#include "base/limits.h"
#include "infer/tuning.h"

namespace eerlab {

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
    head_is_full_ = size > 3 * limits::kLineBytes / 2 ||
                    (size >= tuning::kHeadBytes && line_ends_in_head_ >= tuning::kHeadLines);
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
  starts_.push_back(head_.substr(0, tuning::kHeadBytes));
  line_ends_in_head_ = 0;
  auto survey = survey_head({.file = file.name,
                             .form = file.form,
                             .bytes = std::exchange(head_, {}),
                             .is_whole_file = !std::exchange(head_is_full_, false)},
                            options.spelling);
  // A container may hold notes beside its tables.
  const bool is_question =
      !survey && (survey.error().code == Cause::kAskDecimal || survey.error().code == Cause::kAskHeader);
  const bool is_empty_part = !survey && survey.error().code == Cause::kNoRows && !options.pool.empty();
  if (!survey && !options.is_unused && !is_empty_part && (!file.is_optional || is_question))
    return in_file(survey.error(), file.name);
  Survey& kept = surveys_.emplace_back(survey ? std::move(*survey) : Survey{});
  kept.file = file.name;
  if (!survey) kept.fault = survey.error();
  kept.is_whole_file = kept.is_whole_file || !survey;
  kept.skip_bad_rows = options.skip_bad_rows;
  kept.missing = options.missing;
  if (options.summary_from != 0) kept.summary_from = options.summary_from;
  return {};
}

bool Surveying::is_as_before(std::size_t file, Count offset, std::string_view bytes) const {
  if (file >= starts_.size() || offset >= starts_[file].size()) return true;
  const std::string_view before =
      std::string_view(starts_[file]).substr(static_cast<std::size_t>(offset), bytes.size());
  return bytes.starts_with(before);
}

void Surveying::add(std::size_t file, std::optional<GridShape> grid) {
  waiting_.emplace_back(file, std::move(grid));
  if (!whole_file_) start_next();
}

void Surveying::start_next() {
  if (waiting_.empty()) return;
  auto [file, grid] = std::move(waiting_.front());
  waiting_.pop_front();
  Survey& survey = surveys_[file];
  is_grid_ = grid.has_value();
  if (grid) {
    rows_ = std::make_unique<GridLoader>(survey, *survey.grid.emplace(Grid{.shape = std::move(*grid)}));
  } else {
    survey = {static_cast<const FileFormat&>(survey), true};
    rows_ = std::make_unique<Surveyor>(survey, options_->files[file].spelling.has_header);
  }
  bytes_ = open_rows(survey.dialect, *rows_);
  whole_file_ = file;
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
  if (!status && !is_grid_) return in_file(status.error(), survey.file);
  // A file that fails as a matrix may still be a table.
  if (!status) survey.grid = in_file(status.error(), survey.file);
  start_next();
  return {};
}

}  // namespace eerlab
