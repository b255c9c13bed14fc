#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "metrics/ranks.h"
#include "session/bootstrap.h"
#include "session/groups.h"
#include "session/importer.h"
#include "session/worst_errors.h"

namespace eerlab {

/// What a system's trials allow beyond the main figures.
struct Depth {
  bool has_names = false;
  bool has_groups = false;
  bool probe_is_certain = false;
};

/// One set of files, from their bytes to everything reported about them.
///
/// The host streams `wanted_file()` through `push` and `end_file` until there is none, then checks
/// `problem()`. It does the same after each `start_...` call, which reads the files again.
class Session : public Interface {
 public:
  Session(const std::vector<InputFile>& files, Options options) : importer_(files, std::move(options)) {}

  [[nodiscard]] std::optional<std::size_t> wanted_file() const {
    return problem_ ? std::nullopt : job_->wanted_file();
  }
  /// Whether more of the file is wanted.
  bool push(std::string_view bytes);
  void end_file();
  [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }

  [[nodiscard]] Importer& importer() { return importer_; }
  [[nodiscard]] const std::vector<System>& systems() const { return importer_.systems(); }
  [[nodiscard]] Depth depth(std::size_t system) const;

  void start_worst_errors();
  [[nodiscard]] const WorstErrors& worst_errors(std::size_t system) const;

  /// The rest needs this reading first.
  void start_details();
  [[nodiscard]] std::vector<Group> groups(std::size_t system, std::optional<double> threshold);
  [[nodiscard]] std::optional<Ranks> ranks(std::size_t system) const;
  /// Whether the trials name people, so that claims of confidence must come from resampling them.
  [[nodiscard]] bool names_people(std::size_t system);

  /// One system at a time: begin, resample any number of times, end.
  void begin_bootstrap(std::size_t system, const Settings& settings, std::optional<double> threshold);
  void resample(std::uint32_t times) { bootstrap_->resample(times); }
  [[nodiscard]] Intervals end_bootstrap(std::size_t system);
  /// Between the systems resampled so far that scored the same trials.
  [[nodiscard]] std::vector<Difference> differences() const;

 private:
  void start_reading(std::vector<TrialSink*> sinks);
  [[nodiscard]] const Cast& cast_of(std::size_t source);
  [[nodiscard]] bool have_same_trials(std::size_t first, std::size_t second) const;

  Importer importer_;
  std::unique_ptr<Job> rereader_;
  Job* job_ = &importer_;
  std::optional<Problem> problem_;

  std::deque<WorstErrorSink> worst_errors_;
  std::vector<TrialTable> tables_;
  std::deque<TableSink> table_sinks_;
  std::size_t stored_ = 0;
  std::map<std::size_t, Cast> casts_;     // By source.
  std::map<std::size_t, Groups> groups_;  // By system.
  std::unique_ptr<Bootstrap> bootstrap_;
  std::map<std::size_t, Resampled> resampled_;  // By system.
};

}  // namespace eerlab
