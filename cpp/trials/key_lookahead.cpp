#include "trials/key_lookahead.h"

#include <algorithm>

namespace eerlab {

Status KeyLookahead::add(const Row& row) {
  std::size_t bytes = 0;
  for (const std::string_view cell : row.cells) bytes += cell.size() + 1;
  if (text_used_ + bytes > kBytes) return pass_on().and_then([&] { return sink_->add(row); });

  Row& copy = rows_[hashes_.size()];
  copy.line = row.line;
  copy.style = row.style;
  copy.cells.resize(row.cells.size());
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const std::string_view cell = row.cells[column];
    std::ranges::copy(cell, &text_[text_used_]);
    copy.cells[column] = {&text_[text_used_], cell.size()};
    text_used_ += cell.size() + 1;
  }
  join_name(row, *join_, name_);
  hashes_.push_back(NameIndex::hash_of(name_));
  return hashes_.size() == kRows ? pass_on() : Status{};
}

Status KeyLookahead::pass_on() {
  // WebAssembly cannot prefetch, so these are real loads that nothing waits for.
  std::uint32_t loaded = 0;
  for (const std::uint32_t hash : hashes_) loaded += key_->names.touch_slot(hash);
  for (const std::uint32_t hash : hashes_) {
    if (const auto likely = key_->names.likely_match(hash))
      loaded += key_->entries[likely->number].line +
                static_cast<unsigned char>(likely->name.front() ^ likely->name.back());
  }
  [[maybe_unused]] const volatile std::uint32_t kept = loaded;

  Status status;
  for (std::size_t k = 0; k < hashes_.size() && status; ++k) status = sink_->add(rows_[k]);
  hashes_.clear();
  text_used_ = 0;
  return status;
}

Status KeyLookahead::finish() {
  return pass_on().and_then([&] { return sink_->finish(); });
}

}  // namespace eerlab
