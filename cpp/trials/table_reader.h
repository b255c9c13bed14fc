#pragma once

#include <memory>
#include <string>
#include <vector>

#include "rows/plain_lines.h"
#include "rows/plain_numbers.h"
#include "trials/key.h"
#include "trials/labelled_blocks.h"
#include "trials/trial.h"

namespace eerlab {

/// What a pass over one part needs. Everything pointed to must outlive the pass.
struct Pass {
  const Layout* layout = nullptr;
  const Source* source = nullptr;
  const Part* part = nullptr;
  const FileFormat* file = nullptr;
  Key* key = nullptr;
  TrialSink* trials = nullptr;
  Ledger* ledger = nullptr;

  [[nodiscard]] const FileFormat& format() const { return *file; }
};

/// Reads a file that has a trial in each row.
class TableReader final : public RowSink {
 public:
  explicit TableReader(const Pass& pass);

  [[nodiscard]] Status add(const Row& row) override;
  [[nodiscard]] Status add_block(const RowBlock& block) override;
  [[nodiscard]] Status finish() override;
  [[nodiscard]] Taken take_plain_lines(std::string_view text, Count line) override;
  [[nodiscard]] std::size_t take_number_rows(std::span<const double> numbers) override;

  [[nodiscard]] const RowJudge& judge() const { return judge_; }

 private:
  [[nodiscard]] Status read_count(const Row& row);
  [[nodiscard]] Status read_scores(const Row& row);
  /// None if a filter on the key drops the row.
  [[nodiscard]] Result<std::optional<Finding>> look_up(const Row& row);
  /// The number of the row's entry in the key, or the key's size.
  [[nodiscard]] std::size_t place_in_key(const Row& row);
  [[nodiscard]] Result<bool> is_repeat(const Row& row, Key::Entry& entry) const;
  void describe_by_key(std::size_t number);
  [[nodiscard]] Status emit(const Row& row, Finding finding);
  [[nodiscard]] Status report_unscored_key_rows();
  void add_plain(std::span<const double> genuine, std::span<const double> impostor);
  void leave_out(LeftOutReason reason, Count line);

  Pass pass_;
  const Part* part_;
  const ByKey* by_key_;
  bool is_class_column_ = false;
  bool averages_rows_;
  bool expects_repeats_ = false;  // The key names the trials that the rows are averaged into.
  RowJudge judge_;
  std::unique_ptr<PlainScores> plain_;
  std::unique_ptr<PlainNumbers> plain_numbers_;
  std::unique_ptr<LabelledBlocks> blocks_;
  Status plain_status_;
  Trial trial_;
  std::vector<double> scores_;
  std::vector<bool> is_text_;
  std::vector<std::string_view> facets_;
  TrialName name_;
  std::optional<Problem>
      reversed_;  // The question about the first trial that the key has the other way round.
  std::optional<std::string> first_name_;
  std::array<std::string, 2> rooms_;  // For the group's name, and the unit's.
  std::size_t rows_in_key_ = 0;
  std::vector<Count> blank_lines_;  // In a class's column, gaps only if a score follows.
};

}  // namespace eerlab
