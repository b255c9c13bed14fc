#pragma once

#include <cstdint>

#include "trials/trial_table.h"

namespace eerlab {

/// Stands for a list of named trials, so that results can be matched without their files. It ignores the
/// scores, the order of the rows and of a pair's two names, letter case and a known file extension. Links
/// hold it, so its value must never change.
[[nodiscard]] std::uint64_t trials_print(const TrialTable& table);

}  // namespace eerlab
