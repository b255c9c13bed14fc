#pragma once

#include <string>
#include <vector>

#include "support.h"

namespace eerlab::testing {

/// Drives a session as the page and the command do.
class Host {
 public:
  /// Reads the files. With a `most_kept` of zero, each later pass reads them again.
  explicit Host(std::vector<File> files, const Options& options = {},
                Count most_kept = limits::kDetailedScores);

  Session session;

  /// Ends whatever reading the session has started.
  void finish_reading() { feed(session, files_); }
  /// Keeps the trials if it may, and takes the census.
  void find_people();
  void run(TrialPass& pass);

  [[nodiscard]] const System& system(std::size_t index = 0) const;
  /// In ascending order, and each as often as it counts.
  [[nodiscard]] Scores scores(std::size_t index = 0) const;
  /// As "0.4 0.8 | 0.1 0.5", with the genuine scores first.
  [[nodiscard]] std::string classes(std::size_t index = 0) const;
  /// Reads the first set of trials again, as "model probe genuine 0.8, model probe impostor 0.1".
  [[nodiscard]] std::string trials();
  /// As "2 (1 genuine) in a.csv: 3 7", which ends with the lines.
  [[nodiscard]] std::string left_out(LeftOutReason reason, std::size_t index = 0) const;
  /// As "a.csv:3 argument argument", if the reading stopped for this cause.
  [[nodiscard]] std::string refusal(Cause cause) const;

 private:
  std::vector<File> files_;
};

/// Options that give the first file's columns their roles.
[[nodiscard]] Options with_roles(std::vector<ColumnChoice> columns);
[[nodiscard]] Options for_first_file(FileOptions options);

/// One line of CSV.
[[nodiscard]] std::string csv_line(const std::vector<std::string>& cells);
[[nodiscard]] std::string label_of(bool genuine);
/// Under the heading `score,label`.
[[nodiscard]] File labelled_file(const Scores& scores);

}  // namespace eerlab::testing
