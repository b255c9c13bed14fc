// The chooser alone, on candidates whose evidence is given.
#include "infer/choose.h"

#include <gtest/gtest.h>

namespace eerlab::testing {
namespace {

constexpr SystemEvidence kClear{.genuine = 30, .impostor = 90, .lean = 0.4, .is_clear = true};
constexpr SystemEvidence kClearer{.genuine = 20, .impostor = 100, .lean = 0.45, .is_clear = true};
constexpr SystemEvidence kChance{.genuine = 60, .impostor = 60, .lean = 0.01};
constexpr SystemEvidence kCut{.genuine = 40, .impostor = 80, .lean = 0.5, .is_clear = true, .is_cut = true};

Candidate reading(const std::string& name, Grounds grounds, SystemEvidence evidence,
                  std::vector<std::size_t> files = {0}) {
  grounds.settings = {{.option = "label", .value = name}};
  return {std::move(grounds),
          std::move(files),
          {Source{}},
          false,
          Evidence{.systems = {evidence}, .fingerprint = evidence.genuine}};
}

Candidate failing(Candidate candidate, Cause cause) {
  candidate.evidence = {.failure = Problem{.code = cause}};
  return candidate;
}

/// "read a b", "ask a b", "measure a", or "refuse".
std::string outcome_of(const std::vector<Candidate>& candidates,
                       const std::vector<bool>& is_optional = {false}) {
  const Outcome outcome =
      choose({.candidates = candidates,
              .if_unread = std::vector<Problem>(is_optional.size(), {.code = Cause::kNoLabels}),
              .is_optional = is_optional});
  const auto name = [&](std::size_t number) { return " " + candidates[number].settings.front().value; };
  if (const auto* measure = std::get_if<Measure>(&outcome)) return "measure" + name(measure->candidate);
  std::string said = "read";
  if (const auto* chosen = std::get_if<Chosen>(&outcome)) {
    for (const std::size_t number : chosen->candidates) said += name(number);
    return said;
  }
  const Problem& problem = std::get<Stopped>(outcome).problem;
  said = problem.code == Cause::kAskReading ? "ask" : problem.code == Cause::kNoLabels ? "refuse" : "fault";
  for (const Choice& choice : problem.choices) said += " " + choice.settings.front().value;
  return said;
}

const Grounds kHeaded{.backing = Backing::kHeaded};
const Grounds kUnheaded{.backing = Backing::kScores, .suspicion = Suspicion::kDecision};
const Grounds kPeople{.backing = Backing::kPeople, .challenges = true};

TEST(Chooser, MeasuresNoRivalOfAReadingThatStands) {
  std::vector candidates{reading("flag", kUnheaded, kClear), reading("label", kHeaded, kClearer)};
  candidates[0].evidence.reset();
  EXPECT_EQ(outcome_of(candidates), "read label");
  candidates[1].evidence.reset();
  EXPECT_EQ(outcome_of(candidates), "measure label");
}

TEST(Chooser, ScoresNeverChooseBetweenTwoBackedReadings) {
  EXPECT_EQ(outcome_of({reading("a", kPeople, kClear), reading("b", kPeople, kClearer)}), "ask a b");
  EXPECT_EQ(outcome_of({reading("a", kHeaded, kChance), reading("b", kHeaded, kClear)}), "ask b a");
}

TEST(Chooser, ReadingsThatGiveTheSameTrialsAreOne) {
  EXPECT_EQ(outcome_of({reading("a", kHeaded, kClear), reading("b", kHeaded, kClear)}), "read a");
}

TEST(Chooser, AnUnknownHeadingNeedsTheScores) {
  EXPECT_EQ(outcome_of({reading("flag", kUnheaded, kChance)}), "refuse");
  EXPECT_EQ(outcome_of({reading("flag", kUnheaded, kChance), reading("other", kUnheaded, kClear)}),
            "read other");
  EXPECT_EQ(outcome_of({reading("only", {.backing = Backing::kScores, .is_bare = true}, kChance)}),
            "read only");
  EXPECT_EQ(outcome_of({reading("poor", kHeaded, kChance)}), "read poor");
}

TEST(Chooser, ScoresRaiseAQuestion) {
  EXPECT_EQ(outcome_of({reading("cut", kUnheaded, kCut)}), "ask cut");
  EXPECT_EQ(outcome_of({reading("label", kHeaded, kChance), reading("flag", kUnheaded, kClear)}),
            "ask label flag");
  EXPECT_EQ(
      outcome_of({reading("match", {.backing = Backing::kWords}, kClear), reading("ids", kPeople, kClearer)}),
      "ask match ids");
  EXPECT_EQ(outcome_of({reading("label", kHeaded, kChance), reading("decision", kUnheaded, kCut)}),
            "read label");
}

TEST(Chooser, AGuessIsOnlyOfferedAndOnlyIfItMeansSomething) {
  EXPECT_EQ(outcome_of({reading("good", {}, kClear), reading("idle", {}, kChance)}), "ask good");
  EXPECT_EQ(outcome_of({reading("idle", {}, kChance)}), "refuse");
}

TEST(Chooser, AFaultInTheFileIsNotAReasonToReadItAnotherWay) {
  const Candidate other = reading("ids", kPeople, kClear);
  EXPECT_EQ(outcome_of({failing(reading("label", kHeaded, {}), Cause::kNotANumber), other}), "fault");
  EXPECT_EQ(outcome_of({failing(reading("label", kHeaded, {}), Cause::kNoImpostor), other}), "read ids");
}

TEST(Chooser, EveryFileIsUsedUnlessItCameInAContainer) {
  const std::vector candidates{reading("own", kHeaded, kClear),
                               reading("keyed", kUnheaded, kClearer, {0, 1})};
  EXPECT_EQ(outcome_of(candidates, {false, false}), "read keyed");
  EXPECT_EQ(outcome_of(candidates, {true, true}), "read own");
  EXPECT_EQ(outcome_of({candidates[0]}, {false, false}), "refuse");
}

}  // namespace
}  // namespace eerlab::testing
