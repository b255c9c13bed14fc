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


def recordings(count, each):
    return pl.Series([f"id{10_000 + k // each}/{k * 2_654_435_761 % 16**11:011x}/{k % each:05}.wav" for k in range(count)])


def named_trials(trials, share):
    """Distinct pairs of the recordings of 1,250 people."""
    count, each = 150_000, 120
    names = recordings(count, each)
    first = random.integers(0, count, 2 * trials)
    second = np.where(random.random(first.size) < share, first // each * each + random.integers(0, each, first.size), random.integers(0, count, first.size))
    first, second = np.divmod(random.permutation(np.unique((first * count + second)[first != second]))[:trials], count)
    genuine = first // each == second // each
    return pl.DataFrame({"a": names.gather(first), "b": names.gather(second), "score": scores_for(genuine), "label": np.where(genuine, "target", "nontarget")})


SPACED = {"separator": " ", "include_header": False, "float_precision": 6}


def keyed(trials):
    frame = named_trials(trials, share=0.1)
    frame.select("a", "b", "score").write_csv(folder / "scores", **SPACED)
    frame.select("a", "b", "label").sample(fraction=1, shuffle=True, seed=1).write_csv(folder / "trials", **SPACED)


def experiment(systems, sets, trials):
    """Every system scores the same trials of each set."""
    for test_set in range(1, sets + 1):
        frame = named_trials(trials, share=0.5)
        genuine = (frame["label"] == "target").to_numpy()
        for system in range(1, systems + 1):
            (folder / f"epoch_{system}").mkdir(exist_ok=True)
            frame.with_columns(score=scores_for(genuine)).write_csv(folder / f"epoch_{system}" / f"test_{test_set}.txt", **SPACED)


def key_at_its_limits():
    """20 million trials among 8 million paths of 33 bytes."""
    count, step = 8_000_000, 2_000_000
    path = lambda k: pl.format("audio/id{}/clips/{}.wav", 100_000 + k // 80, 10**7 + k)
    with open(folder / "scores", "wb") as scores, open(folder / "trials", "wb") as key:
        for start in range(0, 20_000_000, step):
            trial = np.arange(start, start + step)
            first, genuine = trial % count, random.random(step) < 0.1
            away = 1 + trial // count
            second = np.where(genuine, first // 80 * 80 + (first + away) % 80, (first + away * 1_234_567) % count)
            frame = pl.DataFrame({"a": first, "b": second, "score": scores_for(genuine), "genuine": genuine})
            frame = frame.with_columns(a=path(pl.col("a")), b=path(pl.col("b")), label=pl.col("genuine").cast(pl.Int8))
            frame.select("a", "b", "score").write_csv(scores, **SPACED)
            frame.select("a", "b", "label").write_csv(key, **SPACED)


def parquet(rows):
    genuine = random.random(rows) < 0.01
    pl.DataFrame({"score": scores_for(genuine), "label": genuine.astype(np.int64)}).write_parquet(folder / "scores.parquet")


def wide(as_rows):
    """50 probes against five recordings each of 4,000 people."""
    models = "gallery/" + recordings(20_000, 5)
    people = np.arange(50) * 80
    genuine = people[:, None] == np.arange(models.len()) // 5
    scores = scores_for(genuine)
    if as_rows:
        frame = pl.DataFrame({"score": scores.ravel(), "label": genuine.ravel().astype(np.int8)})
    else:
        frame = pl.DataFrame(scores, models.to_list(), orient="row")
        frame.insert_column(0, pl.Series("probe", [f"probes/id{10_000 + k}/{random.integers(16**11):011x}/00009.wav" for k in people]))
    frame.write_csv(folder / "scores.csv", float_precision=6)


def embeddings(samples, dimensions):
    people = np.arange(samples) // 10
    vectors = random.normal(size=(people[-1] + 1, dimensions))[people] + 2.3 * random.normal(size=(samples, dimensions))
    np.save(folder / "embeddings.npy", vectors.astype(np.float32))
    (folder / "labels.txt").write_text("".join(f"id{10_000 + person}\n" for person in people))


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
    "key-limit": key_at_its_limits,
    "named": lambda: named_trials(580_000, share=0.5).write_csv(folder / "scores", **SPACED),
    "folder": lambda: experiment(12, 3, 100_000),
    "parquet": lambda: parquet(TEN_MILLION),
    "wide": lambda: wide(as_rows=False),
    "wide-as-rows": lambda: wide(as_rows=True),
    "embeddings-5k": lambda: embeddings(5000, 512),
    "embeddings": lambda: embeddings(10_000, 512),
    "100M": lambda: table(10 * TEN_MILLION),
    "100M-17-digit": lambda: table(10 * TEN_MILLION, decimals=None),
    "100M-matrix": lambda: matrix(10_000),
    **{order: lambda change=change: table(TEN_MILLION, change=change) for order, change in CHANGES.items()},
    **{f"17-digit-{order}": lambda change=change: table(TEN_MILLION, decimals=None, change=change) for order, change in CHANGES.items()},
}
WORKLOADS[name]()
