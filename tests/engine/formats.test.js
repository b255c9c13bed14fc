// The same trials, as each tool writes them. A new format costs one line.
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { analyse } from "../../web/engine/index.js";
import { file, npy, sweepOf, systemOf, table } from "./support.js";
import { labelledRows, lines, matrixRows, naiveSweep, scoresOf, TRIALS } from "./trials.js";
import { workbook } from "./workbook.js";

const rows = (name, row, { head, separator = " ", trials = TRIALS } = {}) =>
  table(name, [...(head ? [head] : []), ...trials.map(row)], separator);
const csv = (head, row) => rows("scores.csv", row, { head, separator: "," });
const key = (row, options) =>
  rows("trials", row, { trials: TRIALS.toSorted((a, b) => a.score - b.score), ...options });
const target = ({ genuine }) => (genuine ? "target" : "nontarget");
const bit = ({ genuine }) => Number(genuine);
const namedScores = rows("scores", (t) => [t.model, t.probe, t.score]);
const wav = (t) => [`id${t.owner}/a/0.wav`, `id${t.person}/b/${t.probe}.wav`];
const transposed = (grid) => grid[0].map((_, column) => grid.map((row) => row[column]));
const [genuine, impostor] = [scoresOf(true), scoresOf(false)];
const allScores = Float64Array.from(TRIALS, ({ score }) => score);

const FORMATS = {
  matrix: table("score.csv", matrixRows()),
  "matrix, turned round": table("score.csv", transposed(matrixRows())),
  "matrix, the person first": table(
    "score.csv",
    matrixRows(
      TRIALS.map((t) => ({ ...t, probe: `s${t.person}-${t.probe.at(-1)}`, model: `s${t.owner}-enrol` })),
    ),
  ),
  "matrix, the sample's number with no separator": table(
    "score.csv",
    matrixRows(
      TRIALS.map((t) => ({
        ...t,
        probe: `${"赵钱孙李周吴"[t.person - 1]}某${t.probe.at(-1)}`,
        model: `${"赵钱孙李周吴"[t.owner - 1]}某`,
      })),
    ),
  ),
  "matrix with each probe's true id": table(
    "score.csv",
    matrixRows().map((row, y) => [...row, y ? Math.ceil(y / 3) : "true_id"]),
  ),
  "matrix in a workbook": file("score.xlsx", workbook({ Scores: matrixRows() })),
  "score and label": table("scores.csv", labelledRows()),
  "label and score, no header": rows("scores.txt", (t) => [bit(t), t.score]),
  "1 and -1": rows("scores.txt", (t) => [t.genuine ? 1 : -1, t.score]),
  "true and false": csv(["is_same", "similarity"], (t) => [t.genuine ? "True" : "False", t.score]),
  "a label that marks impostors": csv(["score", "is_impostor"], (t) => [t.score, 1 - bit(t)]),
  Chinese: csv(["分数", "标签"], (t) => [t.score, t.genuine ? "同一人" : "不同人"]),
  gzip: file("scores.csv.gz", gzipSync(lines(labelledRows()))),
  "two lists": [table("impostor.txt", impostor), table("genuine.txt", genuine)],
  "a column for each class": table("scores.csv", [
    ["genuine", "impostor"],
    ...impostor.map((score, row) => [genuine[row] ?? "", score]),
  ]),
  "lists along rows": table("scores.csv", [
    ["genuine", ...genuine],
    ["impostor", ...impostor],
  ]),
  Kaldi: [namedScores, key((t) => [t.model, t.probe, target(t)])],
  "Kaldi, with a repeat in the key": [
    namedScores,
    key((t) => [t.model, t.probe, target(t)], { trials: [...TRIALS, TRIALS[3]] }),
  ],
  "Kaldi, with utterances that count up": [
    rows("scores", (t, row) => [t.model, 1000 + row, t.score]),
    key((t) => [t.model, 1000 + TRIALS.indexOf(t), target(t)]),
  ],
  VoxSRC: [key((t) => [bit(t), ...wav(t)]), rows("scores", (t) => [t.score, ...wav(t)])],
  "NIST SRE": [
    rows("output.tsv", (t) => [t.model, t.probe, "a", t.score], {
      head: ["modelid", "segmentid", "side", "LLR"],
      separator: "\t",
    }),
    key((t) => [t.model, t.probe, "a", target(t)], {
      head: ["modelid", "segmentid", "side", "targettype"],
      separator: "\t",
    }),
  ],
  "ASVspoof countermeasure": [
    rows("scores", (t) => [`${t.probe}${t.model}`, t.score]),
    key((t) => [
      `LA_${t.owner}`,
      `${t.probe}${t.model}`,
      "-",
      t.genuine ? "-" : "A07",
      t.genuine ? "bonafide" : "spoof",
    ]),
  ],
  "a key of genuine pairs": [
    namedScores,
    key((t) => [t.model, t.probe], { trials: TRIALS.filter((t) => t.genuine) }),
  ],
  WeSpeaker: rows("scores", (t) => [t.model, t.probe, t.score, target(t)]),
  SpeechBrain: rows("scores", (t) => [t.model, t.probe, bit(t), t.score]),
  "bob, 4 columns": rows("scores-dev", (t) => [t.owner, t.person, t.probe, t.score]),
  "bob, 5 columns": rows("scores-dev", (t) => [t.owner, t.model, t.person, t.probe, t.score]),
  "bob, CSV": csv(["probe_subject_id", "probe_key", "bio_ref_subject_id", "score"], (t) => [
    t.person,
    t.probe,
    t.owner,
    t.score,
  ]),
  "ids beside a property that both share": csv(["speaker1", "speaker2", "same_gender", "score"], (t) => [
    t.owner,
    t.person,
    Number(t.owner % 2 === t.person % 2),
    t.score,
  ]),
  "sample numbers that agree by chance": csv(["probe_id", "gallery_id", "is_match", "score"], (t, row) => [
    row % 7,
    row % 5,
    bit(t),
    t.score,
  ]),
  "ids padded on one side": csv(["probe_id", "model_id", "score"], (t) => [
    `0${t.person}`,
    `${t.owner}.0`,
    t.score,
  ]),
  "ids beside a flag that the scores ignore": csv(["a", "b", "score", "glasses"], (t, row) => [
    t.owner,
    t.person,
    t.score,
    Number(row % 5 < 2),
  ]),
  "names that start with # or hold a stray quote": csv(["name", "score", "label"], (t, row) => [
    ["#1", '"a', "b", 'c"'][row % 4],
    t.score,
    bit(t),
  ]),
  "two probabilities": csv(["y_true", "prob_0", "prob_1"], (t) => [
    bit(t),
    (1 - t.score).toFixed(2),
    t.score,
  ]),
  "a key whose names have no folder or extension": [
    rows("scores", (t) => [t.model, `wav/${t.probe}.wav`, t.score]),
    key((t) => [t.model, t.probe, target(t)]),
  ],
  "scores with no names, and a list of pairs": [
    rows("scores", (t) => [t.score]),
    rows("pairs", (t) => [10 + t.owner, 20 + t.person, bit(t)]),
  ],
  "printed lines": rows("log.txt", (t, row) => [
    `12:00:${10 + (row % 50)} pair ${row}: score=${t.score}, predicted=${Number(t.score > 0.5)}, label=${bit(t)}`,
  ]),
  "1 for impostors, as the ids show": csv(["subject1", "subject2", "label", "score"], (t) => [
    t.owner,
    t.person,
    1 - bit(t),
    t.score,
  ]),
  "1 for fakes, as the paths show": csv(["path", "label", "score"], (t, row) => [
    `${t.genuine ? "live" : "fake"}/${row}.jpg`,
    1 - bit(t),
    t.score,
  ]),
  "a label word as a heading": csv(["value", "same"], (t) => [t.score, t.genuine ? "True" : "False"]),
  "paths that hold the person": rows("scores", (t) => [...wav(t), t.score]),
  "lists under their lengths": [
    table("genuine.txt", [18, ...genuine.map((score) => score.toFixed(2))]),
    table("impostor.txt", [90, ...impostor.map((score) => score.toFixed(2))]),
  ],
  pandas: csv(["", "score", "label"], (t, row) => [row, t.score, bit(t)]),
  R: csv(['""', '"score"', '"genuine"'], (t, row) => [`"${row + 1}"`, t.score, t.genuine ? "TRUE" : "FALSE"]),
  "numpy.savetxt": rows("scores.txt", (t) => [t.score.toExponential(18), bit(t).toExponential(18)]),
  "a prediction beside the label": csv(["prediction", "score", "label"], (t) => [
    Number(t.score > 0.5),
    t.score,
    bit(t),
  ]),
  counts: table("counts.csv", [
    ["score", "label", "count"],
    ...new Set(
      TRIALS.map(
        (t) => `${t.score},${bit(t)},${scoresOf(t.genuine).filter((score) => score === t.score).length}`,
      ),
    ),
  ]),
  "two .npy vectors": [
    npy("scores.npy", "<f8", [TRIALS.length], allScores),
    npy("labels.npy", "|u1", [TRIALS.length], Uint8Array.from(TRIALS, bit)),
  ],
};

test.each(Object.entries(FORMATS))("%s", async (_name, files) => {
  const system = await systemOf(files);
  expect(system).toMatchObject({ genuine: 18, impostor: 90, skipped: 0, higherIsGenuine: true });
  expect(sweepOf(system)).toEqual(naiveSweep());
});

describe("matrices", () => {
  test("an empty cell is left out, and a probe with no model is all impostors", async () => {
    const kept = TRIALS.filter((t, index) => t.owner !== 6 && index !== 7);
    const system = await systemOf(table("score.csv", matrixRows(kept)));
    expect(system.skipped).toBe(1);
    expect(sweepOf(system)).toEqual(naiveSweep(kept));
  });

  test("all against all counts each pair once, with no diagonal", async () => {
    const names = ["ann_1", "ann_2", "bob_1", "bob_2", "cy_1", "cy_2"];
    const score = (a, b) => (a === b ? 1 : ((a >> 1 === b >> 1 ? 60 : 10) + a * b) / 100);
    const system = await systemOf(
      table("score.csv", [
        ["", ...names.map((name) => name.replace("_", " "))],
        ...names.map((name, a) => [name, ...names.map((_, b) => score(a, b))]),
      ]),
    );
    expect(system).toMatchObject({ genuine: 3, impostor: 12, eer: 0 });
  });

  test.each([0, ""])("a triangle filled with %j is all against all", async (filler) => {
    const names = ["ann_1", "ann_2", "bob_1", "bob_2", "cy_1", "cy_2"];
    const cell = (a, b) => (a > b ? filler : a === b ? 1 : ((a >> 1 === b >> 1 ? 60 : 10) + a * b) / 100);
    const grid = names.map((name, a) => [name, ...names.map((_, b) => cell(a, b))]);
    expect(
      await systemOf(table("score.csv", [["", ...names.map((name) => name.toUpperCase())], ...grid])),
    ).toMatchObject({
      genuine: 3,
      impostor: 12,
      eer: 0,
    });
  });

  test.each([
    ["max", {}, 18],
    ["fused", { ignore: ["fused"] }, 0],
  ])("an added column “%s” holds no trials", async (name, options, skipped) => {
    const grid = matrixRows().map((row, y) => [...row, y ? Math.max(...row.slice(1)) : name]);
    const system = await systemOf(table("score.csv", grid), options);
    expect(system.skipped).toBe(skipped);
    expect(sweepOf(system)).toEqual(naiveSweep());
  });

  test("a .npy matrix gives the same in either storage order", async () => {
    const grid = [
      [0.9, 0.1, 0.2, 0.35],
      [0.3, 0.4, 0.5, 0.15],
      [0.25, 0.45, 0.8, 0.05],
      [0.11, 0.12, 0.13, 0.7],
    ];
    const trials = grid.flatMap((row, y) => row.map((score, x) => ({ score, genuine: x === y })));
    for (const [cells, fortran] of [
      [grid, false],
      [transposed(grid), true],
    ]) {
      const system = await systemOf(npy("m.npy", "<f8", [4, 4], Float64Array.from(cells.flat()), fortran), {
        nameRule: "diagonal",
      });
      expect(sweepOf(system)).toEqual(naiveSweep(trials));
    }
  });
});

test("rows that match nothing in the key, and the reverse, are counted", async () => {
  const system = await systemOf([
    rows("scores", (t) => [t.model, t.probe, t.score], { trials: TRIALS.slice(2) }),
    key((t) => [t.model, t.probe, target(t)], { trials: TRIALS.slice(0, -3) }),
  ]);
  expect(Object.fromEntries(system.leftOut.map(({ reason, count }) => [reason, count]))).toEqual({
    noScoreForKey: 2,
    notInKey: 3,
  });
  expect(sweepOf(system)).toEqual(naiveSweep(TRIALS.slice(2, -3)));
});

test("spoof rows beside real impostors are left out", async () => {
  const system = await systemOf(
    table("asv.txt", [...TRIALS.map((t) => [target(t), t.score]), ["spoof", 0.9], ["spoof", 0.8]], " "),
  );
  expect(system.leftOut).toMatchObject([{ reason: "spoof", count: 2, lines: [109, 110] }]);
  expect(sweepOf(system)).toEqual(naiveSweep());
});

test("each score column is a system, with a direction of its own", async () => {
  const { systems } = await analyse([
    csv(["label", "cosine", "l2_distance"], (t) => [bit(t), t.score, (2 - t.score).toFixed(2)]),
  ]);
  expect(systems.map(({ name, higherIsGenuine }) => [name, higherIsGenuine])).toEqual([
    ["cosine", true],
    ["l2_distance", false],
  ]);
  expect(systems[1].eer).toBe(systems[0].eer);
});

test("counts may pass 2^32", async () => {
  const system = await systemOf(
    file("counts.csv", "score,label,count\n0.9,1,30\n0.2,1,10\n0.9,0,5000000000\n0.1,0,15000000000\n"),
    { threshold: 0.9 },
  );
  expect(system).toMatchObject({
    impostor: 2e10,
    eer: 0.25,
    atThreshold: { falseAccepts: 5e9, far: 0.25, frr: 0.25 },
  });
});
