#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rows/row.h"

namespace eerlab {

inline constexpr std::uint32_t kUnnumbered = UINT32_MAX;

/// One comparison, or `count` alike. Valid during one call.
struct Trial {
  bool genuine = false;
  std::span<const double> scores;  // One for each of the source's systems; NaN where it has none.
  Count count = 1;
  std::string_view probe;
  std::string_view model;
  std::string_view group;
  std::string_view fold;
  std::string_view unit;                     // Where rows are averaged, the trial that this one is a part of.
  std::span<const std::string_view> facets;  // Its part's, then its key's.
  std::size_t file = 0;
  Count line = 0;
  /// The probe's and the model's, where a key has numbered the names already. They then need no look-up.
  std::array<std::uint32_t, 2> numbers{kUnnumbered, kUnnumbered};
};

/// Trials of one system that share a name, as a matrix's row does. They need no look-up each.
class Run {
 public:
  std::string_view name;
  std::span<const std::string> others;  // The same in every run of a source.
  bool others_are_probes = false;
  std::size_t file = 0;
  Count line = 0;

  /// Makes room for a trial with each of `others`.
  void start();
  void put(std::size_t other, double score, bool genuine) {
    places_[size_] = static_cast<std::uint32_t>(other);
    scores_[size_] = score;
    genuine_[size_++] = genuine ? 1 : 0;
  }

  [[nodiscard]] std::span<const std::uint32_t> places() const { return {places_.data(), size_}; }
  [[nodiscard]] std::span<const double> scores() const { return {scores_.data(), size_}; }
  [[nodiscard]] std::span<const std::uint8_t> genuine() const { return {genuine_.data(), size_}; }

 private:
  std::vector<std::uint32_t> places_;
  std::vector<double> scores_;
  std::vector<std::uint8_t> genuine_;
  std::size_t size_ = 0;
};

/// Trials on neighbouring lines, column by column. Each is one trial, and has every system's score.
struct Batch {
  using Cells = std::span<const std::string_view>;  // Empty where the trials have no such column.

  std::span<const std::uint8_t> genuine;
  std::vector<std::span<const double>> scores;
  Cells probes;
  Cells models;
  Cells groups;
  Cells folds;
  std::vector<Cells> facets;
  std::size_t file = 0;
  Count first_line = 0;

  [[nodiscard]] std::size_t size() const { return genuine.size(); }
  [[nodiscard]] static std::string_view cell(Cells cells, std::size_t trial) {
    return cells.empty() ? "" : cells[trial];
  }
};

class TrialSink : public Interface {
 public:
  [[nodiscard]] virtual Status add(const Trial& trial) = 0;

  /// Both are as `add` for each of the trials.
  [[nodiscard]] virtual Status add_run(const Run& run);
  [[nodiscard]] virtual Status add_batch(const Batch& batch);
  /// Hears how many trials will come, where that is known.
  virtual void expect(Count /*trials*/) {}

  /// The third class, which is on no curve and counts as left out.
  [[nodiscard]] virtual Status add_spoof(const Trial& /*trial*/) { return {}; }

  /// Whether `add_scores` may stand in for `add`, because names, lines and order do not matter here.
  [[nodiscard]] virtual bool takes_bare_scores() const { return false; }
  /// Scores of the source's only system, none of them NaN.
  [[nodiscard]] virtual Status add_scores(bool /*genuine*/, std::span<const double> /*scores*/) { return {}; }
};

enum class LeftOutReason : std::uint8_t {
  kMissingScore,
  kBadRow,
  kMissingLabel,
  kSpoof,
  kOtherLabel,
  kNoScoreForKey,
  kNotInKey,
  kRepeat,
  kSummary,
  kSelfComparison,
};

struct LeftOut {
  LeftOutReason reason{};
  Count count = 0;
  Count genuine = 0;  // How many of them are known to be genuine.
  std::string file;
  std::vector<Count> lines;  // The first few.
};

/// What each of a source's systems left out.
class Ledger {
 public:
  explicit Ledger(std::size_t systems) : entries_(systems) {}

  struct Entry {
    LeftOutReason reason{};
    const std::string* file = nullptr;
    Count line = 0;
    Count count = 1;
    bool genuine = false;
  };

  void note(std::size_t system, const Entry& entry);
  void note_for_all(const Entry& entry);
  /// Marks one of the rows that were noted for having no score as a genuine attempt.
  void note_failed_attempt(std::size_t system);

  [[nodiscard]] const std::vector<LeftOut>& of(std::size_t system) const { return entries_[system]; }

 private:
  std::vector<std::vector<LeftOut>> entries_;
};

}  // namespace eerlab
