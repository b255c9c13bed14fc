#include "rows/survey.h"

#include <cmath>

#include "base/limits.h"
#include "base/text.h"

namespace eerlab {
namespace {

constexpr std::size_t kTopRows = 200;
constexpr std::size_t kTopCells = 20'000;
constexpr std::size_t kLeastTopRows = 12;
constexpr std::size_t kColumnsProfiled = 256;
constexpr std::size_t kValuesKept = 2048;
constexpr std::size_t kFractionsKept = 16;
constexpr std::size_t kRowsKept = 2000;

void note_value(Profile& column, std::string_view text, Count line) {
  if (text.empty()) return;
  const std::string value = canonical(text);
  if (const auto known = column.index.find(value)) {
    ++column.values[*known].rows;
  } else if (column.values.size() < (column.is_fractional() ? kFractionsKept : kValuesKept)) {
    column.index.add(value);
    column.values.push_back({.value = value, .text = std::string(text), .rows = 1, .first_line = line});
  } else {
    column.has_more_values = true;
  }
}

void note_cell(Profile& column, const Row& row, std::size_t index) {
  if (const auto number = row.number(index); !number) {
    ++column.texts;
  } else if (!std::isnan(*number)) {
    if (column.numbers++ > 0 && *number != column.last_number + 1) column.counts_up = false;
    if (!is_whole(*number)) ++column.fractions;
    column.last_number = *number;
  }
  if (!column.has_more_values) note_value(column, row.text(index), row.line);
}

}  // namespace

Status Surveyor::add(const Row& row) {
  if (data_) {
    if (data_->is_data(row)) profile(row);
    return {};
  }
  top_.push_back(keep(row, survey_->dialect.npy ? kColumnsProfiled : limits::kColumns));
  cells_in_top_ += row.size();
  const bool enough = top_.size() == kTopRows || (top_.size() >= kLeastTopRows && cells_in_top_ > kTopCells);
  return enough ? settle_header() : Status{};
}

Status Surveyor::finish() { return data_ ? Status{} : settle_header(); }

Status Surveyor::settle_header() {
  auto header = survey_->dialect.npy ? Header{.width = usual_width(top_)}
                                     : infer_header(top_, survey_->dialect.style, *options_);
  if (!header) return std::unexpected(header.error());
  survey_->header = std::move(*header);
  survey_->columns.resize(std::min(survey_->header.width, kColumnsProfiled));
  for (std::size_t k = 0; k < survey_->columns.size() && survey_->header.exists(); ++k)
    survey_->columns[k].name = survey_->header.names[k];

  DataRows& data = data_.emplace(survey_->header);
  Row row;
  row.style = survey_->dialect.style;
  for (const KeptRow& kept : top_) {
    row.line = kept.line;
    row.cells.assign(kept.cells.begin(), kept.cells.end());
    if (data.is_data(row)) profile(row);
  }
  top_.clear();
  return {};
}

void Surveyor::profile(const Row& row) {
  Survey& survey = *survey_;
  // The reader will name this row. Here, its shifted cells would only pass for strange labels.
  if (const std::string_view extra = row.text(survey.header.width); !extra.empty() && !extra.starts_with('#'))
    return;
  ++survey.rows;
  if (survey.first_rows.size() < kRowsKept && survey.first_rows.size() * survey.columns.size() < kTopCells) {
    survey.first_rows.push_back(keep(row, survey.columns.size()));
  }
  for (std::size_t b = 0; b < survey.columns.size(); ++b) {
    note_cell(survey.columns[b], row, b);
    if (b >= kColumnsCompared || survey.columns[b].is_fractional()) continue;
    for (std::size_t a = 0; a < b; ++a) {
      if (!survey.columns[a].is_fractional() && !row.text(a).empty() &&
          equal_ignoring_case(row.text(a), row.text(b))) {
        ++survey.rows_equal[a][b];
      }
    }
  }
}

Result<Survey> survey_head(const Head& head, const Options& options) {
  const auto dialect = infer_dialect(head, options);
  if (!dialect) return std::unexpected(dialect.error());
  Survey survey{.file = head.file, .dialect = *dialect, .is_whole_file = head.is_whole_file};
  Surveyor surveyor(survey, options);
  const auto rows = open_rows(*dialect, surveyor);
  const Status status = rows->push(head.bytes).and_then([&] {
    return head.is_whole_file ? rows->finish() : surveyor.finish();
  });
  if (!status && (head.is_whole_file || status.error().code != Cause::kEmpty))
    return std::unexpected(status.error());
  return survey;
}

}  // namespace eerlab
