// Tables, keys and matrices to trials: each row is used, counted as left out, or named in a refusal.
#include <gtest/gtest.h>

#include "host.h"

namespace eerlab::testing {
namespace {

using enum LeftOutReason;

TEST(Tables, CountWhatTheyLeaveOutForEachSystem) {
  const Host host({{"a.csv",
                    "face_score,voice_score,label\n0.9,0.8,genuine\nNA,0.7,genuine\n0.2,,impostor\n"
                    "0.1,0.3,impostor\n0.5,0.5,\n0.6,0.6,spoof\n0.85,0.75,genuine\n0.15,0.25,impostor\n"}});
  EXPECT_EQ(host.classes(0), "0.85 0.9 | 0.1 0.15 0.2");
  EXPECT_EQ(host.classes(1), "0.7 0.75 0.8 | 0.25 0.3");
  EXPECT_EQ(host.left_out(kMissingScore, 0), "1 (1 genuine) in a.csv: 3");
  EXPECT_EQ(host.left_out(kMissingScore, 1), "1 (0 genuine) in a.csv: 4");
  EXPECT_EQ(host.left_out(kMissingLabel, 1), "1 (0 genuine) in a.csv: 6");
  EXPECT_EQ(host.left_out(kSpoof, 1), "1 (0 genuine) in a.csv: 7");
}

TEST(Tables, StopAtABadRowUnlessToldToLeaveItOut) {
  const std::string top = "score,label\n0.9,genuine\n0.8,genuine\n0.1,impostor\n";
  const std::string bottom = "0.2,impostor\n0.7,genuine\n0.3,impostor\n";
  const File text{"a.csv", top + "failed,genuine\n" + bottom};
  const File wide{"a.csv", top + "0.5,genuine,7\n" + bottom};
  EXPECT_EQ(Host({text}).refusal(Cause::kNotANumber), "a.csv:5 failed");
  EXPECT_EQ(Host({wide}).refusal(Cause::kRowWidth), "a.csv:5 3 2");

  const Options skipping = for_first_file({.skip_bad_rows = true});
  EXPECT_EQ(Host({text}, skipping).left_out(kBadRow), "1 (1 genuine) in a.csv: 5");
  EXPECT_EQ(Host({wide}, skipping).left_out(kBadRow), "1 (0 genuine) in a.csv: 5");
  EXPECT_EQ(Host({wide}, skipping).classes(), "0.7 0.8 0.9 | 0.1 0.2 0.3");
}

TEST(Tables, ARowStandsForItsCount) {
  const std::string rows = "score,label,count\n0.9,genuine,2\n0.8,genuine,0\n0.1,impostor,3\n";
  const Options counted = with_roles({{Role::kCount, "count"}});
  EXPECT_EQ(Host({{"a.csv", rows}}, counted).classes(), "0.9 0.9 | 0.1 0.1 0.1");
  EXPECT_EQ(Host({{"a.csv", rows + ",genuine,40\n"}}, counted).left_out(kMissingScore),
            "40 (40 genuine) in a.csv: 5");
  EXPECT_EQ(Host({{"a.csv", rows + "0.2,impostor,-1\n"}}, counted).refusal(Cause::kBadCount), "a.csv:5 -1");
  EXPECT_EQ(Host({{"a.csv", rows + "0.2,impostor,2e15\n"}}, counted).refusal(Cause::kTooManyTrials),
            "a.csv:5 1000000000000000");
}

TEST(Tables, AreGenuineWhereTheIdsAgree) {
  const Host host({{"a.csv",
                    "model_subject,probe_subject,score\nann,ann,0.9\nann,bob,0.1\nbob,bob,0.8\nbob,ann,0.2\n"
                    "bob,,0.5\nann,attack,0.6\n"}},
                  with_roles({{Role::kIds, "model_subject"}, {Role::kIds, "probe_subject"}}));
  EXPECT_EQ(host.classes(), "0.8 0.9 | 0.1 0.2");
  EXPECT_EQ(host.left_out(kMissingLabel), "1 (0 genuine) in a.csv: 6");
  EXPECT_EQ(host.left_out(kSpoof), "1 (0 genuine) in a.csv: 7");
}

TEST(Tables, AnAttackColumnOverrulesTheLabel) {
  const Host host({{"a.csv",
                    "score,label,attack\n0.9,genuine,none\n0.1,impostor,-\n0.7,impostor,A07\n"
                    "0.8,genuine,\n0.2,impostor,none\n"}},
                  with_roles({{Role::kAttack, "attack"}}));
  EXPECT_EQ(host.classes(), "0.8 0.9 | 0.1 0.2");
  EXPECT_EQ(host.left_out(kSpoof), "1 (0 genuine) in a.csv: 4");
}

TEST(Tables, AFilterKeepsOnlyItsRows) {
  const Host host(
      {{"a.csv", "score,label,gender\n0.9,genuine,F\n0.1,impostor,f\n0.8,genuine,m\n0.2,impostor,m\n"}},
      with_roles({{Role::kWhere, "gender", "f"}}));
  EXPECT_EQ(host.classes(), "0.9 | 0.1");
}

TEST(Tables, AGapInAClassColumnIsAMissingScoreButItsEndIsNot) {
  const Host host({{"a.csv", "genuine,impostor\n0.9,0.1\n,0.2\n0.8,0.3\n,0.4\n"}});
  EXPECT_EQ(host.classes(), "0.8 0.9 | 0.1 0.2 0.3 0.4");
  EXPECT_EQ(host.left_out(kMissingScore), "1 (1 genuine) in a.csv: 3");
}

File scores_for_key(const std::string& more = "") {
  return {"s.csv", "model,probe,score\nann,u1,0.9\nann,u2,0.1\nbob,u1,0.2\nbob,u2,0.8\n" + more};
}

File key_of_four(const std::string& more = "") {
  return {"key.csv",
          "model,probe,label\nbob,u2,target\nbob,u1,nontarget\nann,u2,nontarget\nann,u1,target\n" + more};
}

TEST(Keys, JoinByNameAndCountRowsWithNoPartner) {
  Host host({scores_for_key("bob,u7,0.5\nann,u1,0.9\n"), key_of_four("ann,u3,target\n")});
  EXPECT_EQ(host.classes(), "0.8 0.9 | 0.1 0.2");
  EXPECT_EQ(host.left_out(kNotInKey), "1 (0 genuine) in s.csv: 6");
  EXPECT_EQ(host.left_out(kRepeat), "1 (0 genuine) in s.csv: 7");
  EXPECT_EQ(host.left_out(kNoScoreForKey), "1 (1 genuine) in key.csv: 6");
  EXPECT_EQ(host.trials(),
            "ann u1 genuine 0.9, ann u2 impostor 0.1, bob u1 impostor 0.2, bob u2 genuine 0.8, "
            "ann u3 genuine nan");
}

TEST(Keys, RefuseTwoLabelsOrTwoScoresForOneTrial) {
  EXPECT_EQ(Host({scores_for_key(), key_of_four("bob,u1,target\n")}).refusal(Cause::kKeyConflict),
            "key.csv:6 bob u1 3");
  EXPECT_EQ(Host({scores_for_key("ann,u1,0.7\n"), key_of_four()}).refusal(Cause::kScoreConflict),
            "s.csv:6 ann u1");
  EXPECT_EQ(Host({scores_for_key("ann,u1,0.7\n"), key_of_four("ann,u1,target\n")}).classes(),
            "0.7 0.8 0.9 | 0.1 0.2");
}

TEST(Keys, JoinOnThreeColumnsAndLendTheirGroups) {
  const File scores{"s.csv",
                    "modelid,segmentid,side,llr\nm1,s1,a,0.9\nm1,s1,b,0.1\nm2,s2,a,0.2\nm2,s2,b,0.8\n"};
  const File key{"key.csv",
                 "modelid,segmentid,side,targettype,gender\nm2,s2,b,target,m\nm2,s2,a,nontarget,m\n"
                 "m1,s1,b,nontarget,f\nm1,s1,a,target,f\n"};
  const FileOptions grouped{.columns = {{Role::kGroup, "gender"}}};
  EXPECT_EQ(Host({scores, key}, {.files = {grouped, grouped}}).trials(),
            "m1 s1 f genuine 0.9, m1 s1 f impostor 0.1, m2 s2 m impostor 0.2, m2 s2 m genuine 0.8");
}

TEST(Keys, JoinBareScoresByPositionOnlyIfTheLengthsAgree) {
  const File scores{"scores.csv", "score\n0.9\n0.1\n0.2\n0.8\n"};
  const std::string labels = "label\ntarget\nnontarget\nnontarget\ntarget\n";
  EXPECT_EQ(Host({scores, {"labels.csv", labels}}).classes(), "0.8 0.9 | 0.1 0.2");
  EXPECT_EQ(Host({scores, {"labels.csv", labels + "target\n"}}).refusal(Cause::kLengthsDiffer),
            "scores.csv:0 4 labels.csv 5");
}

TEST(Keys, WithNoLabelsListTheGenuinePairs) {
  const Host host({scores_for_key(), {"true_pairs.csv", "model,probe\nann,u1\nbob,u2\n"}});
  EXPECT_EQ(host.classes(), "0.8 0.9 | 0.1 0.2");
  EXPECT_TRUE(host.system().unlisted_are_impostors);
}

Options matrix_by_first_part(bool all_pairs) {
  return for_first_file({.name_rule = NameRule{NamePart::kFirst, NamePart::kFirst, all_pairs}});
}

TEST(Matrices, GiveATrialForEachCellAndLeaveOutGapsAndSums) {
  Host host(
      {{"m.csv", ",ann,bob\nann_1,0.9,0.1\nann_2,,0.2\nbob_1,0.3,0.8\nbob_2,0.25,0.7\nmean,0.5,0.45\n"}},
      matrix_by_first_part(false));
  EXPECT_EQ(host.classes(), "0.7 0.8 0.9 | 0.1 0.2 0.25 0.3");
  EXPECT_EQ(host.left_out(kMissingScore), "1 (1 genuine) in m.csv: 3");
  EXPECT_EQ(host.left_out(kSummary), "2 (0 genuine) in m.csv: 6");
  EXPECT_EQ(host.trials(),
            "ann ann_1 genuine 0.9, bob ann_1 impostor 0.1, ann ann_2 genuine nan, bob ann_2 impostor 0.2, "
            "ann bob_1 impostor 0.3, bob bob_1 genuine 0.8, ann bob_2 impostor 0.25, bob bob_2 genuine 0.7");
}

TEST(Matrices, AllAgainstAllCountsEachPairOnceFromEitherTriangle) {
  for (const std::string rows :
       {"ann_1,1,0.9,0.1,0.2\nann_2,0.9,1,0.3,0.4\nbob_1,0.1,0.3,1,0.8\nbob_2,0.2,0.4,0.8,1\n",
        "ann_1,1,0.9,0.1,0.2\nann_2,0,1,0.3,0.4\nbob_1,0,0,1,0.8\nbob_2,0,0,0,1\n",
        "ann_1,1,,,\nann_2,0.9,1,,\nbob_1,0.1,0.3,1,\nbob_2,0.2,0.4,0.8,1\n",
        "bob_2,0.2,0.4,0.8,1\nann_2,0.9,1,0.3,0.4\nann_1,1,0.9,0.1,0.2\nbob_1,0.1,0.3,1,0.8\n"}) {
    EXPECT_EQ(Host({{"m.csv", ",ann_1,ann_2,bob_1,bob_2\n" + rows}}, matrix_by_first_part(true)).classes(),
              "0.8 0.9 | 0.1 0.2 0.3 0.4")
        << rows;
  }
}

TEST(Matrices, StopAtABadCellOrRow) {
  const std::string top = ",ann,bob,cat\nann_1,0.9,0.1,0.15\nbob_1,0.2,0.8,0.25\n";
  const std::string bottom = "cat_1,0.3,0.35,0.7\nann_2,0.95,0.11,0.12\nbob_2,0.21,0.85,0.22\n";
  Options options = matrix_by_first_part(false);
  EXPECT_EQ(Host({{"m.csv", top + "cat_2,0.3,oops,0.7\n" + bottom}}, options).refusal(Cause::kNotANumber),
            "m.csv:4 oops");
  const File cut{"m.csv", top + "cat_2,0.3\n" + bottom};
  EXPECT_EQ(Host({cut}, options).refusal(Cause::kRowWidth), "m.csv:4 2 4");
  options.files[0].skip_bad_rows = true;
  EXPECT_EQ(Host({cut}, options).left_out(kBadRow), "3 (0 genuine) in m.csv: 4");
}

}  // namespace
}  // namespace eerlab::testing
