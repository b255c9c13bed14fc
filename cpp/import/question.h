#pragma once

#include "infer/choose.h"

namespace eerlab {

/// The chooser's problem with its offers as choices, and with them put in their order, the likeliest first.
[[nodiscard]] Problem question_from(Stopped& stopped, const Proposals& proposals, Tables tables);

}  // namespace eerlab
