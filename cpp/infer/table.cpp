#include "infer/table.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"

namespace eerlab {

Columns Table::with(Basis Roles::* role, Basis least, const Columns& taken) const {
  Columns columns;
  for (std::size_t column = 0; column < roles.size(); ++column) {
    if (roles[column].*role >= least && !holds(taken, column)) columns.push_back(column);
  }
  return columns;
}

bool Table::has_truth(Basis least) const {
  return std::ranges::any_of(truths, [least](const RowTruth& own) { return own.basis >= least; });
}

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

std::string Table::reference(std::size_t column) const {
  const std::string name = has_header() ? survey->header.names[column] : "";
  return !std::ranges::all_of(name, is_digit) && !name.contains('=') && find(name) == column
             ? name
             : std::to_string(column + 1);
}

Columns Table::told(Role role) const {
  Columns columns;
  for (const Use& use : told_uses) {
    if (use.role == role && (role == Role::kIds || !holds(columns, use.column)))
      columns.push_back(use.column);
  }
  return columns;
}

Column Table::told_one(Role role) const {
  const Columns columns = told(role);
  return columns.empty() ? Column{} : columns.back();
}

std::vector<Filter> Table::filters() const {
  std::vector<Filter> all;
  for (const std::size_t column : told(Role::kWhere)) {
    Filter& filter = all.emplace_back(column);
    for (const ColumnChoice& choice : options.columns) {
      if (choice.role == Role::kWhere && find(choice.column) == column)
        filter.values.push_back(canonical(choice.value));
    }
  }
  return all;
}

Setting Table::setting(std::string option, std::string value) const {
  return {.option = std::move(option), .value = std::move(value), .file = survey->file};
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

std::ptrdiff_t shared_words(const Table& first, const Table& second) {
  return std::ranges::count_if(first.words,
                               [&second](const std::string& word) { return holds(second.words, word); });
}

}  // namespace eerlab
