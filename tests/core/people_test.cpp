// Who is behind the names, and the figures that rest on them.
#include <gtest/gtest.h>

#include <algorithm>

#include "analyses/deploy.h"
#include "analyses/groups.h"
#include "analyses/rates_over_people.h"
#include "analyses/who_fails.h"
#include "base/number.h"
#include "host.h"
#include "session/person_names.h"

namespace eerlab::testing {
namespace {

constexpr std::uint32_t kTwenty = 20;
/// The trials are kept, and then they are too many to keep.
constexpr std::array<Count, 2> kKeptOrNot{1'000'000, 0};

std::string person_name(std::uint32_t number) { return "p" + std::to_string(1000 + number); }

/// At 0.5, people 3 and 4 are rejected, 7's model lets three others in, and 10's lets one in.
double planted_score(std::uint32_t model, std::uint32_t probe) {
  if (model == probe) return model == 3 ? 0.25 : model == 4 ? 0.375 : 0.875;
  return (model == 7 && probe < 3) || (model == 10 && probe == 11) ? 0.75 : 0.125;
}

/// Every model meets every probe. The first five models are of one region.
File twenty_people() {
  File file{.name = "a.csv", .bytes = "model,probe,label,score,region\n"};
  for (std::uint32_t model = 0; model < kTwenty; ++model) {
    for (std::uint32_t probe = 0; probe < kTwenty; ++probe) {
      file.bytes += csv_line({person_name(model) + "/a", person_name(probe) + "/b", label_of(model == probe),
                              spell(planted_score(model, probe)), model < 5 ? "north" : "south"});
    }
  }
  return file;
}

/// Checks intervals at 0.5 against a tally of the first so many models' trials, whose people are known.
void expect_tally_of(std::uint32_t models, const std::optional<RateIntervals>& found) {
  ErrorTally tally(kTwenty);
  for (std::uint32_t model = 0; model < models; ++model) {
    for (std::uint32_t probe = 0; probe < kTwenty; ++probe)
      tally.add({model, model == probe ? kNobody : probe}, model == probe, planted_score(model, probe) >= 0.5,
                1);
  }
  const RateIntervals expected = tally.intervals();
  for (const auto rate : {&RateIntervals::far, &RateIntervals::frr}) {
    EXPECT_DOUBLE_EQ((found.value().*rate).value().low, (expected.*rate).value().low);
    EXPECT_DOUBLE_EQ((found.value().*rate).value().high, (expected.*rate).value().high);
  }
}

/// The people's names in alphabetical order, and then how many have a genuine trial, or how many names stand
/// in.
std::string census_of(const std::string& text, Count most_kept) {
  Host host({{"a.csv", text}}, {}, most_kept);
  host.find_people();
  std::vector<std::string_view> names = names_of(host.session.trials(0), host.session.people(0));
  std::erase(names, "");
  std::ranges::sort(names);
  std::string listed;
  for (const std::string_view name : names) (listed += name) += ' ';
  const Roster& people = host.session.people(0);
  return listed + std::to_string(people.enrolled) + (people.are_only_names ? " names" : "");
}

TEST(Census, FindsPeopleByAPartOfTheNameOrByGenuineTrials) {
  const std::string heading = "model,probe,label,score\n";
  for (const Count most_kept : kKeptOrNot) {
    EXPECT_EQ(census_of(heading + "x_ann_1,y_ann_22,genuine,0.9\nx_bob_1,y_bob_22,genuine,0.8\n"
                                  "x_ann_1,y_bob_33,impostor,0.1\nx_bob_1,y_eve_22,impostor,0.2\n",
                        most_kept),
              "x_ann_1 x_bob_1 y_eve_22 2");
    EXPECT_EQ(census_of(heading + "ann,take,genuine,0.9\nbob,clip,genuine,0.8\nann,clip,impostor,0.1\n"
                                  "bob,take,impostor,0.2\n",
                        most_kept),
              "ann bob 2");
  }
}

TEST(Census, FindsNobodyWhereNoNameRecursAndOnlyNamesWhereTheLabelsContradictEachOther) {
  const std::string heading = "model,probe,label,score\n";
  EXPECT_EQ(census_of(heading + "a,b,genuine,0.9\nc,d,genuine,0.8\ne,f,impostor,0.1\n", 100), "0");
  EXPECT_EQ(census_of(heading + "a,x,genuine,0.9\na,y,genuine,0.8\nb,x,genuine,0.7\nb,y,impostor,0.1\n"
                                "c,z,genuine,0.6\n",
                      100),
            "a b c x y z 3 names");
}

TEST(Census, TakesASingleNameForAPersonOnlyIfItIsHeadedAsOne) {
  const std::string rows =
      ",label,score\nann,genuine,0.9\nann,impostor,0.1\nbob,genuine,0.8\nbob,impostor,0.2\n";
  EXPECT_EQ(census_of("subject" + rows, 100), "ann bob 2");
  EXPECT_EQ(census_of("filename" + rows, 100), "ann bob 2 names");
}

TEST(Census, SeesOnePersonInOverAFifthOfTheImpostorTrials) {
  for (const std::uint32_t attacks : {30U, 31U}) {
    File file{.name = "a.csv", .bytes = "model,probe,label,score\n"};
    for (std::uint32_t model = 0; model < 150; ++model) {
      const std::string own = person_name(model);
      file.bytes += csv_line({own + "/a", own + "/b", label_of(true), "0.9"});
      file.bytes += csv_line(
          {own + "/a", person_name(model < attacks ? 999 : model + 1) + "/b", label_of(false), "0.1"});
    }
    for (const Count most_kept : kKeptOrNot) {
      Host host({file}, {}, most_kept);
      host.find_people();
      EXPECT_EQ(host.session.people(0).is_few(), attacks > 30);
    }
  }
}

TEST(Sessions, RefuseToKeepMoreTrialsThanTheirLimit) {
  Host host({twenty_people()}, {}, 399);
  EXPECT_FALSE(host.session.depth(0).can_keep_trials);
  host.session.start_details();
  EXPECT_EQ(host.refusal(Cause::kTooManyForDetail), ":0 399");
  EXPECT_TRUE(Host({twenty_people()}, {}, 400).session.depth(0).can_keep_trials);
}

TEST(RatesOverPeople, CountAnImpostorTrialForBothOfItsPeople) {
  for (const Count most_kept : kKeptOrNot) {
    Host host({twenty_people()}, {}, most_kept);
    host.find_people();
    RatesOverPeople pass(host.session, {0.5});
    host.run(pass);
    expect_tally_of(kTwenty, pass.finish().at(0));
  }
}

WhoFails who_fails_at_half(Host& host) {
  host.find_people();
  WhoFailsPass pass(host.session, {0.5});
  host.run(pass);
  pass.pick_worst();
  host.run(pass);
  return pass.finish().at(0).value();
}

std::array<Count, 4> counts_of(const Share& share) {
  return {share.genuine, share.impostor, share.false_accepts, share.false_rejects};
}

TEST(WhoFails, ListsTheFewestBehindHalfOfTheErrors) {
  for (const Count most_kept : kKeptOrNot) {
    Host host({twenty_people()}, {}, most_kept);
    const WhoFails found = who_fails_at_half(host);
    // Person 7 is in three quarters of the false accepts, and people 3 and 4 tie for the false rejects.
    ASSERT_EQ(found.worst.size(), 3);
    EXPECT_EQ(found.worst[0].name, "p1007");
    EXPECT_EQ(counts_of(found.worst[0]), (std::array<Count, 4>{1, 38, 3, 0}));
    EXPECT_EQ(found.worst[0].mean_genuine, 0.875);
    EXPECT_EQ(found.worst[0].mean_impostor, ((3 * 0.75) + (35 * 0.125)) / 38);
    EXPECT_EQ(found.worst[1].name, "p1003");
    EXPECT_EQ(found.worst[2].name, "p1004");
    EXPECT_EQ(counts_of(found.without), (std::array<Count, 4>{17, 272, 1, 0}));
    ASSERT_EQ(found.plotted.size(), 17);
    EXPECT_EQ(found.plotted[0].name, "p1000");
  }
}

TEST(WhoFails, PlotsThoseNearestToFailingAndASelectionOfTheRest) {
  std::string text = "model,probe,label,score\n";
  for (std::uint32_t person = 0; person < 1100; ++person) {
    const std::string model = person_name(person) + "/a";
    text += csv_line({model, person_name(person) + "/b", "genuine", spell(2000.5 - person)});
    text += csv_line({model, person_name((person + 1) % 1100) + "/b", "impostor", "0.25"});
  }
  Host host({{"a.csv", text}});
  const WhoFails found = who_fails_at_half(host);
  EXPECT_TRUE(found.worst.empty());
  ASSERT_GT(found.plotted.size(), 200);
  EXPECT_LE(found.plotted.size(), 1000);
  for (std::uint32_t place = 0; place < 200; ++place)
    EXPECT_EQ(found.plotted[place].name, person_name(1099 - place));
  EXPECT_GT(found.plotted.back().mean_genuine, 1995);
}

TEST(Groups, EachHasItsOwnCountsAtTheOneThreshold) {
  Host host({twenty_people()}, with_roles({{Role::kGroup, "region"}}));
  host.find_people();
  const std::vector<Group> groups = groups_at(host.session, 0, 0.5);
  ASSERT_EQ(groups.size(), 2);
  const auto counts = [](const Group& group) {
    return std::array{group.genuine, group.impostor, group.at_threshold.false_accepts,
                      group.at_threshold.false_rejects};
  };
  EXPECT_EQ(groups[0].name, "north");
  EXPECT_EQ(counts(groups[0]), (std::array<Count, 4>{5, 95, 0, 2}));
  EXPECT_EQ(counts(groups[1]), (std::array<Count, 4>{15, 285, 4, 0}));
  // Each group's classes are apart, though at different thresholds.
  EXPECT_EQ(groups[0].eer, 0);
  EXPECT_EQ(groups[1].eer, 0);
  EXPECT_EQ(groups[0].eer_against_all, std::nullopt);
  expect_tally_of(5, groups[0].over_people);
  EXPECT_EQ(counts(groups_at(host.session, 0, 0.8).at(1)), (std::array<Count, 4>{15, 285, 0, 0}));
}

TEST(Groups, OfOneClassAreMeasuredAgainstAllOfTheOther) {
  Host host({{"a.csv",
              "distance,label,device\n0.1,genuine,a\n0.3,genuine,a\n0.2,genuine,b\n0.6,genuine,b\n"
              "0.25,impostor,c\n0.7,impostor,c\n0.8,impostor,d\n0.9,impostor,d\n"}},
            with_roles({{Role::kGroup, "device"}}));
  host.find_people();
  std::vector<double> against_all;
  for (const Group& group : groups_at(host.session, 0, 0.3)) {
    EXPECT_EQ(group.eer, std::nullopt);
    EXPECT_FALSE(group.over_people);
    against_all.push_back(group.eer_against_all.value());
  }
  EXPECT_EQ(against_all, (std::vector{0.25, 0.25, 0.5, 0.0}));
}

Advice advice_for(Host& host, std::vector<double> targets) {
  host.find_people();
  DeployPass pass(host.session, {.far_targets = std::move(targets)});
  host.run(pass);
  return pass.finish().at(0);
}

TEST(Deploy, ClaimsOnlyWhatUnnamedTrialsShow) {
  Scores scores{.genuine = {400.5, 299.5, 298.5, 297.5}};
  for (int score = 1; score <= 300; ++score) scores.impostor.push_back(score + 0.25);
  Host host({labelled_file(scores)});
  // 1% takes 299 trials with no error, and 0.5% takes 598.
  const Advice advice = advice_for(host, {0.01, 0.005, 0.001});
  EXPECT_EQ(advice.at(0).verdict, Verdict::kTrials);
  EXPECT_EQ(advice.at(0), (OperatingPoint{400.5, 0, 3}));
  EXPECT_EQ(advice.at(1).verdict, Verdict::kSample);
  EXPECT_EQ(advice.at(1), (OperatingPoint{299.5, 1, 2}));
  EXPECT_EQ(advice.at(2).verdict, Verdict::kUnmeasurable);
  EXPECT_EQ(advice.at(2).threshold, std::nullopt);
}

TEST(Deploy, ClaimsNoConfidenceForFewPeople) {
  Host host({twenty_people()});
  const Advice advice = advice_for(host, {0.2, 0.011});
  EXPECT_EQ(advice.at(0).verdict, Verdict::kFewPeople);
  EXPECT_EQ(advice.at(0), (OperatingPoint{0.25, 4, 0}));
  // One unseen person's four errors would break the lower target, so it gets the sample's own point.
  EXPECT_EQ(advice.at(1).verdict, Verdict::kFewPeople);
  EXPECT_EQ(advice.at(1), (OperatingPoint{0.25, 4, 0}));
}

}  // namespace
}  // namespace eerlab::testing
