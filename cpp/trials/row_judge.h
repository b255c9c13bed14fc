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

/// Applies one part's layout to its rows: which are data, which are wanted, and what class each is.
class RowJudge {
 public:
  /// Both must outlive this. `names` are the columns that join the part to a key.
  RowJudge(const FileFormat& format, const Part& part, const std::vector<NameColumn>& names);

  [[nodiscard]] bool is_data(const Row& row);
  [[nodiscard]] bool has_started() const { return data_.started(); }
  [[nodiscard]] Status check_width(const Row& row) const {
    return eerlab::check_width(row, least_width_, width_);
  }
  [[nodiscard]] bool passes_filters(const Row& row) const;

  /// For any truth that the row itself holds.
  [[nodiscard]] Result<Finding> class_of(const Row& row);

 private:
  [[nodiscard]] Result<Finding> class_of_label(const ByLabel& label, const Row& row);

  const Part* part_;
  DataRows data_;
  std::size_t width_;
  Count summary_from_;
  std::size_t least_width_ = 0;
  NameIndex spellings_;
  std::vector<Finding> class_of_spelling_;
};

}  // namespace eerlab
