#include "infer/told.h"

#include <algorithm>

#include "base/text.h"

namespace eerlab {
namespace {

Problem no_such_column(const Table& table, const std::string& reference) {
  const Header& header = table.survey->header;
  const std::string columns =
      header.exists() ? joined(header.names, ", ") : "1–" + std::to_string(header.width);
  return {.code = Cause::kNoSuchColumn, .file = table.survey->file, .args = {reference, columns}};
}

/// Whether the part gives this role to a column that the option, or for most roles another like it, names.
bool obeys(const Part& part, const Source& source, const Table& table, const ColumnChoice& wanted) {
  const bool is_exact =
      wanted.names_file || holds(std::array{Role::kWhere, Role::kIds, Role::kGroup, Role::kPer}, wanted.role);
  const std::vector<Use> uses = uses_of(part, source);
  return std::ranges::any_of(table.options.columns, [&](const ColumnChoice& choice) {
    const Column column = choice.role == wanted.role && (!is_exact || choice.column == wanted.column)
                              ? table.find(choice.column)
                              : std::nullopt;
    return column && holds(uses, Use{wanted.role, *column});
  });
}

/// The first option of the part's file that names no column and goes unused, with its value.
Words unmet_setting(const Part& part, const Source& source, const Table& table) {
  const FileOptions& options = table.options;
  const auto parts = parts_of(source);
  const auto any_part = [&parts](auto wanted) { return std::ranges::any_of(parts, wanted); };
  const auto* vectors = std::get_if<ByVectors>(&source.parts.front().truth);
  const auto* label = std::get_if<ByLabel>(&source.truth_part().truth);
  const auto* list = std::get_if<OneClass>(&part.truth);
  const auto has_rule = [&](const Part* own) {
    const auto rule = rule_of(*own);
    return vectors != nullptr && rule ? rule->first == options.name_rule->first : rule == options.name_rule;
  };
  const auto has_shape = [&](const Part* own) {
    const Shape shape = shape_of(*own, source);
    return shape == options.spelling.shape ||
           (shape == Shape::kClasses && options.spelling.shape == Shape::kMatrix);
  };
  if (options.name_rule && !any_part(has_rule)) return {"nameRule", text_of(*options.name_rule)};
  if (options.spelling.shape && !any_part(has_shape))
    return {"shape", word_for(*options.spelling.shape, kShapeWords)};
  if (options.metric && (vectors == nullptr || vectors->metric == Metric::kGiven)) return {"metric", ""};
  if (options.is_gallery && (vectors == nullptr || vectors->pairing == Pairing::kAllPairs))
    return {"gallery", ""};
  if (options.enrols_mean && (vectors == nullptr || !vectors->enrols_mean)) return {"enrol", "mean"};
  if (options.label_part && label == nullptr) return {"labelPart", text_of(*options.label_part)};
  if (options.is_key && &part == &source.parts.front()) return {"key", table.survey->file};
  if (options.is_either_order && (!source.key || source.key->names.size() != 2)) return {"order", ""};
  if (!options.labels.empty() && label == nullptr)
    return {option_for(options.labels.front().meaning), options.labels.front().value};
  if (options.list_class && (list == nullptr || list->is_column || source.key))
    return {option_for(*options.list_class), table.survey->file};
  return {};
}

}  // namespace

std::optional<Problem> unmet_option(std::span<const Source> sources, Tables tables) {
  for (const Source& source : sources) {
    const bool is_joined = source.key || std::holds_alternative<ByVectors>(source.parts.front().truth);
    for (const Part* part : parts_of(source)) {
      const Table& table = tables[part->file];
      if (table.survey->is_shard) continue;
      const auto unused = [&table](Words args) {
        return Problem{.code = Cause::kUnusedOption, .file = table.survey->file, .args = std::move(args)};
      };
      for (const ColumnChoice& choice : table.options.columns) {
        // What is for all files may be met by a key for its scores, or by the scores for their key.
        const auto is_met_in = [&](const Source& other) {
          return std::ranges::any_of(parts_of(other), [&](const Part* own) {
            const bool may_stand_in = !choice.names_file && is_joined &&
                                      std::ranges::count(parts_of(source), own->file, &Part::file) > 0;
            return (own->file == part->file || may_stand_in) && obeys(*own, other, tables[own->file], choice);
          });
        };
        if (choice.role == Role::kIgnore || is_rate(choice.role) || is_met_in(source) ||
            std::ranges::any_of(sources, is_met_in))
          continue;
        return table.find(choice.column) ? unused({word_for(choice.role, kRoleWords), choice.column})
                                         : no_such_column(table, choice.column);
      }
      if (Words args = unmet_setting(*part, source, table); !args.empty()) return unused(std::move(args));
    }
  }
  return std::nullopt;
}

std::optional<Problem> stray_option(const Table& table, Tables tables) {
  const auto unused = [&table](Words args) {
    return Problem{.code = Cause::kUnusedOption, .file = table.survey->file, .args = std::move(args)};
  };
  const auto is_curve = [](const Table& other) { return other.curve.has_value(); };
  const bool has_only_curves = std::ranges::all_of(tables, is_curve);
  if (table.options.rate_unit && std::ranges::none_of(tables, [](const Table& other) {
        return other.curve || !other.curve_offers.empty();
      }))
    return unused({"rates", ""});
  for (const ColumnChoice& choice : table.options.columns) {
    const auto has_it = [&](const Table& other) {
      return (!choice.names_file || &other == &table) && other.find(choice.column);
    };
    if (std::ranges::none_of(tables, has_it) && table.survey->rows > 0)
      return no_such_column(table, choice.column);
    const auto takes_it = [&choice](const Table& other) { return !other.told(choice.role).empty(); };
    const bool suits_curves =
        is_rate(choice.role) ||
        holds(std::array{Role::kSystem, Role::kSet, Role::kIgnore, Role::kWhere}, choice.role);
    if (is_rate(choice.role) ? std::ranges::none_of(tables, takes_it) && table.survey->rows > 0
                             : !suits_curves && table.curve && (choice.names_file || has_only_curves))
      return unused({word_for(choice.role, kRoleWords), choice.column});
  }
  return std::nullopt;
}

}  // namespace eerlab
