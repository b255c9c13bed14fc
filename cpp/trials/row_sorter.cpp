#include "trials/row_sorter.h"

#include <algorithm>

#include "base/text.h"

namespace eerlab {

RowSorter::RowSorter(std::span<const Pass> passes) : width_(passes.front().format().header.width) {
  for (const Pass& pass : passes) {
    all_.push_back(&readers_.emplace_back(pass));
    for (const auto* filter : {&pass.part->system, &pass.part->set}) {
      if (*filter && !holds(columns_, (*filter)->column)) columns_.push_back((*filter)->column);
    }
  }
}

const RowSorter::Readers& RowSorter::readers_of(const Row& row) {
  if (!readers_.front().judge().has_started() || row.size() != width_) return all_;
  const std::uint32_t spelling = spellings_.add(name_in(row, columns_, room_));
  if (spelling == readers_of_spelling_.size()) {
    std::erase_if(readers_of_spelling_.emplace_back(all_), [&row](const TableReader* reader) {
      return reader->judge().is_of_other_system(row) || reader->judge().is_of_other_set(row);
    });
  }
  return readers_of_spelling_[spelling];
}

Status RowSorter::add(const Row& row) {
  for (TableReader* reader : readers_of(row)) {
    if (Status status = reader->add(row); !status) return status;
  }
  return {};
}

Status RowSorter::finish() {
  for (TableReader& reader : readers_) {
    if (Status status = reader.finish(); !status) return status;
  }
  return {};
}

}  // namespace eerlab
