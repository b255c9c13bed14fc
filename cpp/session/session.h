#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "base/limits.h"
#include "import/importer.h"
#include "session/census.h"

namespace eerlab {

/// What a system's trials allow beyond the main figures.
struct Depth {
  bool has_names = false;
  bool has_groups = false;
  bool has_folds = false;
  bool has_spoof = false;
  bool probe_is_certain = false;
  bool can_keep_trials = false;
};

/// Work that sees every trial once, a batch at a time, and so runs at any file size.
class TrialPass : public Interface {
 public:
  /// If not, the files are not read.
  [[nodiscard]] virtual bool wants_trials() const = 0;
  virtual void add(std::size_t source, const TrialTable& batch) = 0;
};

/// One set of files, with what the sections share: its systems, its trials and its people.
///
/// The host streams `wanted_file()` through `push` and `end_file` until there is none, then checks
/// `problem()`. It does the same after each `start_...` call, which may read the files again.
class Session : public Interface {
 public:
  /// More than `most_kept` scores are not kept with their names, but read again for each pass.
  Session(const std::vector<InputFile>& files, Options options, Count most_kept = limits::kDetailedScores)
      : importer_(files, std::move(options), most_kept), most_kept_(most_kept) {}

  [[nodiscard]] std::optional<std::size_t> wanted_file() const {
    return problem_ ? std::nullopt : job_->wanted_file();
  }
  [[nodiscard]] std::optional<double> busy() const { return job_->busy(); }
  /// Whether more of the file is wanted.
  bool push(std::string_view bytes);
  void end_file();
  [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }

  [[nodiscard]] Importer& importer() { return importer_; }
  [[nodiscard]] const Importer& importer() const { return importer_; }
  [[nodiscard]] const std::vector<System>& systems() const { return importer_.systems(); }
  [[nodiscard]] Depth depth(std::size_t system) const;

  /// In place of a reading that is known to fail.
  void stop(Problem problem) { problem_ = std::move(problem); }
  /// Into one sink for each source, which must outlive the reading.
  void start_reading(const std::vector<TrialSink*>& sinks);
  /// The same, but with no spoof trials, and done at once if the trials are kept in the files' order.
  void start_replay(const std::vector<TrialSink*>& sinks);
  /// Done at once if the trials are kept. `pass` must outlive the reading.
  void start_pass(TrialPass& pass);

  /// Keeps every trial for `trials` and for quicker passes, if the first reading has not: it keeps those with
  /// names.
  void start_details();
  [[nodiscard]] const TrialTable& trials(std::size_t source) const { return sources_[source].table; }
  /// Makes the kept trials of a source with no people independent of row order. It renumbers their names.
  void sort_trials(std::size_t index);
  /// Adds a system that scores the kept trials of `system.source`, before any figure is taken.
  void add_system(System system, std::vector<double> scores);

  /// Starts a pass that looks for `people`. The host calls it again after each, until it returns false.
  bool start_census();
  [[nodiscard]] const Roster& people(std::size_t source) const { return sources_[source].people; }

  /// Holds a section's state from one call to the next, in place of any other of its type.
  template <class State, class... Args>
  State& keep(Args&&... args) {
    return static_cast<State&>(
        *(states_[&kTag<State>] = std::make_unique<State>(std::forward<Args>(args)...)));
  }
  /// The state that was kept, or else an empty one.
  template <class State>
  State& kept() {
    const auto found = states_.find(&kTag<State>);
    return found == states_.end() ? keep<State>() : static_cast<State&>(*found->second);
  }

 private:
  struct Source {
    TrialTable table;
    std::optional<Census> census;
    Roster people;
    bool is_sorted = false;
  };
  struct CensusPass final : TrialPass {
    std::deque<Source>* sources = nullptr;
    [[nodiscard]] bool wants_trials() const override;
    void add(std::size_t source, const TrialTable& batch) override;
  };
  /// Its address stands for the type.
  template <class State>
  static constexpr char kTag = 0;

  /// Keeps the rows, unless there is a pass to hand them to.
  void start_tables(TrialPass* pass);
  [[nodiscard]] Census census_of(std::size_t source) const;

  Importer importer_;
  Count most_kept_;
  std::unique_ptr<Job> rereader_;
  Job* job_ = &importer_;
  std::optional<Problem> problem_;

  std::deque<Source> sources_;
  std::deque<TableSink> table_sinks_;
  bool keeps_trials_ = false;
  CensusPass census_;
  std::map<const char*, std::unique_ptr<Interface>> states_;
};

}  // namespace eerlab
