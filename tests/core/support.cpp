#include "support.h"

#include <cmath>
#include <functional>
#include <numbers>
#include <set>

#include "metrics/thinning.h"

namespace eerlab::testing {

Curve curve_of(const Scores& scores, bool higher_is_genuine) {
  ScorePile genuine;
  ScorePile impostor;
  genuine.add(scores.genuine);
  impostor.add(scores.impostor);
  return {{.genuine = std::move(genuine).sorted(), .impostor = std::move(impostor).sorted()},
          higher_is_genuine};
}

Scores tie_heavy_scores(std::mt19937_64& random) {
  const std::uint64_t levels = 1 + (random() % 12);
  const auto draw = [&](std::uint64_t lift) {
    std::vector<double> scores(1 + (random() % 30));
    for (double& score : scores) score = (static_cast<double>((random() % levels) + lift) - 4) / 8;
    return scores;
  };
  return {.genuine = draw(random() % 4), .impostor = draw(0)};
}

double uniform(std::mt19937_64& random) { return (static_cast<double>(random() >> 12U) + 0.5) * 0x1p-52; }

double normal(std::mt19937_64& random) {
  const double radius = std::sqrt(-2 * std::log(uniform(random)));
  return radius * std::cos(2 * std::numbers::pi * uniform(random));
}

std::vector<OperatingPoint> naive_sweep(const Scores& scores) {
  std::set<double, std::greater<>> thresholds(scores.genuine.begin(), scores.genuine.end());
  thresholds.insert(scores.impostor.begin(), scores.impostor.end());
  std::vector<OperatingPoint> points{{.false_rejects = scores.genuine.size()}};
  for (const double threshold : thresholds) {
    OperatingPoint& point = points.emplace_back(threshold);
    for (const double score : scores.impostor) point.false_accepts += score >= threshold ? 1 : 0;
    for (const double score : scores.genuine) point.false_rejects += score < threshold ? 1 : 0;
  }
  return points;
}

std::vector<OperatingPoint> all_points(const Curve& curve) {
  auto points = points_after(curve, std::nullopt, SIZE_MAX);
  points.insert(points.begin(), curve.reject_all());
  return points;
}

void feed(Session& session, const std::vector<File>& files, std::size_t chunk_bytes) {
  while (const auto wanted = session.wanted_file()) {
    const std::string_view bytes = session.busy() ? std::string_view() : files[*wanted].bytes;
    for (std::size_t start = 0; start < bytes.size() && session.push(bytes.substr(start, chunk_bytes));)
      start += chunk_bytes;
    session.end_file();
  }
}

std::unique_ptr<Session> read(const std::vector<File>& files, const Options& options,
                              std::size_t chunk_bytes) {
  std::vector<InputFile> names(files.size());
  std::ranges::transform(files, names.begin(), [](const File& file) { return InputFile{.name = file.name}; });
  auto session = std::make_unique<Session>(names, options);
  feed(*session, files, chunk_bytes);
  return session;
}

}  // namespace eerlab::testing
