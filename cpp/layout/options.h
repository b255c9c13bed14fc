#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "layout/layout.h"

namespace eerlab {

enum class Role : std::uint8_t {
  kScore,
  kLabel,
  kCount,
  kProbe,
  kModel,
  kIds,  // In twos: a trial is genuine where each two agree.
  kGenuine,
  kImpostor,
  kAttack,
  kSystem,
  kIgnore,
  kGroup,
  kFold,
  kWhere,
};

/// As options spell them, in the enumerators' order.
inline constexpr std::string_view kRoleWords =
    "score label count probe model ids genuine impostor attack system ignore group fold where";

struct ColumnChoice {
  Role role{};
  std::string column;       // A heading, or a number from 1.
  std::string value;        // What a filter wants.
  bool names_file = false;  // If not, a key or a score file may use it in this file's place.
};

enum class Direction : std::uint8_t { kAuto, kHigher, kLower };

/// What the user has settled about one file. Inference fills in the rest.
struct FileOptions {
  Spelling spelling;
  std::optional<NameRule> name_rule;
  std::vector<ColumnChoice> columns;
  std::vector<LabelValue> labels;
  std::optional<TrialClass> list_class;  // The whole file is of this class.
  std::optional<Metric> metric;
  bool is_gallery = false;
  Direction direction = Direction::kAuto;
  bool skip_bad_rows = false;
  bool is_missing_settled = false;
  std::optional<double> missing;  // A score that marks a failed comparison.
};

struct Options {
  std::vector<FileOptions> files;    // Those past its end have none.
  std::vector<Direction> direction;  // One for all systems, or one each.
  /// These files are a second set: they take their directions from the first, and answers name them.
  bool is_second_set = false;
};

}  // namespace eerlab
