#pragma once

#include <vector>

namespace eerlab {

/// Fast path: the blocks' scores in ascending order, as `std::sort` would give them. No NaN.
/// Peak memory is twice the scores' size.
[[nodiscard]] std::vector<double> bucket_sort(std::vector<std::vector<double>> blocks);

}  // namespace eerlab
