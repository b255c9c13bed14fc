#include "base/blocks.h"

#include <algorithm>

namespace eerlab {

[[gnu::noinline]] bool all_blocks(std::size_t size,
                                  const std::function<bool(std::size_t, std::size_t)>& work) {
  for (std::size_t first = 0; first < size; first += kRowsInBlock) {
    if (!work(first, std::min(size, first + kRowsInBlock))) return false;
  }
  return true;
}

}  // namespace eerlab
