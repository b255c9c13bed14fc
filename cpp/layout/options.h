#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace eerlab {

enum class Role : std::uint8_t {
  kScore,
  kLabel,
  kCount,
  kProbe,
  kModel,
  kIds,  // Two such columns: a trial is genuine where they agree.
  kGenuine,
  kImpostor,
  kAttack,
  kIgnore,
  kGroup,
  kWhere,
};

/// `column` is a heading or a number from 1, after `FILE:` if it is meant for one file only.
struct ColumnChoice {
  Role role{};
  std::string column;
};

/// What the user has settled. Inference fills in whatever is left empty.
struct Options {
  std::string separator;  // comma, semicolon, tab, space or pipe
  std::string decimal;    // point or comma
  std::string header;     // yes or no
  std::string shape;      // table or matrix
  std::string name_rule;
  std::vector<ColumnChoice> columns;
  std::vector<std::string> positive;  // Label values, or the names of list files.
  std::vector<std::string> negative;
  std::string where_value;
  std::vector<std::string> direction;  // higher, lower or auto: one for all systems, or one each.
  bool skip_bad_rows = false;
};

}  // namespace eerlab
