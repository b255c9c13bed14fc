#pragma once

// Rows that are samples and not trials, such as embeddings, and whose they are.

#include <vector>

#include "infer/candidate.h"
#include "infer/table.h"

namespace eerlab {

/// A file with a row for each sample, and the table that names them, which may be the same.
struct SampleRows {
  const Table* table = nullptr;
  const Table* names = nullptr;
  Column sample;      // In `names`.
  Column own_sample;  // In `table`, where the two are joined by it.
};

struct Owner {
  std::size_t column = 0;  // In the samples' `names`.
  NamePart part = NamePart::kWhole;
  Basis basis{};
  std::size_t people = 0;
};

[[nodiscard]] SampleRows samples_in(const Table& table, Tables tables);

/// The columns, or parts of the samples' names, that may be the person. In a gallery, people `may_be_unique`.
[[nodiscard]] std::vector<Owner> people_of(const SampleRows& samples, bool may_be_unique = false);

/// Whether the table pairs samples, and so does not name them.
[[nodiscard]] bool lists_trials(const Table& table);

/// A source with no parts yet, whose one system is the table's.
[[nodiscard]] Source source_for(const Table& table, Metric metric, Basis score);
/// `truth` must have its cells.
void add_samples(Source& source, const SampleRows& samples, const std::optional<Owner>& person,
                 ByVectors truth);

}  // namespace eerlab
