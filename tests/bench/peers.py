"""Times one peer on one workload, without its imports: peers.py PEER SHAPE FOLDER"""

import json
import resource
import sys
import time
from pathlib import Path

import numpy as np

peer, shape, folder = sys.argv[1], sys.argv[2], Path(sys.argv[3])


def crossing(far, frr):
    """Where the lines between the points cross, given from strict to lenient."""
    k = np.argmax(far >= frr)
    rise, fall = far[k] - far[k - 1], frr[k - 1] - frr[k]
    return far[k - 1] + rise * (frr[k - 1] - far[k - 1]) / (rise + fall)


def matrix_labels(probes, models):
    return (np.array([int(name.split("_")[1]) for name in probes])[:, None] == np.array([int(name.split("_")[-1]) for name in models])).ravel()


def with_pandas():
    if shape == "matrix":
        frame = pd.read_csv(folder / "scores.csv", index_col=0)
        scores, labels = frame.to_numpy().ravel(), matrix_labels(frame.index, frame.columns)
    elif shape == "keyed":
        frame = pd.read_csv(folder / "scores", sep=" ", names=["a", "b", "score"])
        frame = frame.merge(pd.read_csv(folder / "trials", sep=" ", names=["a", "b", "label"]), on=["a", "b"])
        scores, labels = frame["score"], frame["label"] == "target"
    elif shape == "named":
        frame = pd.read_csv(folder / "scores", sep=" ", names=["a", "b", "score", "label"])
        scores, labels = frame["score"], frame["label"] == "target"
    else:
        frame = pd.read_csv(folder / "scores.csv")
        scores, labels = frame["score"], frame["label"]
    far, tar, _ = roc_curve(labels, scores)
    return crossing(far, 1 - tar)


def with_numpy(precision):
    people = np.unique((folder / "labels.txt").read_text().split(), return_inverse=True)[1]
    pairs = ~np.tri(people.size, dtype=bool)
    scores = cosine_similarity(np.load(folder / "embeddings.npy").astype(precision))[pairs]
    far, tar, _ = roc_curve((people[:, None] == people)[pairs], scores)
    return crossing(far, 1 - tar)


def with_polars():
    if shape == "matrix":
        frame = pl.read_csv(folder / "scores.csv")
        scores, labels = frame.drop("probe").to_numpy(order="c").ravel(), matrix_labels(frame["probe"], frame.columns[1:])
    elif shape == "keyed":
        options = {"separator": " ", "has_header": False}
        frame = pl.read_csv(folder / "scores", new_columns=["a", "b", "score"], **options)
        frame = frame.join(pl.read_csv(folder / "trials", new_columns=["a", "b", "label"], **options), on=["a", "b"])
        scores, labels = frame["score"].to_numpy(), (frame["label"] == "target").to_numpy()
    elif shape == "named":
        frame = pl.read_csv(folder / "scores", new_columns=["a", "b", "score", "label"], separator=" ", has_header=False)
        scores, labels = frame["score"].to_numpy(), (frame["label"] == "target").to_numpy()
    else:
        frame = pl.read_parquet(folder / "scores.parquet") if shape == "parquet" else pl.read_csv(folder / "scores.csv")
        scores, labels = frame["score"].to_numpy(), frame["label"].to_numpy() == 1
    genuine, impostor = np.sort(scores[labels]), np.sort(scores[~labels])
    # The ROC bends only at genuine scores, so the points on either side of each are enough.
    thresholds = genuine[np.append(True, genuine[1:] != genuine[:-1])]
    below = lambda side: np.stack([np.searchsorted(side, thresholds, way) for way in ("left", "right")], axis=1).ravel()[::-1] / side.size
    return crossing(np.concatenate([[0], 1 - below(impostor), [1]]), np.concatenate([[1], below(genuine), [0]]))


if peer == "pandas":
    import pandas as pd
    from sklearn.metrics import roc_curve
elif peer in ("float32", "float64"):
    from sklearn.metrics import roc_curve
    from sklearn.metrics.pairwise import cosine_similarity
else:
    import polars as pl

start = time.perf_counter()
eer = {"pandas": with_pandas, "polars": with_polars, "float32": lambda: with_numpy(np.float32), "float64": lambda: with_numpy(np.float64)}[peer]()
milliseconds = 1000 * (time.perf_counter() - start)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps({"ms": milliseconds, "eer": float(eer), "bytes": peak}))
