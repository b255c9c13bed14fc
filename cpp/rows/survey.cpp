#include "rows/survey.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "base/text.h"
#include "base/vocabulary.h"

namespace eerlab {
namespace {

// These bound time and memory.
constexpr std::size_t kTopRows = 200;
constexpr std::size_t kTopCells = 20'000;
constexpr std::size_t kLeastTopRows = 12;
constexpr std::size_t kNamesKept = 1 << 16;
constexpr std::size_t kWholeNumbersKept = 1 << 12;
constexpr std::size_t kFractionsKept = 16;
constexpr std::size_t kUnbrokenRows = 1000;

void note_number(Profile& column, const Row& row, std::size_t index) {
  const auto number = row.number(index);
  if (!number) {
    ++column.texts;
  } else if (!std::isnan(*number)) {
    if (column.numbers++ > 0 && *number != column.last_number + 1) column.counts_up = false;
    if (!is_whole(*number) && (std::abs(*number) < 0x1p53 || !whole_digits(row.text(index))))
      ++column.fractions;
    column.last_number = *number;
  }
}

/// In `score: 0.5 label: 1`, a word that every row has heads the cell after it.
void take_words_as_headings(Header& header, std::span<const KeptRow> rows, const Dialect& dialect) {
  if (header.exists() || dialect.separator != ' ' || rows.size() < 2) return;
  std::vector<std::string> names(header.width);
  for (std::size_t column = 0; column + 1 < header.width; ++column) {
    const std::string_view word = rows.front().text(column);
    const bool is_constant = std::ranges::all_of(
        rows, [&](const KeptRow& row) { return row.width != header.width || row.text(column) == word; });
    if (!is_constant || parse_number(word, {}) || label_word(lowercase(word)) ||
        !(dialect.is_printed || word.ends_with(':') || word.ends_with('=')))
      continue;
    header.words.push_back(column);
    names[column + 1] = (names[column].empty() ? "" : names[column] + " ") +
                        std::string(word.substr(0, word.find_last_not_of(":=") + 1));
    names[column].clear();
  }
  if (!header.words.empty()) header.names = std::move(names);
}

void add_profile(Profile& whole, const Profile& more) {
  whole.counts_up = whole.counts_up && more.counts_up;
  whole.numbers += more.numbers;
  whole.fractions += more.fractions;
  whole.texts += more.texts;
  whole.has_repeats |= more.has_repeats;
  for (const ValueSeen& seen : more.values) {
    const auto known = std::ranges::find(whole.values, seen.value, &ValueSeen::value);
    if (known != whole.values.end()) {
      known->rows += seen.rows;
    } else if (whole.values.size() <= limits::kListedValues) {
      whole.values.push_back(seen);
    }
  }
  if (whole.has_more_spellings) return;
  NameIndex spellings;
  for (const std::string& text : whole.spellings) spellings.add(text);
  for (const std::string& text : more.spellings) {
    const bool is_new = spellings.add(text) == whole.spellings.size();
    if (is_new) whole.spellings.push_back(text);
    whole.has_repeats |= !is_new;
  }
  whole.has_more_spellings = more.has_more_spellings || whole.spellings.size() > kNamesKept;
}

}  // namespace

void add_shard(Survey& whole, const Survey& more, Shard shard) {
  whole.is_whole_file = whole.is_whole_file && more.is_whole_file;
  whole.rows += more.rows;
  for (std::size_t column = 0; column < whole.columns.size(); ++column)
    add_profile(whole.columns[column], more.columns[shard.places[column]]);
  for (const KeptRow& row :
       whole.sample.size() < kUnbrokenRows ? std::span(more.sample) : std::span<const KeptRow>()) {
    KeptRow& moved = whole.sample.emplace_back(row);
    for (std::size_t column = 0; column < std::min(row.cells.size(), shard.places.size()); ++column)
      moved.cells[column] = row.text(shard.places[column]);
  }
  whole.shards.push_back(std::move(shard));
}

bool Profile::has(std::string_view value) const {
  return std::ranges::find(values, value, &ValueSeen::value) != values.end();
}

std::vector<ValueSeen> values_of_part(const Profile& column, NamePart part) {
  NameIndex index;
  std::vector<ValueSeen> values;
  for (const std::string& cell : column.spellings) {
    const std::string_view text = name_part(cell, part);
    const std::uint32_t number = index.add(canonical(text));
    if (number == values.size()) values.push_back({.value = canonical(text), .text = std::string(text)});
    ++values[number].rows;
    if (values.size() > limits::kListedValues) break;
  }
  return values;
}

Status Surveyor::add(const Row& row) {
  if (data_) {
    if (data_->is_data(row)) profile(row);
    return {};
  }
  top_.push_back(keep(row, row.cells.empty() ? limits::kTableColumns : limits::kColumns));
  cells_in_top_ += row.size();
  const bool enough = top_.size() == kTopRows || (top_.size() >= kLeastTopRows && cells_in_top_ > kTopCells);
  return enough ? settle_header() : Status{};
}

Status Surveyor::finish() { return data_ ? Status{} : settle_header(); }

Status Surveyor::settle_header() {
  Result<Header> header = Header{.width = usual_width(top_)};
  if (!top_.empty() && top_.front().line == 0) {
    header = Header{.names = top_.front().cells, .rows_above_data = 1, .width = top_.front().width};
  } else if (!survey_->dialect.npy) {
    header = infer_header(top_, survey_->dialect.style, has_header_);
  }
  if (!header) return std::unexpected(header.error());
  take_words_as_headings(*header, std::span(top_).subspan(header->rows_above_data), survey_->dialect);
  survey_->header = std::move(*header);
  survey_->columns.resize(std::min(survey_->header.width, limits::kTableColumns));
  tallies_.resize(survey_->columns.size());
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

bool Surveyor::note_text(std::size_t index, std::string_view text, Count line) {
  Profile& column = survey_->columns[index];
  Tally& tally = tallies_[index];
  if (text.empty()) return false;
  const std::size_t known_values = column.values.size();
  const std::uint32_t spelling = tally.spellings.add(text);
  column.has_repeats = column.has_repeats || spelling < column.spellings.size();
  if (spelling == column.spellings.size()) {
    column.spellings.emplace_back(text);
    column.has_more_spellings = spelling >= (column.is_fractional() ? kFractionsKept
                                             : column.is_numeric()  ? kWholeNumbersKept
                                                                    : kNamesKept);
    if (known_values > limits::kListedValues) return false;
    const std::string value = canonical(text);
    tally.value_of_spelling.push_back(static_cast<std::size_t>(
        std::ranges::find(column.values, value, &ValueSeen::value) - column.values.begin()));
    if (tally.value_of_spelling.back() == known_values)
      column.values.push_back({.value = value, .text = std::string(text), .first_line = line});
  }
  if (spelling < tally.value_of_spelling.size()) ++column.values[tally.value_of_spelling[spelling]].rows;
  return column.values.size() > known_values && known_values < limits::kLabelValues;
}

void Surveyor::profile(const Row& row) {
  Survey& survey = *survey_;
  // The reader will name this row. Here, its shifted cells would only pass for strange labels.
  if (const std::string_view extra = row.text(survey.header.width); !extra.empty() && !extra.starts_with('#'))
    return;
  bool is_sampled = survey.rows++ == next_sampled_;
  if (is_sampled)
    next_sampled_ = survey.rows + (survey.rows / std::min(kUnbrokenRows, kTopCells / survey.columns.size()));
  for (std::size_t column = 0; column < survey.columns.size(); ++column) {
    if (holds(survey.header.words, column)) continue;
    note_number(survey.columns[column], row, column);
    if (!survey.columns[column].has_more_spellings)
      is_sampled |= note_text(column, row.text(column), row.line);
  }
  if (is_sampled) survey.sample.push_back(keep(row, survey.columns.size()));
  if (survey.sample.size() == survey.rows) survey.unbroken_rows = survey.sample.size();
}

Result<Survey> survey_head(const Head& head, const Spelling& told) {
  const auto dialect = infer_dialect(head, told);
  if (!dialect) return std::unexpected(dialect.error());
  Survey survey;
  survey.file = head.file;
  survey.dialect = *dialect;
  survey.is_whole_file = head.is_whole_file;
  Surveyor surveyor(survey, told.has_header);
  const auto rows = open_rows(*dialect, surveyor);
  const Status status = rows->push(head.bytes).and_then([&] {
    return head.is_whole_file ? rows->finish() : surveyor.finish();
  });
  if (!status && (head.is_whole_file || status.error().code != Cause::kEmpty))
    return std::unexpected(status.error());
  return survey;
}

}  // namespace eerlab
