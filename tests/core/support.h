#pragma once

#include <random>
#include <string>
#include <vector>

#include "session/session.h"

namespace eerlab::testing {

struct Scores {
  std::vector<double> genuine;
  std::vector<double> impostor;
};

[[nodiscard]] Curve curve_of(const Scores& scores, bool higher_is_genuine = true);

/// Few distinct values, so that ties are the rule. Raw draws, because distributions differ between compilers.
[[nodiscard]] Scores tie_heavy_scores(std::mt19937_64& random);
[[nodiscard]] double uniform(std::mt19937_64& random);
[[nodiscard]] double normal(std::mt19937_64& random);

/// Every operating point, from reject-all on, each counted trial by trial.
[[nodiscard]] std::vector<OperatingPoint> naive_sweep(const Scores& scores);
[[nodiscard]] std::vector<OperatingPoint> all_points(const Curve& curve);

struct File {
  std::string name;
  std::string bytes;
};

/// Streams the files to the session for as long as it wants them.
void feed(Session& session, const std::vector<File>& files, std::size_t chunk_bytes = 1 << 16);
[[nodiscard]] std::unique_ptr<Session> read(const std::vector<File>& files, const Options& options = {},
                                            std::size_t chunk_bytes = 1 << 16);

}  // namespace eerlab::testing
