#include "infer/shapes/shapes.h"
#include "infer/sources.h"

namespace eerlab::shapes {

Candidates rows(Tables tables) {
  Candidates found;
  for (const Table& table : tables) {
    for (const RowTruth& truth : table.truths) {
      for (const Scored& scored : with_scores(table, truth.truth))
        found.push_back({truth.basis, sources_of(table, scored, table, truth), truth.may_be_decision});
    }
  }
  return found;
}

}  // namespace eerlab::shapes
