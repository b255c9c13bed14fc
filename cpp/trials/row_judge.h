#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/name_index.h"
#include "layout/layout.h"
#include "trials/trial.h"

namespace eerlab {

/// A row's class, or why it has none.
using Finding = std::variant<TrialClass, LeftOutReason>;

/// Why the trial is not on the curve, unless it is.
[[nodiscard]] std::optional<LeftOutReason> reason_for(Finding finding);

/// Between the cells that together name a group, or a trial.
inline constexpr std::string_view kCellJoint = " / ";

/// The row's cells in these columns as one name. It is valid as long as the row and `room`.
[[nodiscard]] std::string_view name_in(const Row& row, const Columns& columns, std::string& room);

/// Applies one part's layout to its rows: which are data, which are wanted, and what class each is.
class RowJudge {
 public:
  /// Both must outlive this. `names` are the columns that join the part to a key.
  RowJudge(const FileFormat& format, const Part& part, const std::vector<NameColumn>& names);

  [[nodiscard]] bool is_data(const Row& row);
  [[nodiscard]] bool has_started() const { return data_.started(); }
  /// Refuses a row that has the wrong width, or does not say which system, set or trial it belongs to.
  [[nodiscard]] Status check_cells(const Row& row) const {
    Status status = check_width(row, least_width_, width_);
    return status && !needed_.empty() ? check_needed(row) : status;
  }
  /// Both are false for a row that names none, which is a fault for every system and set.
  [[nodiscard]] bool is_of_other_system(const Row& row) const { return is_of_other(part_->system, row); }
  [[nodiscard]] bool is_of_other_set(const Row& row) const { return is_of_other(part_->set, row); }
  [[nodiscard]] bool passes_filters(const Row& row) const;

  /// For any truth that the row itself holds.
  [[nodiscard]] Result<Finding> class_of(const Row& row);

 private:
  [[nodiscard]] Status check_needed(const Row& row) const;
  [[nodiscard]] bool is_of_other(const std::optional<Filter>& filter, const Row& row) const;
  [[nodiscard]] Result<Finding> class_of_label(const ByLabel& label, const Row& row);

  const Part* part_;
  const Header* header_;
  Columns needed_;
  DataRows data_;
  std::size_t width_;
  Count summary_from_;
  std::size_t least_width_ = 0;
  NameIndex spellings_;
  std::vector<Finding> class_of_spelling_;
};

}  // namespace eerlab
