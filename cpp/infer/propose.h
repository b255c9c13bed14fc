#pragma once

#include <vector>

#include "infer/candidate.h"
#include "infer/table.h"

namespace eerlab {

struct Proposals {
  std::vector<Candidate> candidates;
  std::vector<Problem> if_unread;  // For each file, what to say if no reading of it stands.
  std::vector<bool> is_optional;
  bool has_curves = false;  // There is then a result even with no trials.
};

/// Every reading that the shapes see and that the options allow. It refuses a column that no file has.
[[nodiscard]] Result<Proposals> propose(Tables tables, std::vector<bool> is_optional);

}  // namespace eerlab
