# From version 22, clang-tidy passes over the standard library's headers, which makes it about four times as fast.
# It stands apart because the toolchain's Emscripten needs Clang 21.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22
  - clang-22
