#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rows/row.h"

namespace eerlab {

/// One comparison, or `count` alike. Valid during one call.
struct Trial {
  bool genuine = false;
  std::span<const double> scores;  // One for each of the source's systems; NaN where it has none.
  Count count = 1;
  std::string_view probe;
  std::string_view model;
  std::string_view group;
  std::string_view fold;
  std::size_t file = 0;
  Count line = 0;
};

class TrialSink : public Interface {
 public:
  [[nodiscard]] virtual Status add(const Trial& trial) = 0;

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

  [[nodiscard]] const std::vector<LeftOut>& of(std::size_t system) const { return entries_[system]; }

 private:
  std::vector<std::vector<LeftOut>> entries_;
};

}  // namespace eerlab
