#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <utility>
#include <vector>

namespace eerlab {

using Count = std::uint64_t;

/// Why reading stopped. The words, and what each code's arguments mean, are in `web/engine/messages`.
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
  kRowWidth,
  kSplitDecimals,
  kKeyConflict,
  kScoreConflict,
  // The whole.
  kNoRows,
  kNoScores,
  kNoLabels,
  kIsCurve,
  kNoGenuine,
  kNoImpostor,
  kSeveralKeys,
  kKeyWithoutNames,
  kNothingMatchesKey,
  kLengthsDiffer,
  kUnpairedLists,
  kNoSuchColumn,
  kBadOption,
  // Questions.
  kAskDecimal,
  kAskHeader,
  kAskScore,
  kAskLabel,
  kAskLabelValues,
  kAskCount,
  kAskGenuineFile,
  kAskGenuineColumn,
  kAskHistogram,
  kAskDecision,
  kAskIdsOrLabel,
  kAskSelfComparisons,
  kAskNoNames,
  kAskNamesUnpaired,
  kAskNamePart,
  kAskAllPairs,
  kAskDirection,
  kAskDistanceName,
  kAskSimilarityName,
  // Limits.
  kLineTooLong,
  kTooManyColumns,
  kTooManyScores,
  kTooManyTrials,
  kTooManyKeyRows,
  kTooManySystems,
  kTooManyGroups,
  kTooManyForDetail,
};

/// One option with its value, named as the engine's `Options` name it.
struct Setting {
  std::string option;
  std::string value;
};

/// An answer that settles a problem.
struct Choice {
  std::vector<Setting> settings;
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
