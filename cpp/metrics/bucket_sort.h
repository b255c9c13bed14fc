#pragma once

#include <vector>

namespace eerlab {

/// Fast path: the blocks' items in ascending order of score, as `std::sort` would give them. No NaN.
/// An item is a `double` or a `ScoredImpostor`. Peak memory is twice their size.
template <class Item>
[[nodiscard]] std::vector<Item> bucket_sort(std::vector<std::vector<Item>> blocks);

}  // namespace eerlab
