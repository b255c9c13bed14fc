#include "trials/row_judge.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"

namespace eerlab {
namespace {

/// Not every missing number: Nan and Na are people's names.
bool is_no_name(std::string_view id) { return id.empty() || id == "nan" || id == "NaN" || id == "null"; }

bool names_an_attack(std::string_view id) {
  return equal_ignoring_case(id.substr(0, 6), "attack") || equal_ignoring_case(id.substr(0, 5), "spoof");
}

bool passes(const Filter& filter, const Row& row) {
  return holds(filter.values, canonical(row.text(filter.column)));
}

bool is_headed_as_summary(const Row& row) {
  const std::string_view first = row.text(0);
  return !first.empty() && !is_digit(first.back()) && names_a_summary(first);
}

Finding class_of_ids(const ByIds& ids, const Row& row) {
  bool agree = true;
  for (const IdPair& pair : ids.pairs) {
    const std::string_view first = row.text(pair.first);
    const std::string_view second = row.text(pair.second);
    if (is_no_name(first) || is_no_name(second)) return LeftOutReason::kMissingLabel;
    if (names_an_attack(first) || names_an_attack(second)) return TrialClass::kSpoof;
    agree = agree && pair.agrees(first, second);
  }
  return agree ? TrialClass::kGenuine : TrialClass::kImpostor;
}

}  // namespace

std::optional<LeftOutReason> reason_for(Finding finding) {
  if (const auto* reason = std::get_if<LeftOutReason>(&finding)) return *reason;
  return finding == Finding(TrialClass::kSpoof) ? std::optional(LeftOutReason::kSpoof) : std::nullopt;
}

std::string_view name_in(const Row& row, const Columns& columns, std::string& room) {
  if (columns.size() < 2) return columns.empty() ? "" : row.text(columns.front());
  room = row.text(columns.front());
  for (const std::size_t column : std::span(columns).subspan(1)) (room += kCellJoint) += row.text(column);
  return room;
}

RowJudge::RowJudge(const FileFormat& format, const Part& part, const std::vector<NameColumn>& names)
    : part_(&part),
      header_(&format.header),
      needed_(part.per),
      data_(format.header),
      width_(format.header.width),
      summary_from_(format.summary_from.value_or(UINT64_MAX)) {
  const auto needs = [this](std::size_t column) { least_width_ = std::max(least_width_, column + 1); };
  const auto* one_class = std::get_if<OneClass>(&part.truth);
  if (one_class == nullptr || !one_class->is_column) std::ranges::for_each(part.scores, needs);
  std::ranges::for_each(names, needs, &NameColumn::column);
  if (part.count) needs(*part.count);
  if (const auto* label = std::get_if<ByLabel>(&part.truth)) needs(label->column);
  if (const auto* ids = std::get_if<ByIds>(&part.truth)) {
    for (const IdPair& pair : ids->pairs) needs(std::max(pair.first, pair.second));
  }
  for (const auto* filter : {&part.system, &part.set}) {
    if (*filter) needed_.push_back((*filter)->column);
  }
  // Spaces cannot show an empty cell, so in a short row any column may have moved.
  if (format.dialect.separator == ' ') least_width_ = width_;
}

Status RowJudge::check_needed(const Row& row) const {
  for (const std::size_t column : needed_) {
    if (!row.text(column).empty()) continue;
    const bool is_headed = header_->exists() && !header_->names[column].empty();
    return refuse_at(row.line, Cause::kEmptyCell,
                     {is_headed ? header_->names[column] : std::to_string(column + 1)}, offer_to_skip());
  }
  return {};
}

bool RowJudge::is_of_other(const std::optional<Filter>& filter, const Row& row) const {
  return filter && !passes(*filter, row) && !row.text(filter->column).empty() &&
         check_width(row, least_width_, width_);
}

bool RowJudge::is_data(const Row& row) {
  if (!data_.is_data(row)) return false;
  // A key keeps the other systems' rows, so that their scores do not count as missing from it. For the same
  // reason, the scores of other sets meet their key.
  if (needed_.empty() || part_->scores.empty()) return true;
  return !is_of_other_system(row) && (std::holds_alternative<ByKey>(part_->truth) || !is_of_other_set(row));
}

bool RowJudge::passes_filters(const Row& row) const {
  return (needed_.empty() || !(is_of_other_system(row) || is_of_other_set(row))) &&
         std::ranges::all_of(part_->filters, [&row](const Filter& filter) { return passes(filter, row); });
}

Result<Finding> RowJudge::class_of_label(const ByLabel& label, const Row& row) {
  const std::string_view cell = row.text(label.column);
  const std::string_view text = label.part == NamePart::kWhole ? cell : name_part(cell, label.part);
  if (const auto known = spellings_.find(text)) return class_of_spelling_[*known];
  Finding finding = LeftOutReason::kMissingLabel;
  if (const auto found = std::ranges::find(label.values, canonical(text), &LabelValue::value);
      found != label.values.end()) {
    finding = found->meaning == TrialClass::kOther ? Finding(LeftOutReason::kOtherLabel) : found->meaning;
  } else if (!is_missing(text)) {
    return refuse_at(row.line, Cause::kUnknownLabel, {std::string(text)});
  }
  spellings_.add(text);
  return class_of_spelling_.emplace_back(finding);
}

Result<Finding> RowJudge::class_of(const Row& row) {
  if (row.line >= summary_from_) return LeftOutReason::kSummary;
  if (part_->attack) {
    const std::string kind = canonical(row.text(*part_->attack));
    if (marks_attack(kind) && !holds(part_->no_attack, kind)) return TrialClass::kSpoof;
  }
  if (const auto* label = std::get_if<ByLabel>(&part_->truth)) return class_of_label(*label, row);
  if (const auto* ids = std::get_if<ByIds>(&part_->truth)) return class_of_ids(*ids, row);
  const auto& [meaning, is_column] = std::get<OneClass>(part_->truth);
  return is_column && is_headed_as_summary(row) ? Finding(LeftOutReason::kSummary) : meaning;
}

}  // namespace eerlab
