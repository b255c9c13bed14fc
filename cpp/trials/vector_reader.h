#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "rows/job.h"
#include "trials/products.h"
#include "trials/table_reader.h"
#include "trials/vector_set.h"

namespace eerlab {

/// Reads a source of embeddings: its parts, and then its trial list, or else every pair, a block at a time.
class VectorReader final : public Job {
 public:
  explicit VectorReader(const Pass& pass);

  [[nodiscard]] std::optional<std::size_t> wanted_file() const override;
  [[nodiscard]] std::optional<double> busy() const override;
  [[nodiscard]] Result<bool> push(std::string_view bytes) override;
  [[nodiscard]] Status end_file() override;

 private:
  [[nodiscard]] Status open_next();
  void name_samples();
  [[nodiscard]] Status start_pairing();
  [[nodiscard]] Status score_block();
  /// `scores` are those against the gallery from `from` on.
  [[nodiscard]] Status emit(std::size_t row, std::size_t from, std::span<const double> scores);
  [[nodiscard]] const VectorSet& gallery() const { return sets_[1].places.empty() ? sets_[0] : sets_[1]; }

  Pass pass_;
  const ByVectors* truth_;
  std::size_t part_ = 0;
  std::array<VectorSet, 2> sets_;  // The probes, and the gallery if there is one.
  std::unique_ptr<RowSink> rows_;
  std::unique_ptr<ByteSink> bytes_;

  People people_;
  std::vector<std::string> models_;
  std::vector<std::optional<LeftOutReason>> nobody_;  // For each model.
  std::vector<Panels> panels_;
  std::size_t next_row_ = 0;
  bool is_done_ = false;
  std::vector<double> block_;
  Run run_;
};

}  // namespace eerlab
