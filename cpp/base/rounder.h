#pragma once

namespace eerlab {

/// Adding this to a double under 2^51 rounds it to an integer, and leaves that integer in the low bits.
/// WebAssembly's own conversion checks its range, which costs more than the rest of a tight loop.
inline constexpr double kRounder = 0x1.8p52;

}  // namespace eerlab
