// Simulated vectors, in each way that they are saved, against a pairing loop written out.
import { expect, test } from "vitest";
import { Analysis } from "../../web/engine/analysis/analysis.js";
import { scoreList } from "../../web/engine/exports/score-list.js";
import { analyse } from "../../web/engine/index.js";
import { localHost } from "../../web/engine/input/local-host.js";
import { normalDraws } from "./random.js";
import { file, npy, refusal, sweepOf, systemOf, table } from "./support.js";
import { naiveSweep } from "./trials.js";

const draw = normalDraws(4);
const samplesOf = (dimensions) =>
  Array.from({ length: 7 }, () => Array.from({ length: dimensions }, draw)).flatMap((centre, person) =>
    [1, 2, 3, 4, 5].map((take) => ({
      person,
      name: `id${person}/${person}${take}.wav`,
      vector: centre.map((value) => value + 1.2 * draw()),
    })),
  );
const SAMPLES = samplesOf(18);
const dot = (a, b) => a.reduce((sum, value, k) => sum + value * b[k], 0);
const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
const trial = (a, b, score = cosine) => ({
  a,
  b,
  genuine: a.person === b.person,
  score: score(a.vector, b.vector),
});
const allPairs = (samples, score) =>
  samples.flatMap((a, index) => samples.slice(index + 1).map((b) => trial(a, b, score)));
const counts = (sweep) => sweep.map(({ falseAccepts, falseRejects }) => [falseAccepts, falseRejects]);
const matrix = (name, rows) =>
  npy(name, "<f8", [rows.length, rows[0].length], Float64Array.from(rows.flat()));
const vectors = (name, samples = SAMPLES) =>
  matrix(
    name,
    samples.map(({ vector }) => vector),
  );
const list = (name, key, samples = SAMPLES) =>
  table(
    name,
    samples.map((sample) => sample[key]),
  );
const kaldi = (samples = SAMPLES) =>
  table(
    "xvector.txt",
    samples.map(({ name, vector }) => [name, "[", ...vector, "]"]),
    " ",
  );
const LISTED = allPairs(SAMPLES).filter((_, index) => index % 3 === 0);
const trials = table(
  "trials",
  LISTED.map(({ a, b, genuine }) => [Number(genuine), a.name, b.name]),
  " ",
);
const [GALLERY, PROBES] = [true, false].map((side) =>
  SAMPLES.filter((_, index) => (index % 5 === 0) === side),
);
const WIDE = samplesOf(300);

test.each([
  ["an array and its people", [vectors("x.npy"), list("y.txt", "person")], allPairs(SAMPLES)],
  ["an array and its names", [vectors("x.npy"), list("names.txt", "name")], allPairs(SAMPLES)],
  [
    "pandas' numbered columns",
    table("a.csv", [
      [...SAMPLES[0].vector.keys(), "label"],
      ...SAMPLES.map(({ person, vector }) => [...vector, person + 40]),
    ]),
    allPairs(SAMPLES),
  ],
  [
    "JSON records",
    file(
      "a.json",
      JSON.stringify(SAMPLES.map(({ person, vector }) => ({ speaker: `s${person}`, embedding: vector }))),
    ),
    allPairs(SAMPLES),
  ],
  [
    "Kaldi's, with utt2spk",
    [
      kaldi(),
      table(
        "utt2spk",
        SAMPLES.toReversed().map(({ name, person }) => [name, `s${person}`]),
        " ",
      ),
    ],
    allPairs(SAMPLES),
  ],
  ["Kaldi's, wider than a table", kaldi(WIDE), allPairs(WIDE)],
  ["a list of trials", [vectors("x.npy"), list("names.txt", "name"), trials], LISTED],
  [
    "a gallery and probes",
    [
      vectors("query.npy", PROBES),
      list("query_ids.txt", "person", PROBES),
      vectors("gallery.npy", GALLERY),
      list("gallery_ids.txt", "person", GALLERY),
    ],
    PROBES.flatMap((a) => GALLERY.map((b) => trial(a, b))),
  ],
])("%s", async (_name, files, expected) => {
  const system = await systemOf(files);
  expect(counts(sweepOf(system))).toEqual(counts(naiveSweep(expected)));
  expect(system.curve[1].threshold).toBeCloseTo(naiveSweep(expected)[1].threshold, 12);
});

test("Euclidean distances are distances", async () => {
  const system = await systemOf([vectors("x.npy"), list("y.txt", "person")], { metric: "euclidean" });
  const nearness = (a, b) => -Math.hypot(...a.map((value, k) => value - b[k]));
  expect(system.higherIsGenuine).toBe(false);
  expect(counts(sweepOf(system))).toEqual(counts(naiveSweep(allPairs(SAMPLES, nearness))));
});

test("a zero vector's pairs are left out, by its line", async () => {
  const samples = SAMPLES.with(9, { ...SAMPLES[9], vector: SAMPLES[9].vector.map(() => 0) });
  const system = await systemOf([vectors("x.npy", samples), list("y.txt", "person")]);
  expect(system.leftOut).toEqual([{ reason: "missingScore", count: 34, file: "x.npy", lines: [10] }]);
});

test("a row of totals is nobody's vector", async () => {
  const samples = [...SAMPLES, { person: "Total", vector: SAMPLES[0].vector }];
  const system = await systemOf([vectors("x.npy", samples), list("y.txt", "person", samples)]);
  expect(system.genuine + system.impostor).toBe(allPairs(SAMPLES).length);
  expect(system.leftOut).toEqual([{ reason: "summary", count: 35, file: "x.npy", lines: [36] }]);
});

test("a square array beside its people holds scores already", async () => {
  const files = [
    matrix(
      "x.npy",
      SAMPLES.map((a) => SAMPLES.map((b) => cosine(a.vector, b.vector))),
    ),
    list("y.txt", "person"),
  ];
  expect(sweepOf(await systemOf(files))).toEqual(naiveSweep(allPairs(SAMPLES)));
});

test("counts that differ, and too many pairs, are refused with the numbers", async () => {
  expect(
    (await refusal(analyse([vectors("x.npy"), list("y.txt", "person", SAMPLES.slice(1))]))).message,
  ).toMatch(/34 names here but 35 vectors/u);
  const many = Array.from({ length: 17_400 }, (_, index) => ({ ...SAMPLES[index % 35], person: index >> 2 }));
  expect((await refusal(analyse([vectors("x.npy", many), list("y.txt", "person", many)]))).message).toMatch(
    /17,400 vectors make 151,371,300 pairs/u,
  );
});

test("the saved scores read back as the same trials", async () => {
  const analysis = await Analysis.open(await localHost(), [kaldi()]);
  const saved = await systemOf(file("scores.csv", ...(await scoreList(analysis.trials, 0))));
  expect(sweepOf(saved)).toEqual(sweepOf(await systemOf(kaldi())));
});
