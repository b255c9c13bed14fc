#pragma once

#include <array>
#include <deque>
#include <string>
#include <vector>

#include "base/mean.h"
#include "base/name_index.h"
#include "layout/layout.h"
#include "trials/few_values.h"
#include "trials/trial.h"

namespace eerlab {

/// Makes the rows of each unit, such as the frames of a video, one trial with the mean of their scores.
class Averaging final : public TrialSink {
 public:
  /// All four must outlive this.
  Averaging(const Layout& layout, const Source& source, Ledger& ledger, TrialSink& next);

  [[nodiscard]] Status add(const Trial& trial) override {
    return take(trial, trial.genuine ? TrialClass::kGenuine : TrialClass::kImpostor);
  }
  [[nodiscard]] Status add_spoof(const Trial& trial) override { return take(trial, TrialClass::kSpoof); }

  /// Passes the trials on, once every row has come.
  [[nodiscard]] Status finish();

 private:
  /// As its first row has it. The names are numbers in `names_`.
  struct Unit {
    Count line = 0;
    std::uint32_t file = 0;
    std::uint32_t name = 0;
    std::array<std::uint32_t, 2> sides{};
    std::uint32_t group = 0;
    std::uint32_t fold = 0;
    TrialClass meaning{};
  };

  [[nodiscard]] Status take(const Trial& trial, TrialClass meaning);
  [[nodiscard]] std::array<std::string_view, 2> sides_of(const Unit& unit) const;

  const Layout* layout_;
  std::size_t systems_;
  Ledger* ledger_;
  TrialSink* next_;
  /// Facets that may tell systems or sets apart. Their rows are not mixed, so that the audit can still ask.
  std::vector<std::size_t> dividing_;
  std::string key_;
  NameIndex keys_;
  NameIndex names_;
  std::deque<Unit> units_;
  std::deque<Mean> means_;  // For each unit, one for each system.
  std::vector<FewValues> facets_;
  std::array<bool, 2> side_varies_{};  // Within a unit, as the name of a frame does.
};

}  // namespace eerlab
