#pragma once

// Which systems a reading ends up with, and what they are called.

#include "import/system.h"
#include "infer/candidate.h"

namespace eerlab {

/// The candidate's sources, without the columns that are not surely systems.
[[nodiscard]] std::vector<Source> sure_sources(const Candidate& candidate);

struct NameInFile {
  std::string* name = nullptr;
  std::string_view file;
  std::optional<std::string> set;
};

/// Tells systems of one name apart by their files, then their folders, then a number. On different sets, they
/// are one.
void make_names_distinct(std::span<const NameInFile> systems);
void make_names_distinct(Layout& layout);

/// Puts each system's sets together, in natural order. The systems keep theirs.
void order_by_system(std::vector<System>& systems);

}  // namespace eerlab
