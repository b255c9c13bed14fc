#pragma once

#include <string>
#include <vector>

#include "rows/tokenizer.h"

namespace eerlab {

/// Reads a file whose lists run along its lines, and gives them to `sink` as columns.
class SidewaysText final : public ByteSink {
 public:
  SidewaysText(const Dialect& dialect, RowSink& sink)
      : lines_(dialect.style, sink), tokenizer_(dialect, lines_) {}

  [[nodiscard]] Status push(std::string_view bytes) override { return tokenizer_.push(bytes); }
  [[nodiscard]] Status finish() override { return tokenizer_.finish(); }

 private:
  class Lines final : public RowSink {
   public:
    Lines(NumberStyle style, RowSink& sink) : sink_(&sink) { turned_.style = style; }
    [[nodiscard]] Status add(const Row& row) override;
    [[nodiscard]] Status finish() override;

   private:
    RowSink* sink_;
    Row turned_;
    std::vector<std::vector<std::string>> lines_;
  };

  Lines lines_;
  Tokenizer tokenizer_;
};

}  // namespace eerlab
