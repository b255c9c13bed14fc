#include "host.h"

#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <tuple>

#include "base/number.h"
#include "base/text.h"

namespace eerlab::testing {
namespace {

std::vector<InputFile> inputs_of(const std::vector<File>& files) {
  std::vector<InputFile> inputs(files.size());
  std::ranges::transform(files, inputs.begin(),
                         [](const File& file) { return InputFile{.name = file.name}; });
  return inputs;
}

std::string place_and_arguments(const Problem& problem) {
  std::string text = problem.file + ":" + std::to_string(problem.line);
  for (const std::string& argument : problem.args) text += " " + argument;
  return text;
}

std::string described(const Problem& problem) {
  return "cause " + std::to_string(static_cast<int>(problem.code)) + " at " + place_and_arguments(problem);
}

class TrialWriter final : public TrialSink {
 public:
  std::vector<std::string> lines;

  Status add(const Trial& trial) override {
    std::ostringstream line;
    for (const std::string_view name : {trial.model, trial.probe, trial.group, trial.fold}) {
      if (!name.empty()) line << name << ' ';
    }
    line << label_of(trial.genuine);
    for (const double score : trial.scores) line << ' ' << score;
    lines.push_back(line.str());
    return {};
  }
};

}  // namespace

Host::Host(std::vector<File> files, const Options& options, Count most_kept)
    : session(inputs_of(files), options, most_kept), files_(std::move(files)) {
  finish_reading();
}

void Host::find_people() {
  std::ignore = system();  // It throws if the files were refused.
  if (session.depth(0).can_keep_trials) session.start_details();
  do finish_reading();
  while (session.start_census());
}

void Host::run(TrialPass& pass) {
  session.start_pass(pass);
  finish_reading();
}

const System& Host::system(std::size_t index) const {
  if (session.problem()) throw std::runtime_error(described(*session.problem()));
  return session.systems().at(index);
}

Scores Host::scores(std::size_t index) const {
  const Curve& curve = system(index).curve;
  const auto listed = [&curve](const SortedScores& side) {
    std::vector<double> all;
    for (std::size_t k = 0; k < side.size(); ++k)
      all.insert(all.end(), side.weight(k), curve.orient(side.value(k)));
    std::ranges::sort(all);
    return all;
  };
  return {.genuine = listed(curve.genuine()), .impostor = listed(curve.impostor())};
}

std::string Host::classes(std::size_t index) const {
  if (session.problem()) return described(*session.problem());
  const auto [genuine, impostor] = scores(index);
  std::ostringstream text;
  for (const double score : genuine) text << score << ' ';
  text << '|';
  for (const double score : impostor) text << ' ' << score;
  return text.str();
}

std::string Host::trials() {
  if (session.problem()) return described(*session.problem());
  TrialWriter writer;
  session.start_reading({&writer});
  finish_reading();
  return joined(writer.lines, ", ");
}

std::string Host::left_out(LeftOutReason reason, std::size_t index) const {
  std::vector<std::string> entries;
  for (const LeftOut& entry : system(index).left_out) {
    if (entry.reason != reason) continue;
    std::string& text =
        entries.emplace_back(std::to_string(entry.count) + " (" + std::to_string(entry.genuine) +
                             " genuine) in " + entry.file + ":");
    for (const Count line : entry.lines) text += " " + std::to_string(line);
  }
  return joined(entries, "; ");
}

std::string Host::refusal(Cause cause) const {
  const std::optional<Problem>& problem = session.problem();
  if (!problem) return "a result";
  return problem->code == cause ? place_and_arguments(*problem) : described(*problem);
}

Options for_first_file(FileOptions options) { return {.files = {std::move(options)}}; }

Options with_roles(std::vector<ColumnChoice> columns) {
  return for_first_file({.columns = std::move(columns)});
}

std::string csv_line(const std::vector<std::string>& cells) { return joined(cells, ",") + "\n"; }

std::string label_of(bool genuine) { return genuine ? "genuine" : "impostor"; }

File labelled_file(const Scores& scores) {
  File file{.name = "a.csv", .bytes = "score,label\n"};
  for (const double score : scores.genuine) file.bytes += csv_line({spell(score), label_of(true)});
  for (const double score : scores.impostor) file.bytes += csv_line({spell(score), label_of(false)});
  return file;
}

}  // namespace eerlab::testing
