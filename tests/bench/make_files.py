"""Writes one seeded, simulated workload: make_files.py NAME FOLDER"""

import sys
from pathlib import Path

import numpy as np
import polars as pl

name, folder = sys.argv[1], Path(sys.argv[2])
random = np.random.default_rng(1)


def scores_for(genuine):
    return random.normal(0.35, 0.1, genuine.shape) + 0.3 * genuine


def table(rows, share=0.01, decimals=6, change=lambda frame: frame):
    with open(folder / "scores.csv", "wb") as file:
        for start in range(0, rows, 10_000_000):
            genuine = random.random(min(rows, 10_000_000)) < share
            frame = change(pl.DataFrame({"score": scores_for(genuine), "label": genuine.astype(np.int8)}))
            frame.write_csv(file, include_header=start == 0, float_precision=decimals)


def matrix(people):
    with open(folder / "scores.csv", "wb") as file:
        for start in range(0, people, 1000):
            rows = np.arange(start, min(people, start + 1000))
            frame = pl.DataFrame(scores_for(rows[:, None] == np.arange(people)), [f"user_{k}" for k in range(people)], orient="row")
            frame.insert_column(0, pl.Series("probe", [f"test_{k}_a" for k in rows]))
            frame.write_csv(file, include_header=start == 0, float_precision=6)


def keyed(trials):
    recordings = 150_000
    names = pl.Series([f"id{10_000 + k // 120}/{k * 2_654_435_761 % 16**11:011x}/{k % 120:05}.wav" for k in range(recordings)])
    first = random.integers(0, recordings, 2 * trials)
    second = np.where(random.random(first.size) < 0.1, first // 120 * 120 + random.integers(0, 120, first.size), random.integers(0, recordings, first.size))
    first, second = np.divmod(random.permutation(np.unique(first * recordings + second))[:trials], recordings)
    genuine = first // 120 == second // 120
    frame = pl.DataFrame({"a": names.gather(first), "b": names.gather(second), "score": scores_for(genuine), "label": np.where(genuine, "target", "nontarget")})
    options = {"separator": " ", "include_header": False, "float_precision": 6}
    frame.select("a", "b", "score").write_csv(folder / "scores", **options)
    frame.select("a", "b", "label").sample(fraction=1, shuffle=True, seed=1).write_csv(folder / "trials", **options)


def with_outlier(frame):
    return frame.with_columns(pl.when(pl.int_range(pl.len()) == 5).then(1e30).otherwise("score").alias("score"))


TEN_MILLION = 10_000_000
CHANGES = {
    "sorted": lambda frame: frame.sort("score"),
    "reversed": lambda frame: frame.sort("score", descending=True),
    "equal": lambda frame: frame.with_columns(score=pl.lit(0.5)),
    "outlier": with_outlier,
}
WORKLOADS = {
    "1M": lambda: table(1_000_000),
    "10M": lambda: table(TEN_MILLION),
    "17-digit": lambda: table(TEN_MILLION, decimals=None),
    "half-genuine": lambda: table(TEN_MILLION, share=0.5),
    "matrix": lambda: matrix(3163),
    "keyed": lambda: keyed(3_500_000),
    "100M": lambda: table(10 * TEN_MILLION),
    "100M-17-digit": lambda: table(10 * TEN_MILLION, decimals=None),
    "100M-matrix": lambda: matrix(10_000),
    **{order: lambda change=change: table(TEN_MILLION, change=change) for order, change in CHANGES.items()},
    **{f"17-digit-{order}": lambda change=change: table(TEN_MILLION, decimals=None, change=change) for order, change in CHANGES.items()},
}
WORKLOADS[name]()
