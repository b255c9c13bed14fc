// A trial in each row, with its truth beside its scores.

#include "infer/recognisers/recognisers.h"
#include "infer/sources.h"

namespace eerlab {

std::vector<Candidate> recognise_rows(const Table& table) {
  const std::vector<Draft> labels = label_truths(table);
  std::vector<Draft> truths = id_truths(table);
  truths.insert(truths.begin(), labels.begin(), labels.end());
  std::vector<Candidate> candidates;
  for (const Draft& truth : truths) {
    for (const Draft& scored : with_scores(table, truth)) {
      for (Draft& draft : with_filters(table, scored)) {
        name_sides(table, draft.part);
        candidates.push_back(
            {draft, {table.file}, sources_of(table, draft, table, truth, labels, std::nullopt)});
      }
    }
  }
  return candidates;
}

}  // namespace eerlab
