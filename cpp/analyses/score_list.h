#pragma once

#include <deque>
#include <string>
#include <vector>

#include "analyses/csv_cells.h"
#include "trials/trial.h"

namespace eerlab {

/// Writes every trial of the sources as a row of CSV that reads back as the same trials.
class ScoreList final : public Interface {
 public:
  ScoreList() = default;
  /// Only `source`'s trials are kept.
  ScoreList(std::size_t sources, std::size_t source);

  [[nodiscard]] std::vector<TrialSink*> sinks();
  /// The next piece of the text, or nothing after the last.
  [[nodiscard]] std::string take();

 private:
  class Writer final : public TrialSink {
   public:
    explicit Writer(std::deque<CsvText>* pieces) : pieces_(pieces) {}
    [[nodiscard]] Status add(const Trial& trial) override;

   private:
    std::deque<CsvText>* pieces_;
    Count rows_ = 0;
  };

  std::deque<CsvText> pieces_;
  std::deque<Writer> writers_;
};

}  // namespace eerlab
