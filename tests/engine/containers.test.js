// The same simulated trials, saved in each container, give the same curve.
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { analyse } from "../../web/engine/index.js";
import { describeReading } from "../../web/engine/present/reading.js";
import { fixture, fixtureBytes, zip } from "./containers.js";
import { file, npy, sweepOf, systemOf } from "./support.js";
import { labelledRows, lines, naiveSweep, scoresOf, TRIALS } from "./trials.js";
import { sheetXml, workbook } from "./workbook.js";

const json = (value) => file("scores.json", JSON.stringify(value));
const scores = TRIALS.map(({ score }) => score);
const labels = TRIALS.map(({ genuine }) => Number(genuine));
const records = TRIALS.map(({ score, genuine }) => ({ score, label: genuine }));
const utf32 = (word) => Array.from(word.padEnd(2, "\0"), (letter) => letter.codePointAt(0));

const SAVED = {
  ...Object.fromEntries(
    [
      ...["snappy", "gzip", "zstd", "matrix"].map((name) => `${name}.parquet`),
      ...["columns", "struct", "records", "cells", "matrix"].map((name) => `${name}.mat`),
      ...["columns.npz", "classes.npz", "structured.npy", "merged.xlsx"],
    ].map((name) => [name, fixture(name)]),
  ),
  "JSON records": json({ model: "m", results: records }),
  "JSON columns beside a curve": json({ scores, labels, roc: { fpr: [0, 0.1, 1], tpr: [0, 0.8, 1] } }),
  "JSON classes": json({ genuine: scoresOf(true), impostor: scoresOf(false) }),
  "JSON Lines in gzip": file(
    "scores.jsonl.gz",
    gzipSync(lines(records.map((record) => JSON.stringify(record)))),
  ),
  "Python lists": file("lists.txt", `y_true = [${labels.join(", ")}]\ny_score = [${scores.join(", ")}]\n`),
  "labels as NumPy strings": [
    npy("scores.npy", "<f8", [scores.length], Float64Array.from(scores)),
    npy(
      "labels.npy",
      "<U2",
      [scores.length],
      Uint32Array.from(labels.flatMap((label) => utf32(label ? "是" : "否"))),
    ),
  ],
  "a zipped folder": file(
    "run.zip",
    zip({ "run/scores.parquet": fixtureBytes("zstd.parquet"), "run/log.txt": "done\n" }),
  ),
  "a sheet beside a hidden one": file(
    "book.xlsx",
    workbook({ Old: labelledRows(TRIALS.slice(9)), Scores: labelledRows() }, ["Old"]),
  ),
  "Octave's text": file(
    "scores.mat",
    ...Object.entries({ genuine: scoresOf(true), impostor: scoresOf(false) }).map(
      ([name, list]) =>
        `# name: ${name}\n# type: matrix\n# rows: ${list.length}\n# columns: 1\n${lines(list)}\n\n`,
    ),
  ),
  "a sheet beside notes": file("book.xlsx", workbook({ Notes: [["run 2"]], Scores: labelledRows() })),
};

test.each(Object.keys(SAVED))("%s", async (name) => {
  expect(sweepOf(await systemOf(SAVED[name]))).toEqual(naiveSweep());
});

test("a workbook of 6,000 rows is read whole", async () => {
  const rows = labelledRows(Array(56).fill(TRIALS).flat());
  expect(await systemOf(file("long.xlsx", workbook({ Scores: rows })))).toMatchObject({
    genuine: 56 * 18,
    impostor: 56 * 90,
  });
});

const impostors = scoresOf(false);
const padded = impostors.map((impostor, row) => ({ genuine: scoresOf(true)[row] ?? null, impostor }));

test.each([fixture("padded.parquet"), json(padded)])(
  "the nulls that pad $name are no failed attempts",
  async (input) => {
    const system = await systemOf(input);
    expect(system.skipped).toBe(0);
    expect(sweepOf(system)).toEqual(naiveSweep());
  },
);

test("rows that a filter hides are read, and the reading says so", async () => {
  const sheet = sheetXml(labelledRows()).replaceAll(/<row r="[234]"/gu, '$& hidden="1"');
  const { systems, reading } = await analyse([file("book.xlsx", workbook({ Scores: sheet }))]);
  expect(sweepOf(systems[0])).toEqual(naiveSweep());
  expect(describeReading(reading[0], "en")).toContain("3 hidden or filtered rows were read");
  expect(describeReading(reading[0], "zh")).toContain("3 行");
});
