#include "bindings/bindings.h"

namespace eerlab {

SessionClass& session_class() {
  static SessionClass session = [] {
    SessionClass bound("Session");
    bind_reading(bound);
    bind_figures(bound);
    return bound;
  }();
  return session;
}

}  // namespace eerlab
