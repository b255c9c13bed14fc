#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "session/session.h"

namespace eerlab {

inline constexpr std::uint32_t kNoTrial = kNobody;

/// Labels in blocks could agree by chance; labels that change this often mean the same list of trials.
inline constexpr std::size_t kClassChangesThatIdentify = 10;

/// For each kept trial of the first source, the same trial of the second: by name, or else by position. It is
/// `kNoTrial` only where the second left a row out. None if the two did not score the same trials.
[[nodiscard]] std::optional<std::vector<std::uint32_t>> same_trials(const Session& session, std::size_t first,
                                                                    std::size_t second);

}  // namespace eerlab
