#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/name_index.h"
#include "layout/layout.h"
#include "layout/name_rule.h"

namespace eerlab {

/// Applies one file's layout to its rows: which are data, which are wanted, and what class each is.
class RowJudge {
 public:
  /// Both must outlive this.
  RowJudge(const FileLayout& layout, const Options& options);

  [[nodiscard]] bool is_data(const Row& row) { return data_.is_data(row); }
  [[nodiscard]] bool has_started() const { return data_.started(); }

  /// Refuses a row with more cells than the file has columns, or too few to hold those in use.
  [[nodiscard]] Status check_width(const Row& row) const;
  [[nodiscard]] bool passes_filter(const Row& row) const;

  /// By the label or the ids. None if they are missing.
  [[nodiscard]] Result<std::optional<TrialClass>> class_of(const Row& row);

 private:
  [[nodiscard]] Result<std::optional<TrialClass>> class_of_label(std::string_view text, Count line);

  const FileLayout* layout_;
  DataRows data_;
  std::string wanted_;
  std::optional<NameRule> id_parts_;  // Where only a part of each id is the person.
  std::size_t least_width_ = 0;
  NameIndex spellings_;
  std::vector<std::optional<TrialClass>> class_of_spelling_;
};

/// The answer that leaves bad rows out.
[[nodiscard]] std::vector<Choice> offer_to_skip();

}  // namespace eerlab
