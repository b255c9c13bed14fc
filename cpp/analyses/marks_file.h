#pragma once

// Marks as CSV. A list of errors with a column `mislabelled` added reads as marks too.

#include <string>
#include <vector>

#include "analyses/named_trials.h"

namespace eerlab {

[[nodiscard]] std::string marks_csv(const std::vector<NamedTrial>& marks);

/// The first thing that cannot be read.
struct MarksFault {
  Count line = 0;
  std::string column;               // Empty if the row itself is at fault.
  std::optional<std::string> cell;  // None if the header lacks the column.
};

struct MarksFile {
  std::vector<NamedTrial> marks;
  std::optional<MarksFault> fault;
};

[[nodiscard]] MarksFile read_marks(std::string_view csv);

}  // namespace eerlab
