#include "analyses/groups.h"
#include "bindings/bindings.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(groups) {
  SessionClass& session = session_class();
  // clang-format off
  Record<Group>("Group").field<&Group::name>("name").field<&Group::genuine>("genuine")
      .field<&Group::impostor>("impostor").field<&Group::eer>("eer").field<&Group::at_threshold>("atThreshold")
      .field<&Group::eer_against_all>("eerAgainstAll").field<&Group::over_people>("overPeople");
  // clang-format on
  session.function("groups", plain([](HostedSession& self, Index system, Threshold threshold) {
                     return groups_at(self, system, threshold);
                   }));
}

}  // namespace eerlab
