# The peers that `npm run bench` measures against.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - numpy
  - pandas
  - polars
  - scikit-learn
  - python-duckdb
