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

/// A matrix with no names, beside one list of its rows' people and one of its columns'.
void add_between_two_lists(const Table& table, Tables tables, Candidates& found) {
  const auto people_in_list = [&table](const Table& list) {
    const bool is_list = &list != &table && list.width() == 1 && !list.options.is_unused;
    return is_list ? people_of({.table = &list, .names = &list}, true) : std::vector<Owner>{};
  };
  const ByVectors given{.metric = Metric::kGiven, .pairing = Pairing::kGallery};
  for (const Table& columns : table.run.size() == table.survey->header.width ? tables : Tables{}) {
    const Survey& list = *columns.survey;
    if (list.is_whole_file ? list.rows != table.run.size() : list.rows > table.run.size()) continue;
    for (const Table& rows : tables) {
      const auto [probes, models] = std::pair(people_in_list(rows), people_in_list(columns));
      if (&rows == &columns || probes.empty() || models.empty()) continue;
      Source source = source_for(table, Metric::kGiven, Basis::kGuessed);
      ByVectors truth = given;
      truth.cells = table.run;
      truth.is_turned = rows.gallery > columns.gallery || columns.probes > rows.probes;
      add_samples(source, {.table = &table, .names = &rows}, probes.front(), truth);
      truth = given;
      truth.is_gallery = true;
      add_samples(source, {.table = &columns, .names = &columns}, models.front(), truth);
      found.push_back({Basis::kGuessed, {std::move(source)}});
    }
  }
}

}  // namespace

Candidates sample_scores(Tables tables) {
  Candidates found;
  for (const Table& table : tables) {
    const Columns cells = table.run.empty() ? table.with(&Roles::score, Basis::kGuessed) : table.run;
    const bool is_told =
        table.options.spelling.shape == Shape::kClasses || table.options.spelling.shape == Shape::kMatrix;
    if (cells.size() < (is_told ? 2 : tuning::kLeastRun)) continue;
    add_between_two_lists(table, tables, found);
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
