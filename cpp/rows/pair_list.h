#pragma once

// LFW's list of pairs: a line of counts, then `name 1 2` for a match and `name 1 other 2` for a mismatch.

#include <array>
#include <span>
#include <string>

#include "rows/header.h"
#include "rows/tokenizer.h"

namespace eerlab {

/// `rows` are a file's first, split at spaces.
[[nodiscard]] bool is_pair_list(std::span<const KeptRow> rows);

/// Gives `sink` each pair as an ordinary trial: `name_0001 name_0002 genuine`.
class PairList final : public ByteSink {
 public:
  PairList(const Dialect& dialect, RowSink& sink) : pairs_(sink), tokenizer_(dialect, pairs_) {}

  [[nodiscard]] Status push(std::string_view bytes) override { return tokenizer_.push(bytes); }
  [[nodiscard]] Status finish() override { return tokenizer_.finish(); }

 private:
  class Pairs final : public RowSink {
   public:
    explicit Pairs(RowSink& sink) : sink_(&sink) {}
    [[nodiscard]] Status add(const Row& row) override;
    [[nodiscard]] Status finish() override { return sink_->finish(); }

   private:
    RowSink* sink_;
    Row trial_;
    std::array<std::string, 2> names_;
  };

  Pairs pairs_;
  Tokenizer tokenizer_;
};

}  // namespace eerlab
