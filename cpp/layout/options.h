#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/text.h"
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
  kSet,
  kJoin,  // It names the trial in both the scores and their key.
  kIgnore,
  kGroup,
  kFold,
  kPer,
  kFar,  // The columns of a curve.
  kFrr,
  kTar,
  kWhere,
};

/// As options spell them, in the enumerators' order.
inline constexpr std::string_view kRoleWords =
    "score label count probe model ids genuine impostor attack system set join ignore group fold per "
    "farColumn frrColumn tarColumn where";

[[nodiscard]] constexpr bool is_rate(Role role) { return role >= Role::kFar && role <= Role::kTar; }

/// An enumerator as options spell it.
template <class Enum>
[[nodiscard]] std::string word_for(Enum value, std::string_view words) {
  return std::string(split(words, " ")[static_cast<std::size_t>(value)]);
}

/// The option that gives a label, or a file, this class.
[[nodiscard]] inline std::string option_for(TrialClass meaning) {
  return word_for(meaning, "negative positive spoof ignore");
}

struct ColumnChoice {
  Role role{};
  std::string column;       // A heading, or a number from 1.
  std::string value;        // What a filter wants.
  bool names_file = false;  // If not, a key or a score file may use it in this file's place.

  friend bool operator==(const ColumnChoice&, const ColumnChoice&) = default;
};

enum class Direction : std::uint8_t { kAuto, kHigher, kLower };

/// What the user has settled about one file. Inference fills in the rest.
struct FileOptions {
  Spelling spelling;
  std::optional<NameRule> name_rule;
  std::vector<ColumnChoice> columns;
  std::vector<LabelValue> labels;
  std::optional<NamePart> label_part;
  std::optional<TrialClass> list_class;  // The whole file is of this class.
  std::optional<Metric> metric;
  std::optional<RateUnit> rate_unit;
  std::string pool;  // Files with the same text here are the parts of one system.
  bool enrols_mean = false;
  bool is_gallery = false;
  bool is_key = false;  // It holds the truth, or the names, for another file.
  bool is_unused = false;
  Direction direction = Direction::kAuto;
  bool skip_bad_rows = false;
  bool is_missing_settled = false;
  std::optional<double> missing;  // A score that marks a failed comparison.
  // Answers to the audits.
  std::optional<bool> keeps_self;
  std::optional<bool> is_either_order;
  std::optional<Count> summary_from;  // A line, or 0 if the last rows are trials too.
  bool keeps_best_few = false;
};

struct Options {
  std::vector<FileOptions> files;    // Those past its end have none.
  std::vector<Direction> direction;  // One for all systems, or one each.
  /// These files are a second set: they take their directions from the first, and answers name them.
  bool is_second_set = false;
  Purpose purpose = Purpose::kFigures;
};

}  // namespace eerlab
