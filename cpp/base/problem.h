#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace eerlab {

using Count = std::uint64_t;

/// Why reading stopped. The words, and what each code's arguments mean, are in `web/engine/base/messages`.
enum class Cause : std::uint8_t {
  // The bytes.
  kEmpty,
  kNotText,
  kUnclosedQuote,
  kNpyDamaged,
  kNpyUnsupported,
  // One row.
  kNotANumber,
  kBadCount,
  kUnknownLabel,
  kRowWidth,
  kSplitDecimals,
  kEmptyCell,
  kBadRate,
  // Two rows.
  kKeyConflict,
  kScoreConflict,
  kPerConflict,
  kCurveTurnsBack,
  // The whole.
  kNoRows,
  kNoScores,
  kNoLabels,
  kIsCurve,
  kIsConfidence,
  kNoGenuine,
  kNoImpostor,
  kNothingMatchesKey,
  kLengthsDiffer,
  kNamesDiffer,
  kRatesDiffer,
  kUnpairedLists,
  kPartsDiffer,
  kNoSuchColumn,
  kUnusedOption,
  kBadOption,
  kFileChanged,
  kOtherDirection,
  // Questions.
  kAskDecimal,
  kAskHeader,
  kAskReading,
  kAskMixed,
  kAskSelf,
  kAskReversed,
  kAskBestFew,
  kAskSummary,
  kAskDirection,
  kAskFailureValue,
  kAskCurve,
  kAskPercent,
  // Limits.
  kLineTooLong,
  kTooManyColumns,
  kTooManyScores,
  kTooManyPairs,
  kTooManyToList,
  kTooManyTrials,
  kTooManyKeyRows,
  kTooManyKeyNames,
  kTooManySystems,
  kTooManyGroups,
  kTooManyCurves,
  kTooManyForDetail,
};

/// One option with its value, named as the engine's `Options` name it.
struct Setting {
  std::string option;
  std::string value;
  std::string file;  // The one file that it is for, if it is not for all.

  friend bool operator==(const Setting&, const Setting&) = default;
};

/// A name with one part picked out.
struct Marked {
  std::string before;
  std::string text;
  std::string after;
};

/// The names of one genuine trial, with the parts that make it so.
struct NameExample {
  Marked first;
  std::optional<Marked> second;
};

/// An answer that settles a problem.
struct Choice {
  std::vector<Setting> settings;
  std::optional<Count> genuine;  // The trials that it gives, where they are known.
  std::optional<Count> impostor;
  std::optional<NameExample> example;
};

struct Problem {
  Cause code{};
  std::string file;
  Count line = 0;  // Zero where no one line is at fault.
  std::vector<std::string> args;
  std::vector<Choice> choices;
};

template <class Value>
using Result = std::expected<Value, Problem>;
using Status = Result<void>;

[[nodiscard]] std::unexpected<Problem> refuse(Cause code, std::vector<std::string> args = {},
                                              std::vector<Choice> choices = {});
[[nodiscard]] std::unexpected<Problem> refuse_at(Count line, Cause code, std::vector<std::string> args = {},
                                                 std::vector<Choice> choices = {});

/// Names the file, unless the problem already does.
[[nodiscard]] std::unexpected<Problem> in_file(Problem problem, const std::string& file);

[[nodiscard]] Choice choose(std::string option, std::string value);

}  // namespace eerlab
