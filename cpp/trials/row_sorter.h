#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "trials/table_reader.h"

namespace eerlab {

/// Reads all the systems and sets of one file in one pass, by handing each row to the readers that it is for.
class RowSorter final : public RowSink {
 public:
  explicit RowSorter(std::span<const Pass> passes);

  [[nodiscard]] Status add(const Row& row) override;
  [[nodiscard]] Status finish() override;

 private:
  using Readers = std::vector<TableReader*>;

  [[nodiscard]] const Readers& readers_of(const Row& row);

  std::size_t width_;
  Columns columns_;  // Those that name the system and the set.
  std::deque<TableReader> readers_;
  Readers all_;
  std::string room_;
  NameIndex spellings_;
  std::vector<Readers> readers_of_spelling_;
};

}  // namespace eerlab
