#include "analyses/groups.h"
#include "bindings/bindings.h"
#include "metrics/across_groups.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(groups) {
  SessionClass& session = session_class();
  // clang-format off
  Record<Group>("Group").field<&Group::name>("name").field<&Group::genuine>("genuine")
      .field<&Group::impostor>("impostor").field<&Group::eer>("eer").field<&Group::at_threshold>("atThreshold")
      .field<&Group::eer_against_all>("eerAgainstAll").field<&Group::over_people>("overPeople");
  Record<AcrossGroups>("AcrossGroups").field<&AcrossGroups::highest_far>("highestFar")
      .field<&AcrossGroups::highest_frr>("highestFrr").field<&AcrossGroups::far_ratio>("farRatio")
      .field<&AcrossGroups::frr_ratio>("frrRatio").field<&AcrossGroups::apcer>("apcer")
      .field<&AcrossGroups::bpcer>("bpcer").field<&AcrossGroups::acer>("acer").field<&AcrossGroups::mean_eer>("meanEer")
      .field<&AcrossGroups::count>("count");
  // clang-format on
  emscripten::function("acrossGroups",
                       plain([](const std::vector<CountedPoint>& groups, const std::vector<double>& eers) {
                         return across_groups(groups, eers);
                       }));
  session.function("groups", plain([](HostedSession& self, Index system, Threshold threshold) {
                     return groups_at(self, system, threshold);
                   }));
}

}  // namespace eerlab
