#pragma once

#include <optional>
#include <string_view>

#include "rows/row.h"

namespace eerlab {

/// Work that needs files' bytes. The host streams whichever file it asks for, from the start.
class Job : public Interface {
 public:
  /// None once the job is done.
  [[nodiscard]] virtual std::optional<std::size_t> wanted_file() const = 0;
  /// The share that is done of work that needs no bytes. Each call of `end_file` then does some more.
  [[nodiscard]] virtual std::optional<double> busy() const { return std::nullopt; }
  /// Whether more of the file is wanted. Either way, `end_file` comes after the last chunk.
  [[nodiscard]] virtual Result<bool> push(std::string_view bytes) = 0;
  [[nodiscard]] virtual Status end_file() = 0;
};

}  // namespace eerlab
