#include <algorithm>

#include "base/text.h"
#include "infer/name_rules.h"
#include "infer/shapes/shapes.h"
#include "infer/tuning.h"

namespace eerlab::shapes {
namespace {

using Rules = std::vector<std::pair<NameRule, Basis>>;

/// A rule that finds the person of very few probes fits by accident.
bool pairs_enough(const NameRule& rule, Names rows, const MatrixRoles& matrix) {
  auto [probes, models] = people_by(rule, rows, matrix.columns);
  if (matrix.truth.columns_are_probes) std::swap(probes, models);
  std::ranges::sort(models);
  const auto paired = std::ranges::count_if(
      probes, [&models](std::uint32_t person) { return std::ranges::binary_search(models, person); });
  return tuning::kStrayShare * static_cast<std::size_t>(paired) >= probes.size();
}

Rules by_names(Names rows, const MatrixRoles& matrix) {
  std::vector<NameRule> fitting = matrix_rules(rows, matrix.columns, matrix.truth.columns_are_probes);
  if (fitting.empty()) return {{{.first = NamePart::kNumber, .second = NamePart::kNumber}, Basis::kOffered}};
  Rules rules;
  // Equal names are one person's trials, or else a sample against itself.
  if (fitting.front() == NameRule{}) {
    fitting.clear();
    for (const NamePart part :
         rows.size() == matrix.columns.size() ? repeating_parts(rows) : std::vector<NamePart>{})
      fitting.push_back({.first = part, .second = part, .all_pairs = true});
    const bool rows_recur = NameList(rows, NamePart::kWhole).distinct() < rows.size();
    rules.emplace_back(NameRule{},
                       matrix.truth.is_mirrored || rows_recur ? Basis::kOffered : Basis::kGuessed);
  }
  for (const NameRule& rule : fitting) {
    const Basis basis = std::min(basis_of(rows, rule.first), basis_of(matrix.columns, rule.second));
    rules.emplace_back(rule, pairs_enough(rule, rows, matrix) ? basis : Basis::kOffered);
  }
  return rules;
}

/// The rows may follow the columns' order, one for each or several. Or a square may have several of each a
/// person.
Rules by_position(std::size_t rows, std::size_t columns) {
  const auto [fewer, more] = std::minmax(rows, columns);
  Rules rules;
  const auto add = [&rules](std::size_t run) {
    rules.emplace_back(NameRule{.first = NamePart::kPosition, .second = NamePart::kPosition, .run = run},
                       Basis::kOffered);
  };
  if (more % fewer == 0) add(more / fewer);
  for (std::size_t run = 2; fewer == more && run <= std::min(more / 2, tuning::kLongestRun); ++run) {
    if (more % run == 0) add(run);
  }
  return rules;
}

}  // namespace

Candidates matrix(Tables tables) {
  Candidates found;
  for (const Table& table : tables) {
    if (!table.matrix) continue;
    const Names rows = table.survey->grid->value().row_names;
    Rules rules = table.matrix->has_names ? by_names(rows, *table.matrix) : Rules{};
    if (std::ranges::count(rules, Basis::kGuessed, &Rules::value_type::second) == 0)
      std::ranges::copy(by_position(rows.size(), table.matrix->columns.size()), std::back_inserter(rules));
    if (table.options.name_rule) rules = {{*table.options.name_rule, Basis::kTold}};
    for (const auto& [rule, basis] : rules) {
      ByNames truth = table.matrix->truth;
      truth.rule = rule;
      truth.is_mirrored = truth.is_mirrored && (rule.all_pairs || rule.run > 1);
      found.push_back({basis,
                       {{.parts = {{.file = table.file, .truth = truth}},
                         .systems = {{.name = file_stem(table.survey->file)}}}}});
    }
  }
  return found;
}

}  // namespace eerlab::shapes
