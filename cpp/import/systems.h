#pragma once

// Which systems a reading ends up with, and what they are called.

#include "infer/candidate.h"

namespace eerlab {

/// The candidate's sources, without the columns that are not surely systems.
[[nodiscard]] std::vector<Source> sure_sources(const Candidate& candidate);

/// Tells systems of one name apart by their files, then their folders, then a number.
void make_names_distinct(Layout& layout);

}  // namespace eerlab
