#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/name_index.h"
#include "rows/dialect.h"
#include "rows/header.h"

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
  std::vector<ValueSeen> values;  // The first distinct ones, without empty cells.
  bool has_more_values = false;
  NameIndex index;  // Into `values`.

  [[nodiscard]] bool is_numeric() const { return numbers > 0 && numbers >= texts; }
  [[nodiscard]] bool is_fractional() const { return is_numeric() && fractions > 0; }
  [[nodiscard]] bool is_blank() const { return numbers + texts == 0; }
  [[nodiscard]] bool is_row_number() const { return counts_up && numbers > 2 && texts + fractions == 0; }
  [[nodiscard]] bool has_at_most(std::size_t distinct) const {
    return !has_more_values && values.size() <= distinct;
  }
};

inline constexpr std::size_t kColumnsCompared = 10;

/// All that inference knows about a file.
struct Survey {
  std::string file;
  Dialect dialect;
  Header header;
  bool is_whole_file = false;
  Count rows = 0;
  std::vector<Profile> columns;  // A wide matrix has only its first ones here.
  std::vector<KeptRow> first_rows;
  /// For columns a < b, the rows in which both hold the same text.
  std::array<std::array<Count, kColumnsCompared>, kColumnsCompared> rows_equal{};
};

class Surveyor final : public RowSink {
 public:
  /// Fills in `survey`, which must have its file and dialect. Both arguments must outlive this.
  Surveyor(Survey& survey, const Options& options) : survey_(&survey), options_(&options) {}

  [[nodiscard]] Status add(const Row& row) override;
  [[nodiscard]] Status finish() override;

 private:
  [[nodiscard]] Status settle_header();
  void profile(const Row& row);

  Survey* survey_;
  const Options* options_;
  std::vector<KeptRow> top_;
  std::size_t cells_in_top_ = 0;
  std::optional<DataRows> data_;
};

/// Surveys as much as `head` holds. The result has no rows if they need more of the file.
[[nodiscard]] Result<Survey> survey_head(const Head& head, const Options& options);

}  // namespace eerlab
