#include "import/settings.h"

#include <algorithm>

#include "base/text.h"

namespace eerlab {
namespace {

/// Whether an answer must name this use. What a heading states, or the user has told, is found again.
bool is_in_question(const Use& use, const Part& part, const Table& table) {
  if (use.column >= table.width() || holds(table.told_uses, use)) return false;
  const auto* list = std::get_if<OneClass>(&part.truth);
  const auto is_guess = [&table](std::size_t column) { return table.roles[column].score < Basis::kAlone; };
  // A class's own column needs no other name, but a histogram's scores do.
  if (use.role == Role::kScore)
    return list != nullptr && list->is_column ? part.count.has_value()
                                              : std::ranges::any_of(part.scores, is_guess);
  if (use.role == Role::kCount) return table.roles[use.column].count == Basis::kGuessed;
  return holds(std::array{Role::kLabel, Role::kIds, Role::kGenuine, Role::kImpostor, Role::kAttack},
               use.role);
}

std::string as_written(const Profile& column, const std::string& value) {
  const auto seen = std::ranges::find(column.values, value, &ValueSeen::value);
  return seen != column.values.end() && equal_ignoring_case(seen->text, value) ? seen->text : value;
}

void add_settings(const Part& part, const Source& source, const Table& table, std::vector<Setting>& all) {
  const auto add = [&all](Setting setting) {
    if (!holds(all, setting)) all.push_back(std::move(setting));
  };
  const auto* list = std::get_if<OneClass>(&part.truth);
  const auto* vectors = std::get_if<ByVectors>(&part.truth);
  const Shape shape = shape_of(part, source);
  const bool is_key = source.key && &part == &source.key->part;
  const bool is_class_column = list != nullptr && list->is_column;
  if (is_key) add({.option = "key", .value = table.survey->file});
  if (list != nullptr && !is_key && !is_class_column && table.list != Basis::kTold)
    add({.option = option_for(list->meaning), .value = table.survey->file});
  if (vectors != nullptr && vectors->is_gallery && !vectors->cells.empty() && shape != Shape::kPairs)
    add({.option = "gallery", .value = table.survey->file});
  if (vectors != nullptr && vectors->is_gallery && !vectors->cells.empty() && vectors->enrols_mean &&
      !table.options.enrols_mean)
    add(table.setting("enrol", "mean"));
  if (shape == Shape::kVectors) add(table.setting("metric", word_for(vectors->metric, "cosine euclidean")));
  if (shape != Shape::kTable && shape != Shape::kVectors && (vectors != nullptr || shape != Shape::kMatrix))
    add(table.setting("shape", word_for(shape, kShapeWords)));

  for (const Use& use : uses_of(part, source)) {
    if (is_in_question(use, part, table))
      add(table.setting(word_for(use.role, kRoleWords), table.reference(use.column)));
  }
  // What might have been a count, or names to join by, is not.
  const auto* by_key = std::get_if<ByKey>(&part.truth);
  for (std::size_t column = 0; column < table.width() && !part.scores.empty() && !part.first_cell; ++column) {
    const bool is_passed_over =
        table.roles[column].count == Basis::kGuessed ||
        (by_key != nullptr && by_key->names.empty() && table.roles[column].join == Basis::kGuessed);
    if (is_passed_over && part.count != column && !holds(part.scores, column) && !is_class_column)
      add(table.setting("ignore", table.reference(column)));
  }
  if (const auto rule = rule_of(part); rule && (rule != NameRule{} || shape == Shape::kMatrix))
    add(table.setting("nameRule", text_of(*rule)));

  const auto* label = std::get_if<ByLabel>(&part.truth);
  if (label == nullptr) return;
  if (label->part != NamePart::kWhole) add(table.setting("labelPart", text_of(label->part)));
  const auto is_of_this_column = [label](const RowTruth& own) {
    const auto* other = std::get_if<ByLabel>(&own.truth);
    return other != nullptr && other->column == label->column;
  };
  if (std::ranges::count_if(table.truths, is_of_this_column) < 2) return;
  for (const TrialClass meaning : {TrialClass::kGenuine, TrialClass::kImpostor}) {
    for (const LabelValue& value : label->values) {
      if (value.meaning == meaning && !holds(table.options.labels, value))
        add(table.setting(option_for(meaning), as_written(table[label->column], value.value)));
    }
  }
}

}  // namespace

std::vector<Setting> settings_of(std::span<const Source> sources, Tables tables) {
  std::vector<Setting> all;
  for (const Source& source : sources) {
    for (const Part* part : parts_of(source)) {
      if (!tables[part->file].survey->is_shard) add_settings(*part, source, tables[part->file], all);
    }
  }
  return all;
}

}  // namespace eerlab
