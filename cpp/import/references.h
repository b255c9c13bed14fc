#pragma once

#include <memory>
#include <vector>

#include "import/curve_reader.h"
#include "infer/table.h"
#include "rows/job.h"

namespace eerlab {

/// Reads every file of curves.
class References final : public Job {
 public:
  /// `tables` must outlive this. A fault in a file that `may_fail` only leaves it unused.
  References(Tables tables, std::vector<bool> may_fail);

  [[nodiscard]] std::optional<std::size_t> wanted_file() const override {
    return file_ < tables_.size() ? std::optional(file_) : std::nullopt;
  }
  [[nodiscard]] Result<bool> push(std::string_view bytes) override;
  [[nodiscard]] Status end_file() override;

  [[nodiscard]] const std::vector<Reference>& all() const { return references_; }
  /// None for a file that was passed over.
  [[nodiscard]] std::optional<CurveSummary> summary(std::size_t file) const {
    return file < file_ ? summaries_[file] : CurveSummary{};
  }

 private:
  void open_next();
  /// Reads a curve from its two lists, once the later of them has come.
  [[nodiscard]] Status join_lists(const CurveLayout& layout);

  Tables tables_;
  std::vector<bool> may_fail_;
  std::size_t file_ = 0;
  Status status_;
  std::vector<Reference> references_;
  std::vector<std::optional<CurveSummary>> summaries_;
  std::vector<std::vector<std::pair<double, Count>>> lists_;  // For each file that is one.
  std::unique_ptr<RowSink> rows_;
  std::unique_ptr<ByteSink> bytes_;
};

}  // namespace eerlab
