#pragma once

#include <cstdint>

#include "trials/trial_table.h"

namespace eerlab {

/// Stands for a list of named trials, so that results can be matched without their files. It ignores the
/// scores, the order of the rows and of a pair's two names, letter case and a known file extension. Links
/// hold it, so its value must never change.
///
/// Its top 28 of 52 bits depend on every trial. Each 12 bits below stand for one trial, chosen by its hash,
/// so a list that lacks a few trials nearly always keeps one of them.
[[nodiscard]] std::uint64_t trials_print(const TrialTable& table);

}  // namespace eerlab
