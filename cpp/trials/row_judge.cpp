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

Finding class_of_ids(const ByIds& ids, const Row& row) {
  bool agree = true;
  for (const auto& [first_column, second_column, rule, form] : ids.pairs) {
    const std::string_view first = row.text(first_column);
    const std::string_view second = row.text(second_column);
    if (is_no_name(first) || is_no_name(second)) return LeftOutReason::kMissingLabel;
    if (names_an_attack(first) || names_an_attack(second)) return TrialClass::kSpoof;
    if (rule.all_pairs && first == second) return LeftOutReason::kSelfComparison;
    const std::string_view person = name_part(first, rule.first);
    agree = agree && !person.empty() &&
            plain_name(person, form) == plain_name(name_part(second, rule.second), form);
  }
  return agree ? TrialClass::kGenuine : TrialClass::kImpostor;
}

}  // namespace

std::optional<LeftOutReason> reason_for(Finding finding) {
  if (const auto* reason = std::get_if<LeftOutReason>(&finding)) return *reason;
  return finding == Finding(TrialClass::kSpoof) ? std::optional(LeftOutReason::kSpoof) : std::nullopt;
}

RowJudge::RowJudge(const FileFormat& format, const Part& part, const std::vector<NameColumn>& names)
    : part_(&part), data_(format.header), width_(format.header.width) {
  const auto needs = [this](std::size_t column) { least_width_ = std::max(least_width_, column + 1); };
  const auto* one_class = std::get_if<OneClass>(&part.truth);
  if (one_class == nullptr || !one_class->is_column) std::ranges::for_each(part.scores, needs);
  std::ranges::for_each(names, needs, &NameColumn::column);
  if (part.count) needs(*part.count);
  if (const auto* label = std::get_if<ByLabel>(&part.truth)) needs(label->column);
  if (const auto* ids = std::get_if<ByIds>(&part.truth)) {
    for (const IdPair& pair : ids->pairs) needs(std::max(pair.first, pair.second));
  }
  // Spaces cannot show an empty cell, so in a short row any column may have moved.
  if (format.dialect.separator == ' ') least_width_ = width_;
}

bool RowJudge::is_data(const Row& row) {
  const auto& system = part_->system;
  return data_.is_data(row) && (!system || holds(system->values, canonical(row.text(system->column))));
}

bool RowJudge::passes_filters(const Row& row) const {
  return std::ranges::all_of(part_->filters, [&row](const Filter& filter) {
    return holds(filter.values, canonical(row.text(filter.column)));
  });
}

Result<Finding> RowJudge::class_of_label(const ByLabel& label, const Row& row) {
  const std::string_view text = row.text(label.column);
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
  if (part_->attack) {
    const std::string kind = canonical(row.text(*part_->attack));
    if (marks_attack(kind) && !holds(part_->no_attack, kind)) return TrialClass::kSpoof;
  }
  if (const auto* label = std::get_if<ByLabel>(&part_->truth)) return class_of_label(*label, row);
  if (const auto* ids = std::get_if<ByIds>(&part_->truth)) return class_of_ids(*ids, row);
  const auto& [meaning, is_column] = std::get<OneClass>(part_->truth);
  return is_column && !is_digit(row.text(0).empty() ? '0' : row.text(0).back()) &&
                 names_a_summary(row.text(0))
             ? Finding(LeftOutReason::kSummary)
             : meaning;
}

}  // namespace eerlab
