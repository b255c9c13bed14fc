#pragma once

#include <optional>
#include <string>
#include <vector>

#include "session/session.h"

namespace eerlab {

/// Some trials, and their errors at one threshold.
struct Share : Totals {
  Count false_accepts = 0;
  Count false_rejects = 0;
};

/// An impostor trial counts for both of its people.
struct Person : Share {
  std::string name;
  std::optional<double> mean_genuine;  // Of finite scores.
  std::optional<double> mean_impostor;
};

struct WhoFails {
  /// The fewest who are behind half of the errors, each class weighing the same; but at most ten, and one
  /// person in ten. The worst is first. People with equal shares are listed together or not at all, and may
  /// take the list up to ten, or half of the people.
  std::vector<Person> worst;
  /// How many people with equal shares would come next, if they were too many to list.
  Count tied = 0;
  /// The trials that none of them is in.
  Share without;
  /// The others with both means. Of more than a thousand, the nearest to failing and an even selection of the
  /// rest.
  std::vector<Person> plotted;
  /// The names do not show who a person is, so each goes by one of their samples.
  bool named_by_sample = false;
};

/// Takes two passes: one for each person's errors, and one for what is left without the worst.
class WhoFailsPass final : public TrialPass {
 public:
  WhoFailsPass() = default;
  /// `session` must know its people, and outlive this. There is a threshold for each system.
  WhoFailsPass(const Session& session, const std::vector<std::optional<double>>& thresholds);

  [[nodiscard]] bool wants_trials() const override;
  void add(std::size_t source, const TrialTable& batch) override;
  /// Between the passes.
  void pick_worst();
  /// For each system; none where the trials name no people.
  [[nodiscard]] std::vector<std::optional<WhoFails>> finish();

 private:
  struct Side {
    Count trials = 0;
    Count errors = 0;
    double finite = 0;
    double sum = 0;

    void add(double score, Count count, Count wrong);
  };
  struct Tally {
    Side genuine;
    Side impostor;
    bool is_worst = false;
  };
  struct OfSystem {
    const System* system = nullptr;
    std::optional<double> threshold;
    std::vector<Tally> people;
    std::vector<bool> is_used;  // By slot.
    std::optional<WhoFails> found;
  };

  [[nodiscard]] WhoFails worst_of(OfSystem& own) const;

  const Session* session_ = nullptr;
  std::vector<OfSystem> systems_;
};

}  // namespace eerlab
