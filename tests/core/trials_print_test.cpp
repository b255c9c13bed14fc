#include "analyses/trials_print.h"

#include <gtest/gtest.h>

#include "host.h"

namespace eerlab::testing {
namespace {

std::uint64_t print_of(const std::string& rows) {
  Host host({{.name = "a.csv", .bytes = "model,probe,score,label\n" + rows}});
  host.find_people();
  return trials_print(host.session.trials(0), 0);
}

TEST(TrialsPrint, StandsForTheNamesAndClassesAlone) {
  const std::uint64_t print = print_of("a,b,0.9,genuine\nc,a,0.1,impostor\n");
  EXPECT_EQ(print_of("C.wav,A.wav,0.3,impostor\nA.wav,B.wav,0.4,genuine\n"), print);
  EXPECT_EQ(print_of("/x/y/a,/x/y/b,0.9,genuine\n/x/y/c,/x/y/a,0.1,impostor\n"), print);
  EXPECT_NE(print_of("a,b,0.1,impostor\nc,a,0.9,genuine\n"), print);
  EXPECT_NE(print_of("a,b,0.9,genuine\nd,a,0.1,impostor\n"), print);
  // Released links hold it. A separate implementation in Python gave this value.
  EXPECT_EQ(print, 0xdbb3ccdad3fffU);
}

}  // namespace
}  // namespace eerlab::testing
