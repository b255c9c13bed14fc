#include "bindings/bindings.h"

namespace eerlab {

EMSCRIPTEN_BINDINGS(eerlab) {
  SessionClass session("Session");
  bind_reading(session);
  bind_figures(session);
}

}  // namespace eerlab
