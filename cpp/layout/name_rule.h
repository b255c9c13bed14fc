#pragma once

// Which cells of a matrix are genuine, judged by its row and column names.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace eerlab {

struct MatrixNames {
  std::span<const std::string> rows;
  std::span<const std::string> columns;
};

/// Names split into parts at `_`, `-`, `/` and spaces. A part is chosen by its number from 1, or as `last`,
/// `whole`, `stem` (all but the last part or number), `number` (the first digits) or `position` (whatever the
/// name).
struct NameRule {
  std::string row_part;
  std::string column_part;
  /// Samples are compared with each other, so a sample against itself is no trial.
  bool all_pairs = false;

  /// `ROW=COLUMN`, `pairs:PART` or `diagonal`.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] static std::optional<NameRule> parse(std::string_view text);
};

[[nodiscard]] NameRule whole_names();
[[nodiscard]] NameRule diagonal();
[[nodiscard]] NameRule all_pairs(const std::string& part);

/// That part of the name, without a file extension. Empty if the name has no such part.
[[nodiscard]] std::string name_part(std::string_view name, std::string_view part);

/// A number for each row's and column's person. A cell is genuine where they agree.
struct People {
  std::vector<std::uint32_t> of_row;
  std::vector<std::uint32_t> of_column;

  friend bool operator==(const People&, const People&) = default;
};

/// Letter case and leading zeros are ignored, unless they alone tell two names apart.
[[nodiscard]] People people_by(const NameRule& rule, MatrixNames names);

/// The rules that give both genuine and impostor cells, the likeliest first, and no two alike.
[[nodiscard]] std::vector<NameRule> fitting_rules(MatrixNames names);
[[nodiscard]] bool some_part_pairs(MatrixNames names);
[[nodiscard]] bool fits(const NameRule& rule, MatrixNames names);

/// The parts, from the left, that some names share but not all.
[[nodiscard]] std::vector<std::string> repeating_parts(std::span<const std::string> names);

/// Whether the names show that the probes run along the top.
[[nodiscard]] bool columns_are_probes(MatrixNames names);

}  // namespace eerlab
