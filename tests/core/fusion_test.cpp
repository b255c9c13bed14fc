// Calibration and fusion.
#include "analyses/fusion.h"

#include <gtest/gtest.h>

#include <cmath>

#include "analyses/same_trials.h"
#include "analyses/spoof_trials.h"
#include "base/number.h"
#include "host.h"
#include "metrics/calibration.h"

namespace eerlab::testing {
namespace {

TEST(Calibration, GivesEachOfTwoScoresItsLikelihoodRatio) {
  // A score of 1 is three times as likely in a genuine trial, and 0 three times as likely in an impostor's.
  for (const bool higher_is_genuine : {true, false}) {
    const double one = higher_is_genuine ? 1 : -1;
    const Curve curve = curve_of({.genuine = {one, one, one, 0}, .impostor = {one, one, 0, 0, 0, 0, 0, 0}},
                                 higher_is_genuine);
    const LinearLlr llr = calibrate(curve).value();
    EXPECT_FALSE(llr.penalised);
    EXPECT_NEAR(llr.offset, -std::log(3), 1e-9);
    EXPECT_NEAR(llr.weights.at(0), one * std::log(9), 1e-9);

    const std::vector<ReliabilityBin> bins = reliability(curve, llr);
    ASSERT_EQ(bins.size(), 2);
    EXPECT_EQ((std::array{bins[0].genuine, bins[0].impostor, bins[1].genuine, bins[1].impostor}),
              (std::array<Count, 4>{1, 6, 3, 2}));
    EXPECT_NEAR(bins[0].predicted, 0.25, 1e-9);
    EXPECT_NEAR(bins[1].predicted, 0.75, 1e-9);
  }
}

TEST(Calibration, IsPenalisedWhereTheClassesDoNotOverlap) {
  // The loss is ln(1 + exp(-w)) + w²/2, which is least where w = 1 / (1 + exp(w)).
  const LinearLlr llr = calibrate(curve_of({.genuine = {1}, .impostor = {-1}})).value();
  EXPECT_TRUE(llr.penalised);
  EXPECT_NEAR(llr.offset, 0, 1e-9);
  EXPECT_NEAR(llr.weights.at(0), 1 / (1 + std::exp(llr.weights.at(0))), 1e-9);
}

TEST(Calibration, LearnsNothingFromOneScoreAndNeedsAFiniteOneInEachClass) {
  const LinearLlr flat = calibrate(curve_of({.genuine = {5, 5}, .impostor = {5}})).value();
  EXPECT_NEAR(flat.of(std::array{7.0}), 0, 1e-12);
  EXPECT_FALSE(calibrate(curve_of({.genuine = {HUGE_VAL}, .impostor = {0, 1}})));
}

struct TwoScores {
  std::string model;
  std::string probe;
  bool genuine = false;
  std::array<double, 2> scores{};
};

/// Simulated: ten people's models, against three probes of each. The second system has another scale.
std::vector<TwoScores> two_systems() {
  std::mt19937_64 random(4);
  std::vector<TwoScores> trials;
  for (int model = 0; model < 10; ++model) {
    for (int probe = 0; probe < 30; ++probe) {
      const bool genuine = probe % 10 == model;
      const double lift = genuine ? 1.5 : 0;
      trials.push_back({.model = "p" + std::to_string(model) + "/m",
                        .probe = "p" + std::to_string(probe % 10) + "/t" + std::to_string(probe),
                        .genuine = genuine,
                        .scores = {normal(random) + lift, 50 + (20 * (normal(random) + lift))}});
    }
  }
  return trials;
}

File both_systems(const std::vector<TwoScores>& trials, bool named) {
  File file{.name = "a.csv",
            .bytes = std::string(named ? "model,probe," : "") + "label,face_score,voice_score\n"};
  for (const auto& [model, probe, genuine, scores] : trials) {
    if (named) ((file.bytes += model) += ',').append(probe) += ',';
    file.bytes += csv_line({label_of(genuine), spell(scores[0]), spell(scores[1])});
  }
  return file;
}

/// Takes every `stride`th row, round and round.
File one_system(const std::vector<TwoScores>& trials, std::size_t system, std::size_t stride = 1) {
  File file{.name = system == 0 ? "face.csv" : "voice.csv", .bytes = "model,probe,label,score\n"};
  for (std::size_t row = 0; row < trials.size(); ++row) {
    const auto& [model, probe, genuine, scores] = trials[row * stride % trials.size()];
    file.bytes += csv_line({model, probe, label_of(genuine), spell(scores[system])});
  }
  return file;
}

struct Fused {
  Host host;
  Fusion* fusion;
  FusionOutcome outcome{};

  explicit Fused(std::vector<File> files) : host(std::move(files)), fusion(&host.session.keep<Fusion>()) {
    host.find_people();
    std::vector<std::size_t> all(host.session.systems().size());
    for (std::size_t system = 0; system < all.size(); ++system) all[system] = system;
    outcome = fusion->fit(host.session, "fused", all);
  }

  [[nodiscard]] double score(std::size_t trial) const {
    return host.session.trials(0).scores.at(host.system(2).place_in_source).at(trial);
  }
};

TEST(Fusion, WeightsLeaveTheBalancedLogisticLossNoSlope) {
  const std::vector<TwoScores> trials = two_systems();
  const Fused fused({both_systems(trials, true)});
  ASSERT_EQ(fused.outcome, FusionOutcome::kFused);
  const Recipe& recipe = fused.fusion->recipe();
  EXPECT_EQ(recipe.parts, (std::vector<std::size_t>{0, 1}));
  std::array<double, 3> slope{};
  for (const auto& [model, probe, genuine, scores] : trials) {
    const double llr =
        recipe.offset + (recipe.weights.at(0) * scores[0]) + (recipe.weights.at(1) * scores[1]);
    const double chance = 1 / (1 + std::exp(-llr));
    const double pull = genuine ? (chance - 1) / 30 : chance / 270;
    slope = {slope[0] + pull, slope[1] + (pull * scores[0]), slope[2] + (pull * scores[1])};
  }
  for (const double part : slope) EXPECT_NEAR(part, 0, 1e-7);
  EXPECT_EQ(fused.host.system(2).name, "fused");
  EXPECT_GT(fused.host.system(2).auc, std::max(fused.host.system(0).auc, fused.host.system(1).auc));
}

TEST(Fusion, NoTrialIsScoredByAFitThatSawItsPeople) {
  std::vector<TwoScores> trials = two_systems();
  const Fused before({both_systems(trials, true)});
  EXPECT_TRUE(before.fusion->recipe().by_person);
  trials[0].scores = {-3, 0};  // A genuine trial of the first person.
  const Fused after({both_systems(trials, true)});
  std::size_t moved = 0;
  for (std::size_t trial = 1; trial < trials.size(); ++trial) {
    const bool has_moved = std::abs(after.score(trial) - before.score(trial)) > 1e-6;
    EXPECT_FALSE(has_moved && (trial < 30 || trial % 10 == 0)) << trial;
    moved += has_moved ? 1 : 0;
  }
  EXPECT_GT(moved, 100);
}

TEST(Fusion, NoUnnamedTrialIsScoredByAFitThatSawItsLabel) {
  std::vector<TwoScores> trials = two_systems();
  const Fused before({both_systems(trials, false)});
  EXPECT_FALSE(before.fusion->recipe().by_person);
  trials[1].genuine = true;
  const Fused after({both_systems(trials, false)});
  EXPECT_NEAR(after.score(1), before.score(1), 1e-6);
  EXPECT_GT(
      std::abs(after.fusion->recipe().of(trials[1].scores) - before.fusion->recipe().of(trials[1].scores)),
      1e-3);
}

TEST(Fusion, JoinsFilesByNameAndCountsWhatEitherLacks) {
  std::vector<TwoScores> trials = two_systems();
  trials[0].scores[0] = trials[1].scores[1] = trials[10].scores[1] = std::nan("");
  const Fused together({both_systems(trials, true)});
  const Fused apart({one_system(trials, 0), one_system(trials, 1, 7)});
  ASSERT_EQ(apart.outcome, FusionOutcome::kFused);
  EXPECT_EQ(apart.host.classes(2), together.host.classes(2));
  EXPECT_EQ(apart.host.scores(2).genuine.size(), 28);
  EXPECT_EQ(apart.host.scores(2).impostor.size(), 269);
  EXPECT_EQ(apart.host.left_out(LeftOutReason::kMissingScore, 2), "3 (2 genuine) in face.csv: 2");
}

TEST(Fusion, NeedsTheSameTrialsAndEnoughOfThem) {
  std::vector<TwoScores> trials = two_systems();
  const File face = one_system(trials, 0);
  trials.back().probe = "p9/other";
  EXPECT_EQ(Fused({face, one_system(trials, 1)}).outcome, FusionOutcome::kDifferentTrials);
  trials.resize(8);  // With one genuine trial, the fit without it has one class.
  trials[0].scores = {9, 500};
  EXPECT_EQ(Fused({both_systems(trials, false)}).outcome, FusionOutcome::kTooFewTrials);
}

TEST(Fusion, AppliesGivenWeightsToASecondSetAndToItsSpoofs) {
  Host host({{"a.csv",
              "label,face_score,voice_score\ngenuine,0.9,8.5\ngenuine,0.7,9.5\nimpostor,0.1,2.5\n"
              "impostor,0.3,1.5\nimpostor,0.2,\nspoof,0.5,7.5\nspoof,0.2,3.5\n"}});
  host.find_people();
  const Recipe recipe{{.offset = -10, .weights = {10, 2}}, {0, 1}};
  ASSERT_EQ(host.session.keep<Fusion>().apply(host.session, "fused", recipe), FusionOutcome::kFused);
  EXPECT_EQ(host.classes(2), "16 16 | -4 -4");
  EXPECT_TRUE(host.left_out(LeftOutReason::kMissingScore, 2).starts_with("1 (0 genuine)"));

  SpoofTrials spoofs;
  spoofs.start(host.session);
  host.finish_reading();
  spoofs.finish();
  // The spoofs score 10 and -1.
  EXPECT_EQ(spoofs.at(2, -1).value().accepted, 2);
  EXPECT_EQ(spoofs.at(2, 10).value().accepted, 1);
  EXPECT_EQ(spoofs.at(2, 10.5).value().accepted, 0);
}

std::optional<std::vector<std::uint32_t>> matches_of(std::vector<File> files) {
  Host host(std::move(files));
  host.find_people();
  return same_trials(host.session, 0, 1);
}

TEST(SameTrials, AreMatchedByNameIfTheirClassesAgree) {
  const std::string heading = "model,probe,label,score\n";
  const File first{"a.csv", heading + "a,x,genuine,0.9\na,y,impostor,0.1\nb,y,genuine,0.8\n"};
  const std::string turned = heading + "b,y,genuine,0.7\na,x,genuine,0.6\n";
  EXPECT_EQ(matches_of({first, {"b.csv", turned + "a,y,impostor,0.2\n"}}),
            (std::vector<std::uint32_t>{1, 2, 0}));
  EXPECT_FALSE(matches_of({first, {"b.csv", turned + "b,x,impostor,0.2\n"}}));
  EXPECT_FALSE(
      matches_of({first, {"b.csv", heading + "b,y,impostor,0.1\na,x,genuine,0.6\na,y,impostor,0.2\n"}}));
}

TEST(SameTrials, WithNoNamesNeedLabelsThatCannotAgreeByChance) {
  const auto file_of = [](const std::string& name, int run, double shift) {
    File file{.name = name, .bytes = "score,label\n"};
    for (int row = 0; row < 24; ++row) {
      const bool genuine = row / run % 2 == 0;
      file.bytes += csv_line({spell((genuine ? 100 : 0) + row + shift), label_of(genuine)});
    }
    return file;
  };
  EXPECT_EQ(matches_of({file_of("a.csv", 2, 0.5), file_of("b.csv", 2, 0.25)}).value().at(17), 17);
  EXPECT_FALSE(matches_of({file_of("a.csv", 12, 0.5), file_of("b.csv", 12, 0.25)}));
}

}  // namespace
}  // namespace eerlab::testing
