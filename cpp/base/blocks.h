#pragma once

// A browser optimises a function only for its next call, so one call that loops over millions of rows runs
// slowly to its end. These loops make a call for each block of rows.

#include <cstddef>
#include <functional>

namespace eerlab {

inline constexpr std::size_t kRowsInBlock = 4096;

/// Whether `work(first, end)` is true for each block of [0, size). It stops at the first that is not.
bool all_blocks(std::size_t size, const std::function<bool(std::size_t, std::size_t)>& work);

/// Whether `test(row)` is true for each row. It stops at the first that is not.
template <class Test>
bool all_rows(std::size_t size, const Test& test) {
  return all_blocks(size, [&test](std::size_t first, std::size_t end) {
    for (std::size_t row = first; row < end; ++row) {
      if (!test(row)) return false;
    }
    return true;
  });
}

template <class Visit>
void for_each_row(std::size_t size, const Visit& visit) {
  all_rows(size, [&visit](std::size_t row) {
    visit(row);
    return true;
  });
}

}  // namespace eerlab
