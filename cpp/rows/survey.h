#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/name_index.h"
#include "base/names.h"
#include "rows/grid.h"

namespace eerlab {

struct ValueSeen {
  std::string value;  // Canonical.
  std::string text;   // As first written.
  Count rows = 0;
  Count first_line = 0;
};

/// What one column holds.
struct Profile {
  std::string name;
  Count numbers = 0;
  Count fractions = 0;
  Count texts = 0;
  bool counts_up = true;  // Each number is one more than the last, as row numbers are.
  double last_number = 0;
  std::vector<std::string> spellings;  // The first distinct cells, without the empty one.
  bool has_more_spellings = false;
  bool has_repeats = false;
  std::vector<ValueSeen> values;  // As many as are listed, and one more.

  [[nodiscard]] bool is_numeric() const { return numbers > 0 && numbers >= texts; }
  [[nodiscard]] bool is_fractional() const { return is_numeric() && fractions > 0; }
  [[nodiscard]] bool is_whole_numbers() const { return is_numeric() && fractions == 0; }
  [[nodiscard]] bool is_blank() const { return numbers + texts == 0; }
  [[nodiscard]] bool is_text() const { return !is_numeric() && !is_blank(); }
  [[nodiscard]] bool is_row_number() const { return counts_up && numbers > 2 && texts + fractions == 0; }
  [[nodiscard]] bool has_at_most(std::size_t distinct) const {
    return !has_more_spellings && values.size() <= distinct;
  }
  [[nodiscard]] bool has(std::string_view value) const;
};

/// The values that this part of the column's cells has, with a row for each spelling. It stops past as many
/// as are listed.
[[nodiscard]] std::vector<ValueSeen> values_of_part(const Profile& column, NamePart part);

/// A further file of one table.
struct Shard {
  std::size_t file = 0;
  Columns places;  // For each column of the first file, its place in this one.
};

/// All that inference knows about a file.
struct Survey : FileFormat {
  bool is_whole_file = false;
  Count rows = 0;
  std::vector<Profile> columns;  // A wide matrix has only its first ones here.
  /// The first rows, then ever sparser ones, and each that brought a rare value.
  std::vector<KeptRow> sample;
  std::size_t unbroken_rows = 0;  // How many of `sample` follow each other in the file.
  std::optional<Result<Grid>> grid;
  std::optional<Problem> fault;  // Why a container's member has no rows.
  std::vector<Shard> shards;     // Their rows are counted here too.
  bool is_shard = false;         // Another survey speaks for it.

  [[nodiscard]] bool is_too_wide_for_a_table() const { return header.width > columns.size(); }
};

class Surveyor final : public RowSink {
 public:
  /// Fills in `survey`, which must have its file and dialect, and outlive this.
  Surveyor(Survey& survey, std::optional<bool> has_header) : survey_(&survey), has_header_(has_header) {}

  [[nodiscard]] Status add(const Row& row) override;
  [[nodiscard]] Status finish() override;

 private:
  struct Tally {
    NameIndex spellings;
    std::vector<std::size_t> value_of_spelling;
  };

  [[nodiscard]] Status settle_header();
  void profile(const Row& row);
  /// Whether the cell brought a rare value.
  bool note_text(std::size_t index, std::string_view text, Count line);

  Survey* survey_;
  std::optional<bool> has_header_;
  std::vector<KeptRow> top_;
  std::size_t cells_in_top_ = 0;
  std::optional<DataRows> data_;
  std::vector<Tally> tallies_;
  Count next_sampled_ = 0;
};

/// Makes `whole` the survey of both files' rows.
void add_shard(Survey& whole, const Survey& more, Shard shard);

/// Surveys as much as `head` holds. The result has no rows if they need more of the file.
[[nodiscard]] Result<Survey> survey_head(const Head& head, const Spelling& told);

}  // namespace eerlab
