#pragma once

#include <memory>
#include <vector>

#include "trials/key.h"

namespace eerlab {

/// Fast path: passes rows on unchanged, after bringing a block's part of the key into the cache.
/// A large key costs several waits for memory a row, and waits that start together overlap.
class KeyLookahead final : public RowSink {
 public:
  /// `key` and `join` must outlive this.
  KeyLookahead(std::unique_ptr<RowSink> sink, Key& key, const std::vector<NameColumn>& join)
      : sink_(std::move(sink)), key_(&key), join_(&join) {}

  [[nodiscard]] Status add(const Row& row) override { return sink_->add(row); }
  [[nodiscard]] Status add_block(const RowBlock& block) override;
  [[nodiscard]] Status finish() override { return sink_->finish(); }

 private:
  std::unique_ptr<RowSink> sink_;
  Key* key_;
  const std::vector<NameColumn>* join_;
  std::vector<TrialName> names_ = std::vector<TrialName>(RowBlock::kMostRows);
};

}  // namespace eerlab
