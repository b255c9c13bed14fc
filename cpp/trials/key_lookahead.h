#pragma once

#include <memory>
#include <string>
#include <vector>

#include "trials/key.h"

namespace eerlab {

/// Fast path: passes rows on unchanged, a few at a time, after bringing their part of the key into the cache.
/// A large key costs several waits for memory a row, and waits that start together overlap.
class KeyLookahead final : public RowSink {
 public:
  /// For rows of text. `key` and `join` must outlive this.
  KeyLookahead(std::unique_ptr<RowSink> sink, Key& key, const std::vector<NameColumn>& join)
      : sink_(std::move(sink)), key_(&key), join_(&join) {}

  [[nodiscard]] Status add(const Row& row) override;
  [[nodiscard]] Status finish() override;

 private:
  static constexpr std::size_t kRows = Key::kMostAhead;
  static constexpr std::size_t kBytes = 1 << 14;

  [[nodiscard]] Status pass_on();

  std::unique_ptr<RowSink> sink_;
  Key* key_;
  const std::vector<NameColumn>* join_;
  std::vector<Row> rows_ = std::vector<Row>(kRows);
  std::vector<char> text_ = std::vector<char>(kBytes);  // The waiting rows' cells point into this.
  std::size_t text_used_ = 0;
  std::vector<TrialName> names_ = std::vector<TrialName>(kRows);
  std::size_t waiting_ = 0;
};

}  // namespace eerlab
