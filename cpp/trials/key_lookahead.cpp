#include "trials/key_lookahead.h"

#include "base/words.h"

namespace eerlab {

Status KeyLookahead::add(const Row& row) {
  std::size_t bytes = 0;
  for (const std::string_view cell : row.cells) bytes += cell.size() + 1;
  if (text_used_ + bytes > kBytes) return pass_on().and_then([&] { return sink_->add(row); });

  Row& copy = rows_[waiting_];
  copy.line = row.line;
  copy.style = row.style;
  copy.cells.resize(row.cells.size());
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const std::string_view cell = row.cells[column];
    copy_text(cell, &text_[text_used_]);
    copy.cells[column] = {&text_[text_used_], cell.size()};
    text_used_ += cell.size() + 1;
  }
  names_[waiting_++].read(copy, *join_);
  return waiting_ == kRows ? pass_on() : Status{};
}

Status KeyLookahead::pass_on() {
  key_->warm_up(std::span(names_).first(waiting_));
  Status status;
  for (std::size_t k = 0; k < waiting_ && status; ++k) {
    key_->name_ahead = &names_[k];
    status = sink_->add(rows_[k]);
  }
  key_->name_ahead = nullptr;
  waiting_ = 0;
  text_used_ = 0;
  return status;
}

Status KeyLookahead::finish() {
  return pass_on().and_then([&] { return sink_->finish(); });
}

}  // namespace eerlab
