// The bootstrap, and each of its fast paths against the plain way.
#include <gtest/gtest.h>

#include <cmath>

#include "analyses/resampling.h"
#include "base/number.h"
#include "host.h"
#include "metrics/bins.h"
#include "metrics/figures.h"
#include "metrics/unseen.h"

namespace eerlab::testing {
namespace {

/// Simulated trials of people who differ, with some scores missing and some tied.
struct Sample {
  std::uint32_t people = 0;
  std::vector<std::uint8_t> genuine;
  std::vector<Participants> participants;
  std::vector<double> scores;
  Curve curve{{}, true};

  Sample(std::uint32_t size, std::size_t trials, bool higher_is_genuine) : people(size) {
    std::mt19937_64 random(trials);
    Scores parted;
    for (std::size_t trial = 0; trial < trials; ++trial) {
      const auto first = static_cast<std::uint32_t>(random() % people);
      const auto second = static_cast<std::uint32_t>(random() % people);
      const bool same = trial % 4 == 0;
      double score = normal(random) + (same ? 2 : 0) + (first % 7 == 0 ? 0.3 : 0);
      if (trial % 9 == 0) score = std::round(10 * score) / 10;
      genuine.push_back(same ? 1 : 0);
      participants.push_back({.first = first, .second = same ? kNobody : second});
      scores.push_back(trial % 101 == 1 ? std::nan("") : score * (higher_is_genuine ? 1 : -1));
      if (!std::isnan(scores.back())) (same ? parted.genuine : parted.impostor).push_back(scores.back());
    }
    curve = curve_of(parted, higher_is_genuine);
  }

  [[nodiscard]] Population population() const {
    return {.genuine = genuine, .participants = participants, .people = people};
  }

  /// With every score as often as its people were drawn, and no bins.
  [[nodiscard]] Curve plain_draw(std::uint32_t number) const {
    const std::vector<std::uint32_t> drawn = draw_people(people, number);
    Scores parted;
    for (std::size_t trial = 0; trial < scores.size(); ++trial) {
      const auto [first, second] = participants[trial];
      const std::size_t times = std::size_t{drawn[first]} * (second == kNobody ? 1 : drawn[second]);
      std::vector<double>& side = genuine[trial] != 0 ? parted.genuine : parted.impostor;
      if (!std::isnan(scores[trial])) side.insert(side.end(), times, scores[trial]);
    }
    return curve_of(parted, curve.higher_is_genuine());
  }
};

std::array<double, 5> figures_of(const Curve& curve) {
  const CostModel model{.p_target = 0.05};
  return {eer(curve), auc(curve), frr(best_within_far(curve, 0.1), curve.totals()),
          frr(best_within_far(curve, 0.01), curve.totals()),
          normalised_dcf(least_cost_point(convex_hull(curve), model), curve.totals(), model)};
}

TEST(Bins, ChangeNoFigureOfASmallSet) {
  for (const bool higher_is_genuine : {true, false}) {
    const Sample sample(20, 260, higher_is_genuine);
    Resampler resampler(sample.population(), sample.scores, higher_is_genuine, bin_edges(sample.curve));
    for (std::uint32_t number = 0; number < 70; ++number) {
      const auto binned = figures_of(resampler.draw(number));
      const auto plain = figures_of(sample.plain_draw(number));
      for (std::size_t k = 0; k < plain.size(); ++k) EXPECT_NEAR(binned[k], plain[k], 1e-12) << k;
    }
  }
}

TEST(Bins, MoveEachFigureOfALargeSetByFarLessThanItsNoise) {
  const Sample sample(2000, 30'000, false);
  const std::vector<double> edges = bin_edges(sample.curve);
  EXPECT_LT(edges.size(), 4000);
  Resampler resampler(sample.population(), sample.scores, false, edges);
  const auto estimate = figures_of(sample.curve);
  std::array<double, 5> noise{};
  std::array<double, 5> moved{};
  for (std::uint32_t number = 0; number < 20; ++number) {
    const auto binned = figures_of(resampler.draw(number));
    const auto plain = figures_of(sample.plain_draw(number));
    for (std::size_t k = 0; k < plain.size(); ++k) {
      noise[k] += std::pow(plain[k] - estimate[k], 2);
      moved[k] += std::pow(plain[k] - binned[k], 2);
    }
  }
  for (std::size_t k = 0; k < noise.size(); ++k) EXPECT_LT(std::sqrt(moved[k] / noise[k]), 0.1) << k;
}

TEST(PeopleLanes, AddUpAsOneResampleAtATimeDoes) {
  // So few bins that a lane would overflow on one.
  const Sample sample(300, 120'000, true);
  const std::vector<double> edges{-HUGE_VAL, 2, 2.5};
  const std::vector<Count> ones(sample.scores.size(), 1);
  Population counted = sample.population();
  counted.counts = ones;
  Resampler fast(sample.population(), sample.scores, true, edges);
  Resampler plain(counted, sample.scores, true, edges);
  for (const std::uint32_t number : {0, 1, 31, 32, 999, 5})
    EXPECT_EQ(all_points(fast.draw(number)), all_points(plain.draw(number))) << number;
}

TEST(UnseenShares, AreWhatATallyAtEachPointGives) {
  const Sample sample(30, 3000, false);
  std::vector points{sample.curve.reject_all(), eer_point(sample.curve), eer_point(sample.curve)};
  for (const double far : {1.0, 0.001, 0.3, 0.01}) points.push_back(best_within_far(sample.curve, far));
  const auto shares = unseen_shares(sample.population(), sample.scores, sample.curve, points);
  for (std::size_t k = 0; k < points.size(); ++k) {
    ErrorTally tally(sample.people);
    for (std::size_t trial = 0; trial < sample.scores.size(); ++trial) {
      if (std::isnan(sample.scores[trial])) continue;
      tally.add(sample.participants[trial], sample.genuine[trial] != 0,
                sample.curve.accepts(sample.scores[trial], points[k].threshold), 1);
    }
    EXPECT_EQ(shares[k].far, tally.false_accepts.unseen_share()) << k;
    EXPECT_EQ(shares[k].frr, tally.false_rejects.unseen_share()) << k;
  }
}

TEST(Resampler, DrawsCountedRowsWithPoissonSpread) {
  const std::vector<std::uint8_t> genuine{1, 0, 0};
  const std::vector<Count> counts{1, 40, 5'000'000'000};
  const std::vector<double> scores{1, 0, -1};
  Resampler resampler({.genuine = genuine, .counts = counts}, scores, true, {-1, 0, 1});
  std::vector<double> squares(counts.size());
  constexpr std::uint32_t kDraws = 4000;
  for (std::uint32_t number = 0; number < kDraws; ++number) {
    const Curve& drawn = resampler.draw(number);
    const Count middle = drawn.at(0).false_accepts;
    const std::array weights{drawn.totals().genuine, middle, drawn.totals().impostor - middle};
    for (std::size_t k = 0; k < counts.size(); ++k)
      squares[k] += std::pow(static_cast<double>(weights[k]) - static_cast<double>(counts[k]), 2) / kDraws;
  }
  for (std::size_t k = 0; k < counts.size(); ++k)
    EXPECT_NEAR(squares[k] / static_cast<double>(counts[k]), 1, 0.1);
}

std::vector<Difference> differences_of(const std::vector<File>& files) {
  const auto session = read(files);
  session->start_details();
  do feed(*session, files);
  while (session->start_census());
  Resampling resampling;
  for (std::size_t system = 0; system < session->systems().size(); ++system) {
    resampling.begin(*session, system, {.far_targets = {0.1, 1e-9}});
    resampling.resample(100);
    EXPECT_EQ(resampling.end().people, 40);
  }
  return resampling.differences(*session);
}

TEST(Differences, PairTheSameTrialsInAnyOrder) {
  const auto file_of = [](std::string name, double separation, std::size_t stride, std::size_t rows) {
    std::mt19937_64 random(2);
    std::vector<std::string> lines;
    for (std::size_t trial = 0; trial < rows; ++trial) {
      const bool same = trial % 40 == trial / 40;
      lines.push_back("p" + std::to_string(trial % 40) + "/a,p" + std::to_string(trial / 40) + "/b," +
                      (same ? "target," : "nontarget,") +
                      std::to_string(normal(random) + (same ? separation : 0)));
    }
    File file{.name = std::move(name), .bytes = "model,probe,label,score\n"};
    for (std::size_t row = 0; row < rows; ++row) file.bytes += lines[row * stride % rows] + "\n";
    return file;
  };
  const File first = file_of("a.csv", 1, 1, 1600);
  const TarDifference same = differences_of({first, file_of("b.csv", 1, 7, 1600)}).at(0).at_far.at(0);
  EXPECT_EQ((std::array{same.tar, same.interval.low, same.interval.high}), (std::array{0.0, 0.0, 0.0}));

  const std::vector<TarDifference> better =
      differences_of({first, file_of("b.csv", 3, 7, 1600)}).at(0).at_far;
  ASSERT_EQ(better.size(), 1);
  EXPECT_GT(better[0].interval.low, 0);
  EXPECT_LT(better[0].interval.low, better[0].tar);
  EXPECT_GT(better[0].interval.high, better[0].tar);

  File other = file_of("b.csv", 3, 7, 1600);
  other.bytes += "p1/c,p2/b,nontarget,0\n";
  EXPECT_TRUE(differences_of({first, other}).empty());
}

/// Simulated trials with no names, every `stride`th in turn. The classes alternate, and their means are apart
/// by `separation`.
File unnamed_trials(std::string name, double separation, std::size_t stride) {
  std::mt19937_64 random(9);
  std::vector<std::string> lines(800);
  for (std::size_t row = 0; row < lines.size(); ++row)
    lines[row] = csv_line({spell(normal(random) + (row % 2 == 0 ? separation : 0)), label_of(row % 2 == 0)});
  File file{.name = std::move(name), .bytes = "score,label\n"};
  for (std::size_t row = 0; row < lines.size(); ++row) file.bytes += lines[row * stride % lines.size()];
  return file;
}

Intervals resample_system(Host& host, Resampling& resampling, std::size_t system) {
  resampling.begin(host.session, system, {});
  resampling.resample(300);
  return resampling.end();
}

Intervals intervals_of(const File& file) {
  Host host({file});
  host.find_people();
  Resampling resampling;
  return resample_system(host, resampling, 0);
}

TEST(Bootstrap, OverTrialsIsAsWideAsTheorySaysInAnyRowOrder) {
  const Intervals found = intervals_of(unnamed_trials("a.csv", 2, 1));
  EXPECT_EQ(found.people, 0);
  EXPECT_EQ(found.resamples, 300);
  // Normal classes two deviations apart have an EER of 15.87%. It is the mean of two rates on 400 trials.
  EXPECT_LT(found.eer.low, 0.1587);
  EXPECT_GT(found.eer.high, 0.1587);
  EXPECT_NEAR(found.eer.high - found.eer.low, 2 * 1.96 * std::sqrt(0.1587 * 0.8413 / 800), 0.012);

  const Intervals shuffled = intervals_of(unnamed_trials("a.csv", 2, 7));
  EXPECT_EQ((std::array{shuffled.eer.low, shuffled.eer.high, shuffled.auc.low, shuffled.auc.high}),
            (std::array{found.eer.low, found.eer.high, found.auc.low, found.auc.high}));
}

TEST(Bootstrap, ClaimsNoMoreThanATinySampleWithNoErrorShows) {
  // Many resamples lack a class. The bound is Clopper and Pearson's for no error in two trials.
  const Intervals found = intervals_of(labelled_file({.genuine = {0.8, 0.9}, .impostor = {0.1, 0.2, 0.3}}));
  EXPECT_EQ(found.eer.low, 0);
  EXPECT_NEAR(found.eer.high, 1 - std::sqrt(0.025), 1e-9);
}

TEST(Differences, PairUnnamedTrialsByPosition) {
  Host host({unnamed_trials("a.csv", 2, 1), unnamed_trials("b.csv", 2.2, 1)});
  host.find_people();
  Resampling resampling;
  const Intervals first = resample_system(host, resampling, 0);
  resample_system(host, resampling, 1);
  const Difference found = resampling.differences(host.session).at(0);
  // The two share their noise, so pairing shows a lead that is far smaller than either's own interval.
  EXPECT_LT(found.auc, (first.auc.high - first.auc.low) / 1.5);
  EXPECT_GT(found.auc_interval.low, 0);
}

}  // namespace
}  // namespace eerlab::testing
