// The lesson's game: scores from timing, and what a class learns from them.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "metrics/classroom.h"
#include "metrics/figures.h"
#include "support.h"

namespace eerlab::testing {
namespace {

constexpr std::size_t kTakesEach = 3;

std::vector<Take> simulated_takes(std::size_t students) {
  std::mt19937_64 random(5);
  std::vector<Take> takes;
  for (std::size_t student = 0; student < students; ++student) {
    Take habit{375, 125, 500};
    for (double& gap : habit) gap *= std::exp(0.15 * normal(random));
    for (std::size_t take = 0; take < kTakesEach; ++take)
      for (double& gap : takes.emplace_back(habit)) gap *= std::exp(0.1 * normal(random));
  }
  return takes;
}

double score_of_takes(const Take& one, const Take& other, Way way = Way::kTap) {
  return TakeScores(std::vector{one, other}, way).all().at(0);
}

/// The trials among the students whose bits are set.
Scores trials_among(const std::vector<Take>& takes, unsigned members) {
  const auto is_in = [members](std::size_t take) { return ((members >> (take / kTakesEach)) & 1U) != 0; };
  Scores scores;
  for (std::size_t one = 0; one < takes.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      auto& side = one / kTakesEach == other / kTakesEach ? scores.genuine : scores.impostor;
      if (is_in(one) && is_in(other)) side.push_back(score_of_takes(takes[one], takes[other]));
    }
  }
  return scores;
}

TEST(Takes, AScoreDependsOnTheRatiosOfTheGaps) {
  const Take take{300, 100};
  EXPECT_EQ(score_of_takes(take, take), 1);
  // One gap is longer and one shorter, each by the mismatch that scores one half.
  EXPECT_EQ(score_of_takes(take, {300 * std::exp(0.2), 100 / std::exp(0.2)}), 0.5);
  EXPECT_EQ(score_of_takes(take, {300 * std::exp(1.8), 100}, Way::kType), 0.25);
  EXPECT_EQ(score_of_takes(take, {330, 110}), 0.72);
  EXPECT_EQ(score_of_takes(take, {3000, 10}), 0);
}

TEST(Takes, EachPairIsScoredOnceInOrder) {
  const std::vector<Take> takes{{100}, {100 * std::exp(0.2)}, {100 * std::exp(0.6)}};
  const TakeScores scores(takes, Way::kTap);
  const std::vector<double> all = scores.all();
  ASSERT_EQ(all.size(), 3);
  EXPECT_EQ(all[0], 0.5);
  EXPECT_NEAR(all[1], 0.125, 0.0051);
  EXPECT_EQ(all[2], 0.25);
  EXPECT_EQ(scores.hundredths(1, 2), 25);
  EXPECT_EQ(scores.hundredths(2, 1), 25);
  EXPECT_TRUE(TakeScores({}, Way::kTap).all().empty());
}

TEST(Classroom, CountsEveryTrialUnderItsScore) {
  const auto takes = simulated_takes(6);
  const Scores expected = trials_among(takes, 0b111111);
  const ScoreCounts counts = Classroom(takes, kTakesEach, Way::kTap).counts();
  for (std::size_t score = 0; score <= kTopHundredths; ++score) {
    EXPECT_EQ(counts.genuine[score], std::ranges::count(expected.genuine, from_hundredths(score)));
    EXPECT_EQ(counts.impostor[score], std::ranges::count(expected.impostor, from_hundredths(score)));
  }
}

TEST(Classroom, RanksTheSteadyAsRecognisedAndTheOrdinaryAsImitated) {
  const auto at = [](double halvings) { return Take{100 * std::exp(0.2 * halvings)}; };
  const std::vector<Take> takes{at(0), at(0), at(1), at(1), at(2), at(20)};
  const std::vector<Standing> all = Classroom(takes, 2, Way::kTap).standings();
  const std::vector<Standing> expected{{1, 0.3125, 1, 2}, {1, 0.375, 1, 1}, {0, 0.1875, 3, 3}};
  ASSERT_EQ(all.size(), expected.size());
  for (std::size_t student = 0; student < all.size(); ++student) {
    EXPECT_EQ(all[student].mean_genuine, expected[student].mean_genuine);
    EXPECT_EQ(all[student].mean_impostor, expected[student].mean_impostor);
    EXPECT_EQ(all[student].recognised_rank, expected[student].recognised_rank);
    EXPECT_EQ(all[student].imitated_rank, expected[student].imitated_rank);
  }
}

TEST(Classroom, GroupsHaveTheEersOfTheirOwnTrials) {
  const auto takes = simulated_takes(5);
  const Classroom classroom(takes, kTakesEach, Way::kTap);
  for (const int size : {2, 3, 5}) {
    std::vector<double> possible;
    for (unsigned members = 0; members < 32; ++members)
      if (std::popcount(members) == size) possible.push_back(eer(curve_of(trials_among(takes, members))));
    const std::vector<double> drawn = classroom.group_eers(static_cast<std::size_t>(size), 100);
    ASSERT_EQ(drawn.size(), 100);
    for (const double value : drawn) EXPECT_GT(std::ranges::count(possible, value), 0);
    for (const double value : possible) EXPECT_GT(std::ranges::count(drawn, value), 0);
  }
}

/// Tries every probe against every gallery of `size` other students.
double naive_false_matches(const std::vector<Take>& takes, int size, double threshold) {
  const std::size_t students = takes.size() / kTakesEach;
  Count searches = 0;
  Count wrong = 0;
  for (unsigned gallery = 0; gallery < 1U << students; ++gallery) {
    const auto is_in = [gallery](std::size_t take) { return ((gallery >> (take / kTakesEach)) & 1U) != 0; };
    for (std::size_t probe = 0; probe < takes.size(); ++probe) {
      if (std::popcount(gallery) != size || is_in(probe)) continue;
      for (std::size_t enrolled = 0; enrolled < kTakesEach; ++enrolled) {
        bool matches = false;
        for (std::size_t take = enrolled; take < takes.size(); take += kTakesEach)
          matches = matches || (is_in(take) && score_of_takes(takes[probe], takes[take]) >= threshold);
        ++searches;
        wrong += matches ? 1 : 0;
      }
    }
  }
  return quotient(wrong, searches);
}

TEST(Classroom, ASearchIsTheMeanOverEveryGallery) {
  const auto takes = simulated_takes(5);
  const Classroom classroom(takes, kTakesEach, Way::kTap);
  const Curve curve = curve_of(trials_among(takes, 0b11111));
  for (const double threshold : {0.0, 0.45, 0.6, kInfinity}) {
    const FalseMatches found = classroom.false_matches(threshold);
    const double rate = far(curve.at(threshold), curve.totals());
    ASSERT_EQ(found.counted.size(), 4);
    EXPECT_NEAR(found.counted[0], rate, 1e-12);
    for (std::size_t entry = 0; entry < 4; ++entry) {
      const int size = static_cast<int>(entry) + 1;
      EXPECT_NEAR(found.counted[entry], naive_false_matches(takes, size, threshold), 1e-12);
      EXPECT_NEAR(found.if_independent[entry], 1 - std::pow(1 - rate, size), 1e-12);
    }
  }
}

}  // namespace
}  // namespace eerlab::testing
