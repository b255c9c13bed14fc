#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "layout/layout.h"
#include "trials/trial.h"

namespace eerlab {

/// Whether each row with a score and a class is one trial, whatever its other cells hold. Fast paths need
/// that.
[[nodiscard]] bool has_plain_trials(const Part& part, const FileFormat& format);

/// Fast path: turns a block's rows into trials a column at a time, where each has its scores and a known
/// label.
class LabelledBlocks {
 public:
  [[nodiscard]] static bool suits(const Source& source, const Part& part, const FileFormat& format);

  /// Both must suit, and outlive this.
  LabelledBlocks(const Part& part, const Header& header);

  /// From now on, takes rows with this one's label, if its class has none yet.
  void learn(bool genuine, const Row& row);

  /// Finds the rows that it can take.
  void read(const RowBlock& block);
  /// Those of the block that was read, from `first` up to one that it cannot take. Valid until the next call.
  [[nodiscard]] const Batch& trials_from(const RowBlock& block, std::size_t first);

 private:
  template <class Value>
  using ForRows = std::array<Value, RowBlock::kMostRows>;

  const Part* part_;
  const Header* header_;
  std::size_t label_column_;
  std::array<std::string, 2> labels_;  // Impostor, then genuine.
  ForRows<std::uint8_t> genuine_{};
  ForRows<bool> is_taken_{};
  std::vector<ForRows<double>> scores_;
  Batch batch_;
};

}  // namespace eerlab
