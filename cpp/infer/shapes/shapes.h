#pragma once

// Each shape combines roles into the readings that they allow. It knows no other shape, and reads no
// headings.

#include <vector>

#include "infer/candidate.h"
#include "infer/table.h"

namespace eerlab::shapes {

using Candidates = std::vector<Candidate>;

/// A trial in each row, with its truth beside its scores.
[[nodiscard]] Candidates rows(Tables tables);
/// A column for each class, holding its scores or, in a histogram, how often each score occurs.
[[nodiscard]] Candidates class_columns(Tables tables);
/// A file for each class.
[[nodiscard]] Candidates lists(Tables tables);
/// Scores in some files, and their truth in another.
[[nodiscard]] Candidates keyed(Tables tables);
/// A sample in each row, with its true class and a score for each class, or for each other sample.
[[nodiscard]] Candidates sample_scores(Tables tables);
/// A score for each row's name against each column's.
[[nodiscard]] Candidates matrix(Tables tables);
/// A trial in each cell: a matrix for each class, or one of scores beside one of labels.
[[nodiscard]] Candidates cells(Tables tables);
/// A vector for each sample, whose scores are ours to compute.
[[nodiscard]] Candidates vectors(Tables tables);

}  // namespace eerlab::shapes
