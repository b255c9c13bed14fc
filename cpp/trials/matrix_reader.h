#pragma once

#include <string>
#include <vector>

#include "infer/matrix_rule.h"
#include "trials/table_reader.h"

namespace eerlab {

struct NamePair {
  std::string row;
  std::string column;
};

struct RuleExample {
  std::string rule;
  std::vector<NamePair> genuine;  // The first few pairs that it calls genuine.
};

/// How a matrix was read, and how else it could be.
struct MatrixSummary {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::string rule;  // Empty while it is in question.
  bool columns_are_probes = false;
  bool counts_pairs_once = false;
  std::vector<RuleExample> rules;
};

/// Reads a matrix. It is held whole as numbers, since the rule depends on all its names and on symmetry.
class MatrixReader final : public RowSink {
 public:
  /// `summary` is filled in by `finish`, even if that ends in a question.
  MatrixReader(const Pass& pass, SeparationMeasure separation, MatrixSummary& summary);

  [[nodiscard]] Status add(const Row& row) override;
  [[nodiscard]] Status finish() override;
  [[nodiscard]] Taken take_plain_lines(std::string_view text, Count line) override;

 private:
  void keep_row(std::string_view name, Count line, std::vector<double> scores);
  [[nodiscard]] bool is_full() const;
  void drop_columns_that_are_not_models();
  [[nodiscard]] Result<NameRule> settle_rule(bool is_symmetric);
  void keep_each_pair_once(const std::vector<std::size_t>& mirror);
  [[nodiscard]] Status emit_bare_row(std::size_t row, const People& people);
  [[nodiscard]] Status emit_row(std::size_t row, const People& people, const std::vector<bool>& is_trial);
  void note(LeftOutReason reason, Count line, Count count, bool genuine = false);

  Pass pass_;
  const FileLayout* file_;
  RowJudge judge_;
  SeparationMeasure separation_;
  MatrixSummary* summary_;
  Matrix matrix_;
  std::vector<Count> lines_;
  std::vector<double> genuine_;
};

}  // namespace eerlab
