// Text, names and the known words.
#include "base/text.h"

#include <gtest/gtest.h>

#include "base/names.h"
#include "base/number.h"
#include "base/vocabulary.h"

namespace eerlab::testing {
namespace {

TEST(Text, IsTrimmedOfWideSpacesAndCutBetweenCharacters) {
  EXPECT_EQ(trimmed("\ufeff \u3000a b\u00a0\t"), "a b");
  EXPECT_EQ(shortened(std::string(160, 'a')), std::string(160, 'a'));
  EXPECT_EQ(shortened(std::string(159, 'a') + "人人"), std::string(159, 'a') + "…");
}

TEST(Text, LosesOnlyAKnownExtension) {
  EXPECT_EQ(without_extension("id1/a.WAV"), "id1/a");
  for (const std::string_view name : {"lan.wu", ".wav", "a.", "a.wav.x", "a.waves", "a.wa v"})
    EXPECT_EQ(without_extension(name), name);
  EXPECT_EQ(without_extension("a.b.h5"), "a.b");
  EXPECT_EQ(without_extension("a.flac"), "a");
  EXPECT_EQ(file_stem("runs\\v1.2.csv.gz"), "v1.2");
}

TEST(Numbers, AreSpeltSoThatTheyReadBack) {
  for (const double number : {0.1, 1.0 / 3, -1e-300, 0x1p60, 42.0})
    EXPECT_EQ(parse_number(spell(number), {}), number);
  EXPECT_EQ(canonical("1.000e+00"), "1");
  EXPECT_EQ(canonical("Target"), "target");
}

TEST(Names, SplitIntoParts) {
  using enum NamePart;
  for (const auto& [part, expected] :
       {std::pair(kWhole, "id07/x-y/take_12.wav"), std::pair(kFolder, "id07/x-y"), std::pair(kOuter, "id07"),
        std::pair(kStem, "id07/x-y/take"), std::pair(kNumber, "07"), std::pair(kLast, "12"),
        std::pair(kFirst, "id07"), std::pair(kThird, "y"), std::pair(kSixth, "")})
    EXPECT_EQ(name_part("id07/x-y/take_12.wav", part), expected);
  EXPECT_EQ(name_part("ann12", kStem), "ann");
  EXPECT_EQ(name_part("/a__b\\ ", kSecond), "b");
  EXPECT_EQ(name_part("/a__b\\ ", kLast), "b");
  EXPECT_EQ(name_part("--", kLast), "");
}

TEST(Names, LoseOnlyTheDifferencesThatAreNamed) {
  EXPECT_EQ(plain_name("x/S-010.jpg", {}), "x/S-010.jpg");
  EXPECT_EQ(plain_name("x/S-010.jpg", {.any_case = true, .any_folder = true}), "s-010.jpg");
  EXPECT_EQ(plain_name("x/S-010.jpg", {.any_padding = true, .any_extension = true}), "x_S_10");
  EXPECT_EQ(plain_name("04.0", {.as_numbers = true}), "4");
}

TEST(Vocabulary, FindsTheOneClassThatANameMentions) {
  const auto meaning = [](std::string_view name) {
    return class_in_name(name).value_or(NamedClass{}).meaning;
  };
  EXPECT_EQ(meaning("isSamePerson"), TrialClass::kGenuine);
  EXPECT_EQ(meaning("not_same"), TrialClass::kImpostor);
  EXPECT_EQ(meaning("不同人分数"), TrialClass::kImpostor);
  EXPECT_EQ(meaning("replay_attacks"), TrialClass::kSpoof);
  EXPECT_EQ(meaning("genuine_vs_impostor"), TrialClass::kOther);
  EXPECT_EQ(meaning("non_spoof"), TrialClass::kOther);
}

TEST(Vocabulary, TellsAttacksFromTheirAbsence) {
  for (const char* value : {"a07", "print", "1", "yes"}) EXPECT_TRUE(marks_attack(value)) << value;
  for (const char* value : {"", "-", "none", "0", "bonafide", "impostor"})
    EXPECT_FALSE(marks_attack(value)) << value;
}

TEST(Vocabulary, TakesMeanForASummaryAndMaxForAPerson) {
  EXPECT_TRUE(names_a_summary("Mean"));
  EXPECT_TRUE(names_a_summary("合计"));
  EXPECT_FALSE(names_a_summary("Max"));
  EXPECT_FALSE(names_a_summary("mean_1"));
}

}  // namespace
}  // namespace eerlab::testing
