#pragma once

#include "bindings/plain.h"

namespace eerlab {

using SessionClass = emscripten::class_<HostedSession>;
using Index = std::size_t;
using Threshold = std::optional<double>;

/// The session's class, with the reading and the main figures bound. A section's file adds its records and
/// methods to it, in an `EMSCRIPTEN_BINDINGS` block that no list has to name.
SessionClass& session_class();

/// Each registers its records, and adds its methods to the session. A record must come before its users.
void bind_reading(SessionClass& session);
void bind_figures(SessionClass& session);

}  // namespace eerlab
