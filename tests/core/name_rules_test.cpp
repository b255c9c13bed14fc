// Which parts of two lists of names can stand for the same people.
#include "infer/name_rules.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace eerlab::testing {
namespace {

TEST(NameRules, TakeNoFolderOfEveryPathForAPerson) {
  const std::vector<std::string> models{"alpha_cosine", "beta_cosine", "beta_euclidean"};
  const std::vector<std::string> one_root{"beta/data/faces/img1.jpg", "beta/data/faces/img2.jpg"};
  const std::vector<std::string> two_roots{"alpha/data/faces/img1.jpg", "beta/data/faces/img2.jpg"};
  EXPECT_TRUE(fitting_rules(one_root, models).empty());
  EXPECT_FALSE(fitting_rules(two_roots, models).empty());
}

}  // namespace
}  // namespace eerlab::testing
