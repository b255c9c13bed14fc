#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/name_index.h"
#include "trials/row_judge.h"

namespace eerlab {

inline constexpr char kNameJoint = '\x1f';

/// Writes the row's cells in these columns to `name`, as one text.
void join_name(const Row& row, const std::vector<NameColumn>& columns, std::string& name);

/// A joined name, fit for a message.
[[nodiscard]] std::string readable_name(std::string_view name);

/// The truth from a separate file: by name, or in order if the file has no names.
struct Key {
  struct Entry {
    double first_score = 0;
    std::uint32_t line = 0;
    std::uint32_t group = 0;
    std::uint16_t listed = 1;
    std::uint16_t scored = 0;
    // A `Finding` in two bytes, since there may be millions.
    TrialClass meaning = TrialClass::kOther;
    LeftOutReason reason{};
    bool passes_filters = true;

    [[nodiscard]] Finding finding() const {
      return meaning == TrialClass::kOther ? Finding(reason) : meaning;
    }
  };

  NameIndex names;  // Numbers the entries.
  std::vector<Entry> entries;
  std::vector<std::uint32_t> folds;  // One for each entry, if the key has them.
  NameIndex groups;                  // Numbers the folds too.
};

class KeyReader final : public RowSink {
 public:
  KeyReader(const FileFormat& format, const KeyLayout& layout, Key& key)
      : layout_(&layout), judge_(format, layout.part, layout.names), key_(&key) {}

  [[nodiscard]] Status add(const Row& row) override;
  [[nodiscard]] Status finish() override { return {}; }

 private:
  const KeyLayout* layout_;
  RowJudge judge_;
  Key* key_;
  std::string name_;
};

}  // namespace eerlab
