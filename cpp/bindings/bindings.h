#pragma once

#include "bindings/plain.h"

namespace eerlab {

using SessionClass = emscripten::class_<HostedSession>;
using Index = std::size_t;

/// Each registers its records, and adds its methods to the session. A record must come before its users.
void bind_reading(SessionClass& session);
void bind_figures(SessionClass& session);

}  // namespace eerlab
