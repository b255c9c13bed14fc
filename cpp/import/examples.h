#pragma once

// The user's own names, to show what a rule would do with them.

#include <optional>
#include <vector>

#include "infer/table.h"

namespace eerlab {

struct NamePiece {
  NamePart part{};
  Marked marked;
};

/// Each distinct part of the name. Where two parts are the same stretch, it goes by `favoured`.
[[nodiscard]] std::vector<NamePiece> pieces_of(std::string_view name, NamePart favoured);

/// A genuine trial of the source, if names make it so.
[[nodiscard]] std::optional<NameExample> example_of(const Source& source, Tables tables);

}  // namespace eerlab
