#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "analyses/named_trials.h"

namespace eerlab {

/// What became of a trial, from the baseline to the listed system. With no score, it counts as rejected.
enum class TrialChange : std::uint8_t { kNotCompared, kStillWrong, kBroken, kFixed };

/// An impostor trial here is a false accept, and a genuine one a false reject: the baseline's, if it is
/// fixed.
struct WrongTrial : NamedTrial {
  Count count = 1;
  std::string model_person;
  std::string probe_person;
  std::string group;
  std::optional<double> baseline_score;
  TrialChange change{};
};

/// A trial must pass every part.
struct ErrorFilter {
  std::optional<bool> genuine;
  /// With none, every trial that the system scored and gets wrong.
  std::optional<TrialChange> change;
  std::optional<std::string> group;
  /// One for either side of the trial, or one for each. Each is the whole name of a person or a sample or, if
  /// the trials have no such name, a part of one in any letter case.
  std::vector<std::string> names;

  friend bool operator==(const ErrorFilter&, const ErrorFilter&) = default;
};

/// What passes a filter. A row with a count is that many trials.
struct ErrorCounts {
  Count rows = 0;
  Count false_accepts = 0;
  Count false_rejects = 0;
};

/// What a whole list has.
struct ErrorListFacts {
  bool has_models = false;
  bool has_probes = false;
  bool has_people = false;
  bool has_several_files = false;
  bool is_compared = false;
  Count fixed = 0;
  Count broken = 0;
  std::vector<std::string> groups;
};

/// One system's wrong trials, the farthest from the threshold first. `ErrorSearch` makes it.
class ErrorList {
 public:
  [[nodiscard]] const ErrorListFacts& facts() const { return facts_; }

  /// Chooses the rows that `rows` and `csv` count from.
  ErrorCounts select(const ErrorFilter& filter);
  [[nodiscard]] std::vector<WrongTrial> rows(std::size_t from, std::size_t most) const;
  /// With no header.
  [[nodiscard]] std::string csv(std::string_view system, std::size_t from, std::size_t most) const;
  [[nodiscard]] static std::string csv_header();

 private:
  friend class ErrorSearch;

  /// One side of a trial, by numbers in `names_`.
  struct Sample {
    std::uint32_t name = 0;
    std::uint32_t person = 0;
  };
  struct Entry {
    double score = std::numeric_limits<double>::quiet_NaN();
    double baseline_score = std::numeric_limits<double>::quiet_NaN();
    Count count = 1;
    std::uint32_t model = 0;  // In `samples_`, as is the probe.
    std::uint32_t probe = 0;
    std::uint32_t group = kNobody;
    std::uint32_t file = 0;
    std::uint32_t line = 0;
    bool genuine = false;
    TrialChange change{};
  };

  /// For each sample.
  [[nodiscard]] std::vector<bool> samples_called(const std::string& text) const;
  [[nodiscard]] WrongTrial spelt_out(const Entry& entry) const;

  const Session* session_ = nullptr;
  std::size_t source_ = 0;
  std::optional<double> threshold_;
  ErrorListFacts facts_;
  /// Its own, because the table's are renumbered when its trials are sorted.
  NameIndex names_;
  std::vector<Sample> samples_;
  std::vector<Entry> entries_;

  std::optional<ErrorFilter> filter_;
  std::vector<std::uint32_t> selected_;
  ErrorCounts counts_;
};

}  // namespace eerlab
