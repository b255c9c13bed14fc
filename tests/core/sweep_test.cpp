// Seeded properties of the curve and its figures, each against a plain count.
#include <gtest/gtest.h>

#include <cmath>

#include "metrics/conventions.h"
#include "metrics/figures.h"
#include "support.h"

namespace eerlab::testing {
namespace {

template <class Check>
void for_many_cases(Check check) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 300 && !::testing::Test::HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Scores scores = tie_heavy_scores(random);
    check(scores, curve_of(scores), naive_sweep(scores));
  }
}

using Points = std::vector<OperatingPoint>;

TEST(Sweep, EqualsANaiveCountAtEveryThreshold) {
  for_many_cases([](const Scores&, const Curve& curve, const Points& naive) {
    EXPECT_EQ(all_points(curve), naive);
    for (std::size_t k = 1; k < naive.size(); ++k) {
      EXPECT_EQ(curve.at(naive[k].threshold), naive[k]);
      EXPECT_EQ(curve.stricter_than(naive[k].threshold), naive[k - 1]);
      EXPECT_EQ(curve.more_lenient_than(naive[k - 1].threshold), naive[k]);
    }
  });
}

TEST(Sweep, EerPointIsTheLeastGapThenTheLeastSumThenTheStrictest) {
  for_many_cases([](const Scores& scores, const Curve& curve, const Points& naive) {
    const auto merit = [&](const OperatingPoint& point) {
      const auto accepts = static_cast<long>(point.false_accepts * scores.genuine.size());
      const auto rejects = static_cast<long>(point.false_rejects * scores.impostor.size());
      return std::pair(std::abs(accepts - rejects), accepts + rejects);
    };
    EXPECT_EQ(eer_point(curve), *std::ranges::min_element(std::span(naive).subspan(1), {}, merit));
  });
}

TEST(Sweep, EerLiesOnTheRocLine) {
  for_many_cases([](const Scores&, const Curve& curve, const Points&) {
    const double rate = eer(curve);
    EXPECT_GE(interpolated_tar(curve, rate + 1e-9), 1 - rate - 1e-8);
    if (rate > 1e-9) EXPECT_LT(interpolated_tar(curve, rate - 1e-9), 1 - rate + 1e-8);
  });
}

TEST(Sweep, AucCountsPairsAndHalvesTies) {
  for_many_cases([](const Scores& scores, const Curve& curve, const Points&) {
    double wins = 0;
    for (const double genuine : scores.genuine) {
      for (const double impostor : scores.impostor)
        wins += genuine == impostor ? 0.5 : genuine > impostor ? 1 : 0;
    }
    EXPECT_DOUBLE_EQ(auc(curve), wins / static_cast<double>(scores.genuine.size() * scores.impostor.size()));
  });
}

TEST(Sweep, TargetsGiveTheBestPointWithinThem) {
  for_many_cases([](const Scores&, const Curve& curve, const Points& naive) {
    const Totals totals = curve.totals();
    for (const double target : {0.0, 0.1, 0.25, 1.0 / 3, 0.7, 1.0}) {
      const auto by_far = [&](const OperatingPoint& point) {
        return std::pair(far(point, totals) > target, point.false_rejects);
      };
      const auto by_frr = [&](const OperatingPoint& point) {
        return std::tuple(frr(point, totals) > target, point.false_accepts, point.false_rejects);
      };
      EXPECT_EQ(best_within_far(curve, target), *std::ranges::min_element(naive, {}, by_far));
      EXPECT_EQ(best_within_frr(curve, target), *std::ranges::min_element(naive, {}, by_frr));
    }
  });
}

TEST(Sweep, TheHullHoldsEveryLeastCost) {
  for_many_cases([](const Scores&, const Curve& curve, const Points& naive) {
    const Hull hull = convex_hull(curve);
    for (const CostModel model : {CostModel{0.01, 10, 1}, CostModel{0.5, 1, 1}, CostModel{0.9, 1, 2}}) {
      const auto cost = [&](const OperatingPoint& point) {
        return normalised_dcf(point, curve.totals(), model);
      };
      EXPECT_NEAR(cost(least_cost_point(hull, model)), cost(std::ranges::min(naive, {}, cost)), 1e-12);
    }
    EXPECT_LE(eer_conventions(curve, hull).hull, eer(curve) + 1e-12);
    EXPECT_LE(min_cllr(hull), cllr(curve).value_or(0) + 1e-12);
  });
}

TEST(Sweep, NoIncreasingTransformChangesARate) {
  for_many_cases([](Scores scores, const Curve& curve, const Points&) {
    for (auto* side : {&scores.genuine, &scores.impostor}) {
      for (double& score : *side) score = std::exp(9 * score) * 1e-200;
    }
    const Curve stretched = curve_of(scores);
    EXPECT_EQ(eer(stretched), eer(curve));
    EXPECT_EQ(auc(stretched), auc(curve));
    EXPECT_EQ(interpolated_tar(stretched, 0.1), interpolated_tar(curve, 0.1));
  });
}

TEST(Sweep, DistancesMirrorSimilarities) {
  for_many_cases([](Scores scores, const Curve&, Points naive) {
    for (auto* side : {&scores.genuine, &scores.impostor}) {
      for (double& score : *side) score = -score;
    }
    for (OperatingPoint& point : naive) point.threshold = point.threshold.transform(std::negate{});
    EXPECT_EQ(all_points(curve_of(scores, false)), naive);
  });
}

TEST(Sweep, BinsHoldTheScoresBetweenTheirEdges) {
  for_many_cases([](const Scores& scores, const Curve&, const Points&) {
    for (const bool higher : {true, false}) {
      const Distribution bins = distribution(curve_of(scores, higher));
      for (std::size_t k = 0; k < bins.genuine.size(); ++k) {
        const auto is_inside = [&](double score) {
          return score >= bins.edges[k] && score < bins.edges[k + 1];
        };
        EXPECT_EQ(bins.genuine[k], static_cast<Count>(std::ranges::count_if(scores.genuine, is_inside)));
      }
    }
  });
}

TEST(Sweep, CountsPast2To32CompareExactly) {
  constexpr Count kMany = 3'000'000'000'000;
  ScorePile genuine;
  ScorePile impostor;
  genuine.add(1, kMany);
  genuine.add(3, 9 * kMany);
  impostor.add(0, 9 * kMany);
  impostor.add(2, kMany - 1);
  impostor.add(1.5, 1);
  const Curve curve({.genuine = std::move(genuine).sorted(), .impostor = std::move(impostor).sorted()}, true);
  EXPECT_EQ(eer_point(curve), (OperatingPoint{1.5, kMany, kMany}));
  EXPECT_EQ(eer(curve), 0.1);
}

TEST(Thinning, KeepsRealPointsAndMarksEveryGap) {
  std::mt19937_64 random(2);
  Scores scores;
  for (int k = 0; k < 20'000; ++k)
    (k % 5 == 0 ? scores.genuine : scores.impostor).push_back(normal(random) + (k % 5 == 0 ? 3 : 0));
  const Curve curve = curve_of(scores);
  const auto points = thinned_points(
      curve, {.keep_all_up_to = 2000, .keep = {scores.impostor[7]}, .axis_low = -4, .axis_high = 7});
  EXPECT_LT(points.size(), 2000);
  EXPECT_EQ(points.back().false_accepts, scores.impostor.size());
  EXPECT_NE(std::ranges::find(points, scores.impostor[7], &CurvePoint::threshold), points.end());
  for (std::size_t k = 1; k < points.size(); ++k) {
    EXPECT_EQ(curve.at(points[k].threshold), points[k]);
    EXPECT_EQ(points[k].after_gap, curve.stricter_than(points[k].threshold) != points[k - 1]);
    EXPECT_LE(points[k].false_accepts - points[k - 1].false_accepts, 1 + (points[k].false_accepts / 16));
  }
}

}  // namespace
}  // namespace eerlab::testing
