// The main figures, those for a paper, and the lists of trials.
#include "analyses/report.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "analyses/paper.h"
#include "analyses/score_list.h"
#include "base/number.h"
#include "host.h"

namespace eerlab::testing {
namespace {

/// From the top: genuine 4, 3, impostor 2, genuine 1, impostor 0, genuine -1, impostors -2 and -3.
Scores eight_trials() { return {.genuine = {4, 3, 1, -1}, .impostor = {2, 0, -2, -3}}; }

TEST(Figures, MatchValuesWorkedByHand) {
  File file = labelled_file(eight_trials());
  file.bytes += "NaN,genuine\nNaN,impostor\n1,spoof\n";
  const Host host({file});
  const Figures found = figures(host.system(), {.far_targets = {0.6, 0.1}, .extra_far_targets = {0.3, 0.6}});
  EXPECT_EQ((std::array{found.genuine, found.impostor, found.skipped, found.missing_genuine}),
            (std::array<Count, 4>{4, 4, 3, 1}));
  EXPECT_EQ(found.eer, 0.25);
  EXPECT_EQ(found.eer_point.threshold, 1);
  EXPECT_EQ(found.auc, (4 + 4 + 3 + 2) / 16.0);
  EXPECT_EQ(std::vector<OperatingPoint>(found.curve.begin(), found.curve.end()), naive_sweep(eight_trials()));

  ASSERT_EQ(found.at_far.size(), 3);
  EXPECT_EQ(found.at_far[0], (OperatingPoint{-1, 2, 0}));
  // With no error in four trials, the bound is 1 - 0.05^(1/4), or 53%. With one it is 75%.
  EXPECT_EQ(found.at_far[0].safe, (OperatingPoint{3, 0, 2}));
  EXPECT_EQ(found.at_far[1].target, 0.3);
  EXPECT_EQ(found.at_far[1].tar, 0.75);
  EXPECT_EQ(found.at_far[1].safe, std::nullopt);
  EXPECT_TRUE(found.at_far[1].measurable);
  EXPECT_FALSE(found.at_far[2].measurable);
  EXPECT_EQ(found.at_far[2].impostors_needed, 29);
}

TEST(Figures, AThinnedCurveKeepsThePointsThatAreQuoted) {
  std::mt19937_64 random(14);
  Scores scores;
  for (int trial = 0; trial < 3000; ++trial) {
    scores.genuine.push_back(normal(random) + 2);
    scores.impostor.push_back(normal(random));
  }
  const Figures found = figures(Host({labelled_file(scores)}).system(), {.most_points = 100});
  EXPECT_LT(found.curve.size(), 2000);
  const auto is_kept = [&found](std::optional<double> threshold) {
    return std::ranges::count(found.curve, threshold, &OperatingPoint::threshold) == 1;
  };
  EXPECT_TRUE(is_kept(found.eer_point.threshold));
  for (const FarTarget& target : found.at_far) {
    EXPECT_TRUE(is_kept(target.threshold)) << target.target;
    EXPECT_TRUE(!target.safe || is_kept(target.safe->threshold)) << target.target;
  }
}

TEST(Curves, StepToTheNeighboursOfAnyThreshold) {
  const Curve curve = curve_of(eight_trials());
  EXPECT_EQ(curve.more_lenient_than(std::nullopt), (OperatingPoint{4, 0, 3}));
  EXPECT_EQ(curve.more_lenient_than(2), (OperatingPoint{1, 1, 1}));
  EXPECT_EQ(curve.more_lenient_than(-3), std::nullopt);
  EXPECT_EQ(curve.stricter_than(1.5), (OperatingPoint{2, 1, 2}));
  EXPECT_EQ(curve.stricter_than(4), curve.reject_all());
}

TEST(Thinning, OrdersACornerBeforeTheStraightStretches) {
  // The classes are apart, so the ROC is two straight lines that meet at the sixth point.
  const Curve curve = curve_of({.genuine = {6, 7, 8, 9, 10}, .impostor = {1, 2, 3, 4, 5}});
  const std::vector<CurvePoint> points = thinned_points(curve, {.keep_all_up_to = 100});
  std::vector<std::uint32_t> order =
      order_by_visibility(points, curve.totals(), std::array<std::uint32_t, 2>{0, 10}, 1, 10);
  ASSERT_EQ(order.size(), 11);
  EXPECT_EQ((std::array{order[0], order[1], order[2]}), (std::array<std::uint32_t, 3>{0, 10, 5}));
  std::ranges::sort(order);
  for (std::uint32_t k = 0; k < order.size(); ++k) EXPECT_EQ(order[k], k);
}

TEST(Rates, CountUnscoredGenuineAttemptsAsRejectsOnRequest) {
  const RatesWithIntervals found = rates_with_intervals({0.5, 0, 2}, {.genuine = 8, .impostor = 10}, 2);
  EXPECT_EQ(found.frr, 0.25);
  EXPECT_EQ(found.frr_with_missing, 0.4);
  EXPECT_NEAR(found.far_interval.value().high, 1 - std::pow(0.025, 0.1), 1e-9);
}

TEST(PaperFigures, MatchValuesWorkedByHand) {
  const Scores scores = eight_trials();
  const PaperFigures found =
      paper_figures(curve_of(scores), {.frr_targets = {0.25, 0.1, 0}, .costs = {{.p_target = 0.2}}});
  // The cost is FRR + 4 FAR. Bayes' threshold is ln 4, which accepts the impostor at 2.
  ASSERT_EQ(found.min_dcf.size(), 1);
  EXPECT_DOUBLE_EQ(found.min_dcf[0].value, 0.5);
  EXPECT_EQ(found.min_dcf[0].point, (OperatingPoint{3, 0, 2}));
  EXPECT_DOUBLE_EQ(found.min_dcf[0].actual, 1.5);
  // The means are 1.75 and -0.75, and both variances are 3.6875.
  EXPECT_DOUBLE_EQ(found.d_prime.value(), 2.5 / std::sqrt(3.6875));
  double bits = 0;
  for (const double score : scores.genuine) bits += std::log2(1 + std::exp(-score)) / 8;
  for (const double score : scores.impostor) bits += std::log2(1 + std::exp(score)) / 8;
  EXPECT_NEAR(found.cllr.value(), bits, 1e-12);
  // The middle four trials pool into even odds, and cost a bit each.
  EXPECT_NEAR(found.min_cllr, 0.5, 1e-12);

  ASSERT_EQ(found.frr_at_far.size(), 3);
  EXPECT_FALSE(found.frr_at_far[0].measurable);
  EXPECT_TRUE(found.frr_at_far[2].measurable);
  EXPECT_EQ(found.frr_at_far[2].rate, 0.5);
  ASSERT_EQ(found.far_at_frr.size(), 3);
  EXPECT_EQ(found.far_at_frr[0], (OperatingPoint{1, 1, 1}));
  EXPECT_FALSE(found.far_at_frr[1].measurable);
  EXPECT_EQ(found.far_at_frr[2].rate, 0.5);
}

TEST(ScoreList, QuotesNamesAndDisarmsFormulas) {
  const std::string heading = "model,probe,label,score\n";
  Host host({{"a.csv", heading + "ann,x,genuine,0.9\nann,y,impostor,0.1\n"},
             {"b.csv", heading + "ann,\"a,\"\"b\",genuine,0.75\n=1+1,y,impostor,0.25\nbob,z,impostor,\n"}});
  ASSERT_EQ(host.system(1).source, 1);
  ScoreList list(2, 1);
  host.session.start_reading(list.sinks());
  host.finish_reading();
  EXPECT_EQ(list.take(),
            "model,probe,label,score\r\n\"ann\",\"a,\"\"b\",genuine,0.75\r\n\"'=1+1\",\"y\",impostor,0.25\r\n"
            "\"bob\",\"z\",impostor,\r\n");
  EXPECT_EQ(list.take(), "");
}

}  // namespace
}  // namespace eerlab::testing
