#pragma once

#include <cstdint>

#include "trials/trial_table.h"

namespace eerlab {

/// Stands for a list of named trials, so that results can be matched without their files. It ignores the
/// scores, the order of the rows and of a pair's two names, letter case, a known file extension, and folders
/// that all names start with. Links hold it, so its value must never change.
///
/// Trials with no score count too, unless they are over a third: then the system scored only a piece of the
/// list.
///
/// Its top 28 of 52 bits depend on every trial. Each 12 bits below stand for one trial, chosen by its hash,
/// so a list that lacks a few trials nearly always keeps one of them. One more bit, above them all, is
/// set if a trial has only one name.
[[nodiscard]] std::uint64_t trials_print(const TrialTable& table, std::size_t system);

}  // namespace eerlab
