// Feeds arbitrary bytes through the tokenizer, inference and the .npy reader, and on to every figure.
// A form feed splits the input into two files.
#include <cstdlib>

#include "../core/support.h"
#include "analyses/deploy.h"
#include "analyses/paper.h"
#include "analyses/resampling.h"
#include "metrics/conventions.h"

namespace {

using namespace eerlab;

void report_on(Session& session, const std::vector<testing::File>& files) {
  for (const System& system : session.systems()) {
    const Figures found = figures(system, {});
    std::ignore = paper_figures(system.curve, {});
    const double on_hull = eer_conventions(system.curve, convex_hull(system.curve)).hull;
    const bool is_sane = found.eer >= 0 && found.eer <= 1 && on_hull <= found.eer + 1e-9;
    if (!is_sane) std::abort();
  }
  session.start_details();
  testing::feed(session, files);
  if (session.problem()) return;
  while (session.start_census()) testing::feed(session, files);
  DeployPass deploy(session, {});
  session.start_pass(deploy);
  std::ignore = deploy.finish();
  Resampling resampling;
  resampling.begin(session, 0, {});
  resampling.resample(2);
  std::ignore = resampling.end();
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string_view input(data, size);
  const std::size_t split = input.find('\f');
  std::vector<testing::File> files{
      {size % 2 == 0 ? "a.csv" : "genuine.txt", std::string(input.substr(0, split))}};
  if (split != std::string_view::npos)
    files.push_back({"impostor.txt", std::string(input.substr(split + 1))});

  const auto session = testing::read(files, {}, 1 + (size % 97));
  std::ignore = session->importer().previews();
  if (session->problem()) return 0;

  // In one chunk the fast paths take other lines, and must reach the same curve.
  const auto whole = testing::read(files);
  if (whole->problem() || testing::all_points(whole->systems().front().curve) !=
                              testing::all_points(session->systems().front().curve))
    std::abort();
  report_on(*session, files);
  return 0;
}
