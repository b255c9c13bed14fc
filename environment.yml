# The C++ toolchain. `npm start` and `npm test` install it into a per-user cache.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - cmake>=3.28
  - ninja
  - gtest
  - fast_float
  - libboost-headers
  - clang-tools=21
