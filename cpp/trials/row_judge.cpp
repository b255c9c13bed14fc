#include "trials/row_judge.h"

#include <cmath>

#include "base/text.h"

namespace eerlab {
namespace {

bool names_an_attack(std::string_view id) {
  return equal_ignoring_case(id.substr(0, 6), "attack") || equal_ignoring_case(id.substr(0, 5), "spoof");
}

}  // namespace

std::vector<Choice> offer_to_skip() { return {choose("skipBadRows", "yes")}; }

RowJudge::RowJudge(const FileLayout& layout, const Options& options)
    : layout_(&layout),
      data_(layout.header),
      wanted_(canonical(options.where_value)),
      id_parts_(NameRule::parse(options.name_rule)) {
  if (layout.truth == Truth::kClassColumns) return;
  for (const auto* columns : {&layout.scores, &layout.ids, &layout.join}) {
    for (const std::size_t column : *columns) least_width_ = std::max(least_width_, column + 1);
  }
  for (const Column column : {layout.label, layout.count})
    least_width_ = std::max(least_width_, column ? *column + 1 : 0);
  // Spaces cannot show an empty cell, so in a short row any column may have moved.
  if (layout.dialect.separator == ' ' || layout.truth == Truth::kNames) least_width_ = layout.header.width;
}

Status RowJudge::check_width(const Row& row) const {
  const std::size_t width = layout_->header.width;
  if (row.size() == width) return {};
  std::size_t filled = row.size();
  while (filled > width && row.text(filled - 1).empty()) --filled;
  const bool has_remark = filled > width && row.text(width).starts_with('#');
  const bool lost_its_place =
      layout_->truth == Truth::kClassColumns && layout_->dialect.separator == ' ' && filled < width;
  if (has_remark || (filled <= width && filled >= least_width_ && !lost_its_place)) return {};
  return refuse_at(row.line, Cause::kRowWidth, {std::to_string(filled), std::to_string(width)},
                   offer_to_skip());
}

bool RowJudge::passes_filter(const Row& row) const {
  return !layout_->where || canonical(row.text(*layout_->where)) == wanted_;
}

Result<std::optional<TrialClass>> RowJudge::class_of_label(std::string_view text, Count line) {
  if (const auto known = spellings_.find(text)) return class_of_spelling_[*known];
  const auto meaning = layout_->meaning_of(text);
  if (!meaning && !std::isnan(parse_number(text, {}).value_or(0))) {
    return refuse_at(line, Cause::kAskLabelValues,
                     {std::to_string(layout_->label.value_or(0) + 1), std::string(text)});
  }
  spellings_.add(text);
  return class_of_spelling_.emplace_back(meaning);
}

Result<std::optional<TrialClass>> RowJudge::class_of(const Row& row) {
  if (layout_->attack && marks_attack(canonical(row.text(*layout_->attack)))) return TrialClass::kSpoof;
  if (layout_->label) return class_of_label(row.text(*layout_->label), row.line);
  if (layout_->ids.empty()) return TrialClass::kGenuine;
  const std::string_view first = row.text(layout_->ids[0]);
  const std::string_view second = row.text(layout_->ids[1]);
  if (first.empty() || second.empty()) return std::nullopt;
  if (names_an_attack(first) || names_an_attack(second)) return TrialClass::kSpoof;
  const bool agree = id_parts_ ? equal_ignoring_case(name_part(first, id_parts_->row_part),
                                                     name_part(second, id_parts_->column_part))
                               : equal_ignoring_case(first, second);
  return agree ? TrialClass::kGenuine : TrialClass::kImpostor;
}

}  // namespace eerlab
