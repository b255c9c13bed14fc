#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "base/name_index.h"
#include "trials/few_values.h"
#include "trials/row_judge.h"

namespace eerlab {

inline constexpr char kNameJoint = '\x1f';

/// What a row calls its trial, in two parts: its first name, and any others joined. Valid as long as the row.
class TrialName {
 public:
  const TrialName& read(const Row& row, const std::vector<NameColumn>& columns);

  /// The same two names, the other way round. Valid as long as this.
  [[nodiscard]] TrialName reversed() const;

  [[nodiscard]] const std::array<std::string_view, 2>& parts() const { return parts_; }
  [[nodiscard]] std::uint32_t hash(std::size_t part) const { return hashes_[part]; }
  [[nodiscard]] std::uint32_t hash() const { return hashes_[0] + (hashes_[1] * 0x9e3779b1U); }

 private:
  std::array<std::string_view, 2> parts_;
  std::array<std::uint32_t, 2> hashes_{};
  std::array<std::string, 2> rewritten_;
};

/// A trial's name, fit for a message.
[[nodiscard]] std::string readable_name(const std::array<std::string_view, 2>& parts);

/// The truth from a separate file: by name, or in order if the file has no names.
/// Each distinct name is stored once, and a trial as the numbers of its two parts.
class Key {
 public:
  struct Entry {
    double first_score = 0;
    std::array<std::uint32_t, 2> name{};
    std::uint32_t line = 0;
    std::uint32_t group = 0;
    std::uint16_t listed = 1;
    std::uint16_t scored = 0;
    // A `Finding` in two bytes, since there may be millions.
    TrialClass meaning = TrialClass::kOther;
    LeftOutReason reason{};
    bool passes_filters : 1 = true;
    bool is_of_other_set : 1 = false;
    bool is_scored_in_other_set : 1 = false;

    [[nodiscard]] Finding finding() const {
      return meaning == TrialClass::kOther ? Finding(reason) : meaning;
    }
  };

  std::deque<Entry> entries;
  std::vector<std::uint32_t> folds;  // One for each entry, if the key has them.
  std::vector<std::uint32_t> units;  // The same, if it says which rows are averaged.
  NameIndex groups;                  // Numbers the folds and the units too.
  std::size_t rows_met = 0;          // Of the scores, which may come in several files.
  std::vector<FewValues> facets;     // With a row for each entry.
  /// While `KeyLookahead` passes a row on, its name, which then need not be read twice.
  const TrialName* name_ahead = nullptr;

  /// The number of its entry.
  [[nodiscard]] std::optional<std::uint32_t> find(const TrialName& name) const;
  /// Gives the last entry a name that no other has.
  void name_last(const TrialName& name);
  [[nodiscard]] std::array<std::string_view, 2> name_of(const Entry& entry) const {
    return {names_.name(entry.name[0]), names_.name(entry.name[1])};
  }
  [[nodiscard]] bool has_too_many_names() const;

  /// Brings into the cache what a search for a block's names will read, and what adding them would.
  void warm_up(std::span<const TrialName> names) const;

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number_plus_one = 0;
  };

  void place(Slot slot);
  [[nodiscard]] const Entry* likely_match(std::uint32_t hash) const;

  NameIndex names_;
  std::size_t name_bytes_ = 0;
  std::vector<Slot> slots_ = std::vector<Slot>(16);
};

class KeyReader final : public RowSink {
 public:
  KeyReader(const FileFormat& format, const KeyLayout& layout, Key& key)
      : layout_(&layout), judge_(format, layout.part, layout.names), key_(&key) {}

  [[nodiscard]] Status add(const Row& row) override;
  [[nodiscard]] Status finish() override { return {}; }

 private:
  void describe(std::size_t number, const Row& row, Finding finding);

  const KeyLayout* layout_;
  RowJudge judge_;
  Key* key_;
  TrialName name_;
  std::string room_;
};

}  // namespace eerlab
