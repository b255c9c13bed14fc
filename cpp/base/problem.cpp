#include "base/problem.h"

#include "base/text.h"

namespace eerlab {

std::unexpected<Problem> refuse(Cause code, std::vector<std::string> args, std::vector<Choice> choices) {
  return refuse_at(0, code, std::move(args), std::move(choices));
}

std::unexpected<Problem> refuse_at(Count line, Cause code, std::vector<std::string> args,
                                   std::vector<Choice> choices) {
  for (std::string& arg : args) arg = shortened(arg);
  return std::unexpected(
      Problem{.code = code, .line = line, .args = std::move(args), .choices = std::move(choices)});
}

std::unexpected<Problem> in_file(Problem problem, const std::string& file) {
  if (problem.file.empty()) problem.file = file;
  return std::unexpected(std::move(problem));
}

Choice choose(std::string option, std::string value) {
  return {.settings = {{.option = std::move(option), .value = std::move(value)}}};
}

}  // namespace eerlab
