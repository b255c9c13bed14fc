// The figures of public benchmarks: accuracy over folds, spoofs, tandems and open-set search.
#include <gtest/gtest.h>

#include <algorithm>

#include "analyses/folds.h"
#include "analyses/spoof_trials.h"
#include "base/number.h"
#include "host.h"
#include "metrics/accuracy.h"
#include "metrics/ranks.h"
#include "metrics/spoof.h"

namespace eerlab::testing {
namespace {

/// The sweep runs from strict to lenient, so the first of the best is the strictest.
OperatingPoint naive_fewest_errors(const Scores& scores) {
  return std::ranges::min(naive_sweep(scores), {}, [](const OperatingPoint& point) {
    return point.false_accepts + point.false_rejects;
  });
}

TEST(Accuracy, TheBestPointHasTheFewestErrorsAndThenIsTheStrictest) {
  std::mt19937_64 random(11);
  for (int round = 0; round < 200; ++round) {
    const Scores scores = tie_heavy_scores(random);
    EXPECT_EQ(fewest_errors(curve_of(scores)), naive_fewest_errors(scores));
  }
}

std::vector<Fold> folds_of(Host& host, std::size_t runs) {
  std::ignore = host.system();
  FoldReading reading;
  reading.start(host.session, runs);
  host.finish_reading();
  return reading.finish().at(0);
}

struct FoldedTrial {
  double score = 0;
  bool genuine = false;
  std::size_t fold = 0;
};

void expect_held_out(const std::vector<Fold>& folds, const std::vector<FoldedTrial>& trials) {
  for (std::size_t number = 0; number < folds.size(); ++number) {
    Scores rest;
    for (const auto [score, genuine, fold] : trials) {
      if (fold != number) (genuine ? rest.genuine : rest.impostor).push_back(score);
    }
    OperatingPoint expected{.threshold = naive_fewest_errors(rest).threshold};
    Count size = 0;
    for (const auto [score, genuine, fold] : trials) {
      if (fold != number) continue;
      ++size;
      const bool accepted = expected.threshold && score >= *expected.threshold;
      if (accepted != genuine) ++(genuine ? expected.false_rejects : expected.false_accepts);
    }
    EXPECT_EQ(folds[number], expected) << number;
    EXPECT_EQ(folds[number].genuine + folds[number].impostor, size) << number;
  }
}

TEST(Folds, AreRunsOfTrialsEachJudgedAtTheBestThresholdOfTheOthers) {
  std::mt19937_64 random(12);
  for (int round = 0; round < 20; ++round) {
    // 23 trials make runs of 6, 6, 6 and 5. A counted row may lie across two, and a missing score is in none.
    std::string text = "score,label,count\n,genuine,4\n";
    std::vector<FoldedTrial> trials;
    for (bool genuine = true; trials.size() < 23; genuine = !genuine) {
      const double score = static_cast<double>((random() % 6) + (genuine ? 2 : 0)) + 0.5;
      const std::size_t count = std::min<std::size_t>(1 + (random() % 3), 23 - trials.size());
      text += csv_line({spell(score), label_of(genuine), std::to_string(count)});
      for (std::size_t k = 0; k < count; ++k) trials.push_back({score, genuine, trials.size() / 6});
    }
    Host host({{"a.csv", text}},
              for_first_file({.columns = {{Role::kCount, "count"}}, .direction = Direction::kHigher}));
    const std::vector<Fold> folds = folds_of(host, 4);
    ASSERT_EQ(folds.size(), 4);
    EXPECT_EQ(folds[3].name, "4");
    expect_held_out(folds, trials);
  }
}

TEST(Folds, MayBeNamedByAColumn) {
  std::mt19937_64 random(13);
  std::string text = "score,label,fold\n";
  std::vector<FoldedTrial> trials;
  for (std::size_t row = 0; row < 60; ++row) {
    const auto [score, genuine, fold] =
        trials.emplace_back(normal(random) + (row % 2 == 0 ? 1.5 : 0), row % 2 == 0, row % 3);
    text += csv_line({spell(score), label_of(genuine), std::string(1, "xyz"[fold])});
  }
  Host host({{"a.csv", text}}, with_roles({{Role::kFold, "fold"}}));
  const std::vector<Fold> folds = folds_of(host, 0);
  ASSERT_EQ(folds.size(), 3);
  EXPECT_EQ(folds[1].name, "y");
  expect_held_out(folds, trials);
}

TEST(Spoofs, HaveTheirFiguresWorkedByHand) {
  for (const double sign : {1.0, -1.0}) {
    std::string text = "score,label,device\n";
    const auto add = [&](const std::string& label, const std::string& device,
                         const std::vector<double>& scores) {
      for (const double score : scores) text += csv_line({spell(sign * score / 16), label, device});
    };
    add("target", "phone", {4, 6, 8, 10});
    add("nontarget", "phone", {1, 2, 3, 5});
    add("spoof", "speaker", {7, 9});
    add("spoof", "tablet", {0.5, 5.5});
    Host host({{"a.csv", text}},
              for_first_file({.columns = {{Role::kGroup, "device"}},
                              .direction = sign > 0 ? Direction::kHigher : Direction::kLower}));
    EXPECT_EQ(host.left_out(LeftOutReason::kSpoof), "4 (0 genuine) in a.csv: 10 11 12 13");
    SpoofTrials spoofs;
    spoofs.start(host.session);
    host.finish_reading();
    spoofs.finish();

    const SpoofFigures found = spoofs.at(0, sign * 5.5 / 16).value();
    EXPECT_EQ(found.count, 4);
    EXPECT_EQ(found.accepted, 3);
    EXPECT_DOUBLE_EQ(found.spf_eer, 0.5);    // At 7, two of four on each side.
    EXPECT_DOUBLE_EQ(found.sasv_eer, 0.25);  // At 6, two of eight and one of four.
    EXPECT_DOUBLE_EQ(found.min_a_dcf, ((0.095 * 0.25) + (0.5 * 0.75)) / 0.595);  // At 4.
    ASSERT_EQ(found.attacks.size(), 2);
    EXPECT_EQ(found.attacks[1].name, "tablet");
    EXPECT_EQ(found.attacks[1].accepted, 1);
    EXPECT_DOUBLE_EQ(found.attacks[0].spf_eer, 0.5);
    EXPECT_DOUBLE_EQ(found.attacks[1].spf_eer, 0.25);
  }
}

TEST(TandemCost, MatchesValuesWorkedByHand) {
  // The cheapest point rejects no bona fide trial, and lets one spoof in four through.
  const Curve countermeasure = curve_of({.genuine = {2, 4, 5, 6}, .impostor = {0, 1, 1.5, 3}});
  const TandemCost cost = min_t_dcf(countermeasure, {.far = 0.1, .frr = 0.2, .spoof_accepted = 0.6});
  EXPECT_NEAR(cost.c0, 0.1976, 1e-12);
  EXPECT_NEAR(cost.c1, 0.7429, 1e-12);
  EXPECT_NEAR(cost.c2, 0.3, 1e-12);
  EXPECT_NEAR(cost.min_2019.value(), 0.075 / 0.3, 1e-12);
  EXPECT_NEAR(cost.min_2021.value(), 0.2726 / 0.4976, 1e-12);

  EXPECT_FALSE(min_t_dcf(countermeasure, {.far = 0.1, .frr = 0.2, .spoof_accepted = 0}).min_2019);
  EXPECT_FALSE(min_t_dcf(countermeasure, {.far = 1, .frr = 1, .spoof_accepted = 1}).min_2021);
}

TEST(OpenSet, CountsAMateOnlyAtRankOneAndAccepted) {
  // Of two models, the first is the mate of four probes. The last of those scores higher with the other.
  std::vector<double> scores{20, 0, 9.5, 0, 5.5, 0, 30, 31};
  std::vector<std::uint8_t> genuine{1, 0, 1, 0, 1, 0, 1, 0};
  for (int best = 1; best <= 10; ++best) scores.insert(scores.end(), {0, static_cast<double>(best)});
  genuine.resize(scores.size());
  std::vector<std::uint32_t> probes;
  std::vector<std::uint32_t> models;
  for (std::uint32_t trial = 0; trial < scores.size(); ++trial) {
    probes.push_back(trial / 2);
    models.push_back(trial % 2);
  }
  const OpenSet found = open_set(ranks({probes, models, genuine, scores}, true).value()).value();
  EXPECT_EQ(found.mated, 4);
  EXPECT_EQ(found.non_mated, 10);
  EXPECT_EQ(found.targets, (std::vector{0.1, 0.01}));
  EXPECT_EQ(found.best, (std::vector<OperatingPoint>{{9.5, 1, 2}, {20, 0, 3}}));
  EXPECT_EQ(found.curve, (std::vector<OperatingPoint>{{20, 0, 3}, {9.5, 1, 2}, {5.5, 5, 1}}));
}

}  // namespace
}  // namespace eerlab::testing
