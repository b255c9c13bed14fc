#include "infer/table.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "base/text.h"

namespace eerlab {

Column Table::find(std::string_view reference) const {
  for (const bool exactly : {true, false}) {
    for (std::size_t column = 0; column < survey->header.names.size(); ++column) {
      const std::string& name = survey->header.names[column];
      if (std::ranges::all_of(name, is_digit)) continue;
      if (exactly ? name == reference : equal_ignoring_case(name, reference)) return column;
    }
  }
  const double number = parse_number(reference, {}).value_or(0);
  if (!is_whole(number) || number < 1 || number > static_cast<double>(survey->header.width))
    return std::nullopt;
  return static_cast<std::size_t>(number) - 1;
}

Columns Table::told(Role role) const {
  Columns columns;
  for (const ColumnChoice& choice : options.columns) {
    const Column column = choice.role == role ? find(choice.column) : std::nullopt;
    const bool is_usable = column && (*column < width() || role == Role::kIgnore);
    if (is_usable && (role == Role::kIds || !holds(columns, *column))) columns.push_back(*column);
  }
  return columns;
}

Column Table::told_one(Role role) const {
  const Columns columns = told(role);
  return columns.empty() ? Column{} : columns.back();
}

Table Table::without(std::initializer_list<Role> roles) const {
  Table rest = *this;
  std::erase_if(rest.options.columns, [roles](const ColumnChoice& choice) {
    return !choice.names_file && holds(roles, choice.role);
  });
  return rest;
}

Columns Table::untaken(const Columns& taken) const {
  Columns columns;
  for (std::size_t column = 0; column < width(); ++column) {
    if (!holds(taken, column)) columns.push_back(column);
  }
  for (const ColumnChoice& choice : options.columns) {
    const bool only_describes =
        holds(std::array{Role::kGroup, Role::kFold, Role::kWhere, Role::kProbe, Role::kModel}, choice.role);
    if (const Column column = find(choice.column); column && !only_describes) std::erase(columns, *column);
  }
  return columns;
}

Setting Table::setting(std::string option, std::string value) const {
  return {.option = std::move(option), .value = std::move(value), .file = survey->file};
}

std::string Table::reference(std::size_t column) const {
  const std::string& name = (*this)[column].name;
  return !std::ranges::all_of(name, is_digit) && !name.contains('=') && find(name) == column
             ? name
             : std::to_string(column + 1);
}

std::vector<std::string> Table::sampled(std::size_t column) const {
  std::vector<std::string> cells;
  cells.reserve(survey->sample.size());
  for (const KeptRow& row : survey->sample) cells.emplace_back(row.text(column));
  return cells;
}

double Table::number(const KeptRow& row, std::size_t column) const {
  return parse_number(row.text(column), survey->dialect.style).value_or(std::nan(""));
}

bool holds_only_labels(const Profile& column) {
  return !column.is_blank() && column.has_at_most(limits::kLabelValues) &&
         std::ranges::all_of(column.values, [](const ValueSeen& seen) {
           return is_missing(seen.value) || label_word(seen.value);
         });
}

bool suggests_any(std::string_view name, std::initializer_list<Sense> senses) {
  return std::ranges::any_of(senses, [name](Sense sense) { return suggests(name, sense); });
}

std::ptrdiff_t shared_words(const Table& first, const Table& second) {
  const auto words = words_of(second.survey->file);
  return std::ranges::count_if(words_of(first.survey->file),
                               [&words](const std::string& word) { return holds(words, word); });
}

std::vector<Role> roles_of(std::size_t column, const Part& part) {
  std::vector<Role> roles;
  const auto has = [&roles](Role role, bool is_so) {
    if (is_so) roles.push_back(role);
  };
  const auto* one_class = std::get_if<OneClass>(&part.truth);
  if (one_class != nullptr && one_class->is_column && part.count.value_or(part.scores.front()) == column)
    roles.push_back(one_class->meaning == TrialClass::kGenuine ? Role::kGenuine
                    : one_class->meaning == TrialClass::kSpoof ? Role::kAttack
                                                               : Role::kImpostor);
  if (const auto* label = std::get_if<ByLabel>(&part.truth)) has(Role::kLabel, label->column == column);
  if (const auto* ids = std::get_if<ByIds>(&part.truth)) {
    for (const IdPair& pair : ids->pairs) has(Role::kIds, pair.first == column || pair.second == column);
  }
  if (const auto* matrix = std::get_if<ByNames>(&part.truth)) {
    has(Role::kProbe, matrix->shape.row_names == column);
    has(Role::kScore, holds(matrix->shape.cells, column));
  }
  if (const auto* vectors = std::get_if<ByVectors>(&part.truth)) {
    has(Role::kScore, holds(vectors->cells, column));
    has(Role::kLabel, vectors->person == column);
    has(Role::kProbe, vectors->sample == column);
  }
  has(Role::kScore, holds(part.scores, column));
  for (const auto& [holder, role] :
       {std::pair(part.count, Role::kCount), std::pair(part.attack, Role::kAttack),
        std::pair(part.probe, Role::kProbe), std::pair(part.model, Role::kModel),
        std::pair(part.group, Role::kGroup), std::pair(part.fold, Role::kFold)})
    has(role, holder == column);
  has(Role::kSystem, part.system && part.system->column == column);
  for (const Filter& filter : part.filters) has(Role::kWhere, filter.column == column);
  return roles;
}

Candidate obstacle(std::vector<std::size_t> files, const std::unexpected<Problem>& why,
                   const std::string& file) {
  Candidate candidate;
  candidate.files = std::move(files);
  candidate.evidence = Evidence{.failure = in_file(why.error(), file).error()};
  return candidate;
}

}  // namespace eerlab
