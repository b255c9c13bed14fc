#pragma once

#include <vector>

#include "layout/options.h"
#include "rows/survey.h"

namespace eerlab {

struct Use {
  Role role{};
  std::size_t column = 0;

  friend bool operator==(const Use&, const Use&) = default;
};

/// The part that each column plays, the truth's first. A column may play several.
[[nodiscard]] std::vector<Use> uses_of(const Part& part);
/// The same for a part of this source, which may be its key.
[[nodiscard]] std::vector<Use> uses_of(const Part& part, const Source& source);
[[nodiscard]] std::vector<Use> uses_of(const CurveLayout& layout);

/// The same pass over a further file of its table.
[[nodiscard]] Part moved_to(Part part, const Shard& shard);

/// As the user would tell them.
[[nodiscard]] std::optional<NameRule> rule_of(const Part& part);
[[nodiscard]] Shape shape_of(const Part& part, const Source& source);

/// A source's parts, and then its key's.
[[nodiscard]] std::vector<const Part*> parts_of(const Source& source);

}  // namespace eerlab
