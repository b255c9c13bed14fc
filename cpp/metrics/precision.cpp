#include "metrics/precision.h"

#include <bit>
#include <cstdint>

namespace eerlab {

bool fits_in_bits(const Curve& curve, int bits) {
  const auto spare = static_cast<unsigned>(std::numeric_limits<double>::digits - bits);
  const std::uint64_t lowest_bits = (std::uint64_t{1} << spare) - 1;
  const auto fits = [lowest_bits](double score) {
    return (std::bit_cast<std::uint64_t>(score) & lowest_bits) == 0;
  };
  return std::ranges::all_of(curve.genuine().values(), fits) &&
         std::ranges::all_of(curve.impostor().values(), fits);
}

}  // namespace eerlab
