#include "infer/propose.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "infer/faults.h"
#include "infer/name_rules.h"
#include "infer/recognisers/recognisers.h"

namespace eerlab {
namespace {

Problem no_such_column(const Table& table, const std::string& reference) {
  const Header& header = table.survey->header;
  const std::string columns =
      header.exists() ? joined(header.names, ", ") : "1–" + std::to_string(header.width);
  return in_file(refuse(Cause::kNoSuchColumn, {reference, columns}).error(), table.survey->file).error();
}

Problem unused(const Table& table, std::string_view option, const std::string& value) {
  return in_file(refuse(Cause::kUnusedOption, {std::string(option), value}).error(), table.survey->file)
      .error();
}

/// Whether the part gives this role to a column that the option, or for most roles another like it, names.
bool follows(const Part& part, const Table& table, const ColumnChoice& wanted) {
  return std::ranges::any_of(table.options.columns, [&](const ColumnChoice& choice) {
    const bool is_exact = wanted.names_file || wanted.role == Role::kWhere || wanted.role == Role::kIds;
    const Column column = choice.role == wanted.role && (!is_exact || choice.column == wanted.column)
                              ? table.find(choice.column)
                              : std::nullopt;
    return column && holds(roles_of(*column, part), wanted.role);
  });
}

/// The first option about a column of a part's file that the candidate goes against.
std::optional<Problem> unmet_column(const Candidate& candidate, const Source& source, const Part& part,
                                    std::span<const Table> tables) {
  const Table& table = tables[part.file];
  const auto any_part = [&candidate](auto wanted) {
    return std::ranges::any_of(candidate.sources, [&](const Source& other) {
      return std::ranges::any_of(other.parts, wanted) || (other.key && wanted(other.key->part));
    });
  };
  for (const ColumnChoice& choice : table.options.columns) {
    // What is for all files may be met by a key for its scores, or by the scores for their key.
    const bool is_met =
        choice.role == Role::kIgnore || any_part([&](const Part& other) {
          const bool is_joined = source.key || std::holds_alternative<ByVectors>(part.truth);
          const bool may_stand_in = !choice.names_file && is_joined &&
                                    ((source.key && other.file == source.key->part.file) ||
                                     std::ranges::count(source.parts, other.file, &Part::file) > 0);
          return (other.file == part.file || may_stand_in) && follows(other, tables[other.file], choice);
        });
    if (!is_met)
      return table.find(choice.column)
                 ? unused(table, split(kRoleWords, " ")[std::to_underlying(choice.role)], choice.column)
                 : no_such_column(table, choice.column);
  }
  return std::nullopt;
}

/// The same, among the options that name no column.
std::optional<Problem> unmet_setting(const Source& source, const Part& part, const Table& table) {
  const FileOptions& options = table.options;
  const Truth& truth = source.truth_part().truth;
  const bool is_matrix = std::holds_alternative<ByNames>(truth);
  const auto* ids = std::get_if<ByIds>(&truth);
  const auto* list = std::get_if<OneClass>(&part.truth);
  if (const auto* vectors = std::get_if<ByVectors>(&source.parts.front().truth)) {
    const bool is_given = vectors->metric == Metric::kGiven;
    if (options.spelling.shape && !is_given)
      return unused(table, "shape", options.spelling.shape == Shape::kMatrix ? "matrix" : "table");
    if (is_given && options.metric) return unused(table, "metric", "");
    if (!source.key)
      return options.labels.empty() ? std::nullopt
                                    : std::optional(unused(table, "positive", options.labels.front().value));
  } else if (options.metric || options.is_gallery) {
    return unused(table, options.metric ? "metric" : "gallery", "");
  }
  if (options.name_rule && *options.name_rule != (is_matrix ? std::optional(std::get<ByNames>(truth).rule)
                                                  : ids != nullptr ? std::optional(ids->pairs.front().rule)
                                                                   : std::nullopt))
    return unused(table, "nameRule", text_of(*options.name_rule));
  if (options.spelling.shape && (options.spelling.shape == Shape::kMatrix) != is_matrix)
    return unused(table, "shape", is_matrix ? "table" : "matrix");
  if (!options.labels.empty() && !std::holds_alternative<ByLabel>(truth))
    return unused(table, options.labels.front().meaning == TrialClass::kGenuine ? "positive" : "negative",
                  options.labels.front().value);
  if (options.list_class && (list == nullptr || list->is_column || source.key))
    return unused(table, options.list_class == TrialClass::kGenuine ? "positive" : "negative",
                  table.survey->file);
  return std::nullopt;
}

std::optional<Problem> unmet_in_part(const Candidate& candidate, const Source& source, const Part& part,
                                     std::span<const Table> tables) {
  if (auto problem = unmet_column(candidate, source, part, tables)) return problem;
  return unmet_setting(source, part, tables[part.file]);
}

std::optional<Problem> unmet_option(const Candidate& candidate, std::span<const Table> tables) {
  for (const Source& source : candidate.sources) {
    for (const Part& part : source.parts) {
      if (auto problem = unmet_in_part(candidate, source, part, tables)) return problem;
    }
    if (auto problem = source.key ? unmet_in_part(candidate, source, source.key->part, tables) : std::nullopt)
      return problem;
  }
  return std::nullopt;
}

Problem why_unread(const Table& table) {
  const Columns rates =
      table.free_columns([](const Profile& column) { return suggests(column.name, Sense::kRate); });
  const auto why = [&] {
    if (rates.size() > 1 && evident_scores(table, {}).empty())
      return refuse(Cause::kIsCurve, {table[rates[0]].name, table[rates[1]].name});
    if (!dimensions_of(table).empty()) return refuse(Cause::kNoLabels, {"vectors"});
    if (table.survey->grid && table.width() > 2) return refuse(Cause::kNoLabels, {"matrix"});
    if (table.survey->is_too_wide_for_a_table())
      return refuse(Cause::kTooManyColumns, {std::to_string(limits::kTableColumns)});
    if (!table.options.labels.empty())
      return refuse(Cause::kUnusedOption,
                    {table.options.labels.front().meaning == TrialClass::kGenuine ? "positive" : "negative",
                     table.options.labels.front().value});
    const auto scored = with_scores(table, {});
    return scored.empty() || holds_only_labels(table[scored.back().part.scores.front()])
               ? refuse(Cause::kNoScores)
               : refuse(Cause::kNoLabels, {"table"});
  };
  return in_file(why().error(), table.survey->file).error();
}

}  // namespace

Result<Proposals> propose(std::span<const Table> tables, std::vector<bool> is_optional) {
  Proposals proposals{.is_optional = std::move(is_optional)};
  auto& candidates = proposals.candidates;
  const auto add = [&candidates](std::vector<Candidate> found) {
    std::ranges::move(found, std::back_inserter(candidates));
  };
  std::vector<Table> sound;
  std::vector<Table> narrow;
  for (const Table& table : tables) {
    for (const ColumnChoice& choice : table.options.columns) {
      const auto has_it = [&](const Table& other) {
        return (!choice.names_file || &other == &table) && other.find(choice.column);
      };
      if (std::ranges::none_of(tables, has_it) && table.survey->rows > 0)
        return std::unexpected(no_such_column(table, choice.column));
    }
    const auto fault = fault_in(table);
    proposals.if_unread.push_back(fault ? in_file(*fault, table.survey->file).error() : why_unread(table));
    if (fault) continue;
    sound.push_back(table);
    add(recognise_matrix(table));
    if (table.survey->is_too_wide_for_a_table()) continue;
    add(recognise_rows(table));
    add(recognise_class_columns(table));
    narrow.push_back(table);
  }
  add(recognise_lists(narrow));
  add(recognise_keyed(narrow));
  add(recognise_vectors(sound));

  std::vector<Backing> explained(tables.size());
  for (Candidate& candidate : candidates) {
    const auto problem = unmet_option(candidate, tables);
    candidate.is_ruled_out = problem.has_value();
    for (const std::size_t file : candidate.files) {
      if (candidate.backing <= explained[file]) continue;
      explained[file] = candidate.backing;
      if (problem) proposals.if_unread[file] = *problem;
    }
  }
  return proposals;
}

}  // namespace eerlab
