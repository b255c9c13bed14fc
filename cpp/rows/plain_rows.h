#pragma once

#include <string_view>

#include "rows/row.h"

namespace eerlab {

/// Fast path: splits leading lines of `text` as the tokenizer would, until the block is full. It stops at a
/// line of another width, and at one whose quotes do more than enclose a cell. Returns the bytes used.
[[nodiscard]] std::size_t split_plain_rows(std::string_view text, char separator, RowBlock& block);

}  // namespace eerlab
