#pragma once

#include <array>
#include <optional>
#include <vector>

#include "analyses/error_list.h"

namespace eerlab {

struct SystemAt {
  std::size_t system = 0;
  std::optional<double> threshold;
};

/// Which trials to list.
struct ErrorQuery : SystemAt {
  /// The list then also has the trials that only this system gets wrong, if it scored the same trials. The
  /// trials must be kept, unless both systems come from one source.
  std::optional<SystemAt> baseline;
  /// In place of the errors: so many rows of each class, those with the worst scores.
  std::optional<std::size_t> worst;
};

/// Makes a list for each query in one pass. The lists name people if the session has found them.
class ErrorSearch final : public TrialPass {
 public:
  /// `docs/errors.md` states it.
  static constexpr Count kMostRows = 10'000'000;

  ErrorSearch() = default;
  /// `session` must outlive this and its lists.
  ErrorSearch(const Session& session, const std::vector<ErrorQuery>& queries, Count most_rows = kMostRows);

  [[nodiscard]] bool wants_trials() const override { return !searches_.empty(); }
  void add(std::size_t source, const TrialTable& batch) override;
  /// None at all if one would have too many rows.
  [[nodiscard]] std::vector<ErrorList> finish();

 private:
  using Entry = ErrorList::Entry;
  using Entries = std::vector<Entry>;
  struct Search {
    ErrorQuery query;
    ErrorList list;
    /// The system's own errors and then the fixed ones, each with the impostor trials first.
    std::array<std::array<Entries, 2>, 2> found;
    /// With `worst`, for each class: a later trial must be at least this bad to be listed.
    std::array<std::optional<double>, 2> bars;
    std::vector<std::uint32_t> sample_of_slot;
    std::vector<bool> is_used;  // By slot.
  };

  void add_worst(Search& search, const TrialTable& batch, std::size_t most) const;
  void add_errors(Search& search, const TrialTable& batch) const;
  /// `entry` has the trial's scores. `table` is the baseline's if the system's own lacks the trial.
  void judge(Search& search, Entry entry, const TrialTable& table, std::size_t trial) const;
  void keep(Search& search, Entry entry, const TrialTable& table, std::size_t trial) const;
  void keep_only_worst(Search& search, bool genuine) const;
  void put_in_order(Search& search) const;
  void name_people(Search& search) const;

  const Session* session_ = nullptr;
  std::vector<Search> searches_;
};

}  // namespace eerlab
