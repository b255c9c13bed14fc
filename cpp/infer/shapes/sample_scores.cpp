#include <algorithm>

#include "infer/samples.h"
#include "infer/shapes/shapes.h"
#include "infer/tuning.h"

namespace eerlab::shapes {
namespace {

/// The class that each cell's heading names, if every class in `people` has a cell and most cells have a
/// class.
Words classes_named(const Table& table, const Columns& cells, const NameList& people) {
  for (const NamePart part :
       {NamePart::kWhole, NamePart::kLast, NamePart::kFirst, NamePart::kSecond, NamePart::kNumber}) {
    Words classes;
    for (const std::size_t cell : table.has_header() ? cells : Columns{})
      classes.emplace_back(name_part(table.survey->header.names[cell], part));
    const NameList named(classes, NamePart::kWhole);
    const std::size_t shared = named.shared(people, named.form_with(people));
    if (named.distinct() == cells.size() && shared == people.distinct() && 2 * shared > cells.size())
      return classes;
  }
  return {};
}

/// How the cells meet the samples, if their headings or their number show it.
std::optional<ByVectors> truth_for(const SampleRows& samples, const Columns& cells, const Owner& person,
                                   bool is_told) {
  const Table& table = *samples.table;
  // Named columns against parts of the rows' names are an ordinary matrix.
  if (table.has_header() && samples.names == &table && person.part != NamePart::kWhole) return std::nullopt;
  ByVectors truth{.cells = cells, .metric = Metric::kGiven, .pairing = Pairing::kColumns};
  truth.classes = classes_named(table, cells, {(*samples.names)[person.column].spellings, person.part});
  if (!truth.classes.empty()) return truth;
  // Headings that are no numbers say what their columns are, so their order means nothing.
  if (table.run.empty() && table.has_header()) return std::nullopt;
  if (cells.size() != samples.names->survey->rows)
    return cells.size() == person.people && (is_told || !table.run.empty()) ? std::optional(truth)
                                                                            : std::nullopt;
  const ByNames square = table.matrix ? table.matrix->truth : ByNames{};
  truth.pairing = square.filler == Triangle::kUpper ? Pairing::kLowerPairs
                  : square.is_mirrored              ? Pairing::kAllPairs
                                                    : Pairing::kOrderedPairs;
  return truth;
}

}  // namespace

Candidates sample_scores(Tables tables) {
  Candidates found;
  for (const Table& table : tables) {
    const Columns cells = table.run.empty() ? table.with(&Roles::score, Basis::kGuessed) : table.run;
    const bool is_told =
        table.options.spelling.shape == Shape::kClasses || table.options.spelling.shape == Shape::kMatrix;
    if (cells.size() < (is_told ? 2 : tuning::kLeastRun)) continue;
    const SampleRows samples = samples_in(table, tables);
    for (const Owner& person : people_of(samples)) {
      const auto truth = truth_for(samples, cells, person, is_told);
      if (!truth) continue;
      // Among named columns, one that is nobody's class may be no class at all.
      const Basis guess =
          table.run.empty() && cells.size() > person.people ? Basis::kOffered : Basis::kGuessed;
      Source source = source_for(table, Metric::kGiven, is_told ? Basis::kTold : guess);
      add_samples(source, samples, person, *truth);
      // A told label may be a plain one, so it does not tell this shape.
      found.push_back({is_told ? person.basis : std::min(person.basis, Basis::kGuessed), {source}});
    }
  }
  return found;
}

}  // namespace eerlab::shapes
