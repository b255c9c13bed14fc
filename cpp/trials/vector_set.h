#pragma once

#include <string>
#include <vector>

#include "layout/layout.h"
#include "trials/trial.h"

namespace eerlab {

/// One set of embeddings, with the names that its parts give them.
struct VectorSet {
  std::vector<std::vector<double>> vectors;
  std::vector<std::pair<std::size_t, Count>> places;  // The file and line of each.
  std::vector<std::string> samples;
  std::vector<std::string> people;  // Empty where a sample has none.
};

/// One model for each person: the mean of their vectors, as the file has them. One that is not finite is left
/// out.
[[nodiscard]] VectorSet mean_of_each_person(const VectorSet& gallery, Metric metric, const Layout& layout,
                                            Ledger& ledger);

/// Reads one part's vectors, or its names, or both, into a set.
class VectorLoader final : public RowSink {
 public:
  /// All three must outlive this.
  VectorLoader(const Layout& layout, const Part& part, VectorSet& set);

  [[nodiscard]] Status add(const Row& row) override;
  [[nodiscard]] Status finish() override;

 private:
  /// A gallery whose scores are given has only its names.
  [[nodiscard]] bool names_columns() const { return truth_->is_gallery && truth_->metric == Metric::kGiven; }

  const Layout* layout_;
  std::size_t file_;
  const FileFormat* format_;
  const ByVectors* truth_;
  VectorSet* set_;
  std::size_t earlier_;  // The vectors from the table's files before this one.
  DataRows data_;
  std::vector<std::string> samples_;
  std::vector<std::string> people_;
};

}  // namespace eerlab
