#include "trials/key_lookahead.h"

namespace eerlab {

Status KeyLookahead::add_block(const RowBlock& block) {
  for (std::size_t row = 0; row < block.size; ++row) names_[row].read(block.row(row), *join_);
  key_->warm_up(std::span(names_).first(block.size));
  Status status;
  for (std::size_t row = 0; row < block.size && status; ++row) {
    key_->name_ahead = &names_[row];
    status = sink_->add(block.row(row));
  }
  key_->name_ahead = nullptr;
  return status;
}

}  // namespace eerlab
