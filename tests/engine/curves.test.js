// Curves that come as rates, with no scores.
import { expect, test } from "vitest";
import { describeChoice, describeProblem } from "../../web/engine/base/messages/index.js";
import { analyse, withChoice } from "../../web/engine/index.js";
import { localHost } from "../../web/engine/input/local-host.js";
import { Reading } from "../../web/engine/input/reading.js";
import { describeReading } from "../../web/engine/present/reading.js";
import { zip } from "./containers.js";
import { file, refusal, table } from "./support.js";
import { labelledRows } from "./trials.js";

const host = await localHost();
const POINTS = [
  { far: 0.001, frr: 0.4 },
  { far: 0.01, frr: 0.2 },
  { far: 0.05, frr: 0.1 },
  { far: 0.2, frr: 0.05 },
  { far: 0.5, frr: 0.01 },
];
/** The line from (0.05, 0.1) to (0.2, 0.05) crosses a quarter of the way along. */
const EER = 0.0875;
const percent = (rate) => Number((100 * rate).toFixed(6));
const curve = (head, row, name = "paper.csv") =>
  table(name, [...(head ? [head] : []), ...[2, 0, 4, 1, 3].map((k) => row(POINTS[k], k))]);
const errors = ({ far, frr }) => [far, frr];
const roc = ({ far, frr }) => [far, 1 - frr];
const scores = table("mine.csv", labelledRows());

async function read(files, options = {}) {
  const reading = await Reading.open(host, [files].flat(), options);
  const { session } = reading;
  return { references: session.references(), systems: session.systemNames(), previews: reading.previews() };
}

const close = (points) =>
  points.map(({ far, frr }) => ({ far: expect.closeTo(far, 12), frr: expect.closeTo(frr, 12) }));
const right = (name = "paper") => ({ name, eer: expect.closeTo(EER, 12), points: close(POINTS) });

test.each([
  ["threshold, FAR, FRR", curve(["threshold", "FAR", "FRR"], (point, k) => [9 - k, ...errors(point)])],
  [
    "a threshold that is headed as a score",
    curve(["score", "far", "frr"], (point, k) => [k / 7, ...errors(point)]),
  ],
  ["fpr, tpr", curve(["fpr", "tpr"], roc)],
  ["whole words", curve(["False Positive Rate", "True Positive Rate"], roc)],
  ["miss and false alarm", curve(["false alarm", "miss"], errors)],
  ["P_fa, P_miss", curve(["P_fa", "P_miss"], errors)],
  ["1 - specificity", curve(["1 - Specificity", "Sensitivity"], roc)],
  ["specificity", curve(["specificity", "sensitivity"], ({ far, frr }) => [1 - far, 1 - frr])],
  ["Chinese", curve(["误识率（％）", "拒识率（％）"], (point) => errors(point).map(percent))],
  ["percent in the headings", curve(["FNMR (%)", "FMR (%)"], ({ far, frr }) => [frr, far].map(percent))],
  [
    "percent in the cells",
    curve(["FAR", "FRR"], (point) => errors(point).map((rate) => `${percent(rate)}%`)),
  ],
  ["percent in both", curve(["FAR %", "FRR %"], (point) => errors(point).map((rate) => `${percent(rate)}%`))],
  ["percent by its size", curve(["FAR", "TAR"], (point) => roc(point).map(percent))],
  [
    "counts and TAR beside",
    curve(["fa", "miss", "FAR", "FRR", "TAR"], ({ far, frr }) => [far * 1000, frr * 100, far, frr, 1 - frr]),
  ],
  [
    "along the rows",
    table(
      "paper.csv",
      ["far", "frr"].map((rate) => [rate, ...POINTS.map((point) => point[rate])]),
    ),
  ],
  [
    "JSON",
    file(
      "paper.json",
      JSON.stringify({ fpr: POINTS.map(({ far }) => far), tpr: POINTS.map(({ frr }) => 1 - frr) }),
    ),
  ],
])("a curve is read from %s", async (_, input) => {
  expect(await read(input)).toMatchObject({ references: [right()], systems: [] });
});

test.each([
  [
    "a pair of columns each",
    curve(["ArcFace FAR", "ArcFace FRR", "ours_far", "ours_frr"], (point) => [
      ...errors(point),
      point.far,
      point.frr / 2,
    ]),
  ],
  [
    "one column of FAR",
    curve(["FAR", "TAR (ArcFace)", "TAR (ours)"], (point) => [...roc(point), 1 - point.frr / 2]),
  ],
  [
    "a column of names",
    table("a.csv", [
      ["method", "far", "frr"],
      ...POINTS.flatMap(({ far, frr }) => [
        ["ArcFace", far, frr],
        ["ours", far, frr / 2],
      ]),
    ]),
  ],
])("several curves are read from %s", async (_, input) => {
  expect((await read(input)).references).toMatchObject([right("ArcFace"), { name: "ours", eer: 0.05 }]);
});

test("two lists that are named for their rates are one curve, if they are equally long", async () => {
  const list = (name, rates) =>
    table(
      name,
      rates.map((rate) => [rate]),
    );
  const [fars, tars] = [0, 1].map((axis) => POINTS.map((point) => roc(point)[axis]));
  const files = [list("ours_tpr.txt", tars), scores, list("ours_fpr.txt", fars)];
  expect(await read(files)).toMatchObject({ references: [right("ours")], systems: ["mine"] });
  expect((await refusal(read(files.with(0, list("ours_tpr.txt", tars.slice(1)))))).problem.code).toBe(
    "ratesDiffer",
  );
});

test("a column that is the same in every row names no curve, and a row with no point is counted", async () => {
  const rows = [...POINTS.map(errors), [0.9, ""]].map((row) => ["score >= threshold", ...row]);
  const { references, previews } = await read(table("paper.csv", [["accept_when", "far", "frr"], ...rows]));
  expect(references).toEqual([right()]);
  expect(describeReading(previews[0], "en")).toMatch(/1 row was left out · not used: “accept_when”$/u);
});

test.each([
  [
    curve(["FAR", "ArcFace", "CosFace"], (point) => [...roc(point), 1 - point.frr / 2]),
    "FAR in “FAR”, TAR in “ArcFace”, “CosFace”",
  ],
  [
    table(
      "a.txt",
      POINTS.map((point, k) => [0.9 - k / 10, ...errors(point)]),
    ),
    "FAR in column 2, FRR in column 3",
  ],
])("other columns that run monotonically are offered as curves", async (input, offer) => {
  expect(describeChoice((await refusal(read(input))).problem.choices[0], "en")).toContain(offer);
});

test("a curve takes no part in the trials beside it, nor in their options", async () => {
  const paper = curve(["fpr", "tpr"], roc);
  const both = await read([paper, scores], { score: ["1"] });
  expect(both).toMatchObject({ references: [right()], systems: ["mine"] });
  expect(describeReading(both.previews[0], "en")).toBe(
    "paper.csv · a curve of 5 points, given as rates with no scores · FAR in “fpr”, as fractions · TAR in “tpr”, as fractions",
  );
});

test("scores and labels with rates beside them are no curve", async () => {
  const [head, ...rows] = labelledRows();
  const input = table("a.csv", [
    [...head, "FAR", "FRR"],
    ...rows.map((row, k) => [...row, k / 200, 1 - k / 200]),
  ]);
  expect(await read(input)).toMatchObject({ references: [], systems: ["a"] });
});

test.each([
  [errors, "It is a curve with FAR in column 1, FRR in column 2"],
  [roc, "It is a curve with FAR in column 1, TAR in column 2"],
])("two unheaded columns are offered as a curve", async (row, offer) => {
  for (const others of [[], [scores]]) {
    const files = [...others, curve(undefined, row)];
    const { problem } = await refusal(read(files));
    expect(problem.code).toBe("askCurve");
    expect(describeChoice(problem.choices[0], "en")).toBe(offer);
    expect((await read(files, withChoice({}, problem.choices[0]))).references).toEqual([right()]);
  }
});

test("one column in percent leaves the other's unit to the user", async () => {
  const input = curve(["FAR", "TAR"], ({ far, frr }) => [far, percent(1 - frr)]);
  const { problem } = await refusal(read(input));
  const [asFractions, asPercent] = await Promise.all(
    problem.choices.map((choice) => read(input, withChoice({}, choice))),
  );
  expect(asFractions.references).toEqual([right()]);
  expect(asPercent.references[0]).toMatchObject({
    eer: null,
    points: close(POINTS.map(({ far, frr }) => ({ far: far / 100, frr }))),
  });
});

test.each([
  ["badRate", "far,frr\n0.1,0.5\n0.2,-0.1\n", {}, 3],
  ["badRate", "far,frr\n10,150\n20,5\n", {}, 2],
  ["badRate", "far,frr\n0.1,0.5\n0.2,0.4\n0.3,oops\n0.4,0.1\n", {}, 4],
  ["badRate", "far,frr\n0.1,5\n0.2,0.4\n", { rates: "fraction" }, 2],
  ["curveTurnsBack", "far,frr\n0.1,0.5\n0.2,0.3\n0.3,0.4\n0.4,0.1\n", {}, 4],
  ["isCurve", "0.1,0.5\n0.2,0.3\n0.3,0.4\n", { farColumn: ["1"] }, 0],
  ["unusedOption", "far,frr\n0.1,0.5\n0.2,0.3\n", { group: "far" }, 0],
])("%s names its line", async (code, text, options, line) => {
  const { problem } = await refusal(read(file("a.csv", text), options));
  expect(problem).toMatchObject({ code, file: "a.csv", line });
  expect(describeProblem(problem, "zh")).not.toContain("undefined");
});

test("a curve is no eval set, and a broken one in a zip does not stop its scores", async () => {
  expect((await refusal(analyse([scores], { eval: [curve(["far", "frr"], errors)] }))).problem.code).toBe(
    "isCurve",
  );
  const packed = file(
    "run.zip",
    zip({ "mine.csv": await scores.text(), "roc.csv": "far,frr\n0.1,0.2\n0.3,0.4\n" }),
  );
  expect(await read(packed)).toMatchObject({
    references: [],
    systems: ["mine"],
    previews: [{}, { truth: "unknown" }],
  });
});

test("a long curve is thinned, and keeps its ends and its EER", async () => {
  const all = Array.from({ length: 30_001 }, (_, k) => ({
    far: (k / 30_000) ** 3,
    frr: (1 - k / 30_000) ** 2,
  }));
  const [{ eer, points }] = (await read(table("a.csv", [["far", "frr"], ...all.map(errors)]))).references;
  expect(points.length).toBeGreaterThan(1000);
  expect(points.length).toBeLessThanOrEqual(2000);
  expect([points[0], points.at(-1)]).toEqual([all[0], all.at(-1)]);
  // t³ = (1 - t)² at t = 0.5698402910.
  expect(eer).toBeCloseTo(0.569840291 ** 3, 8);
  expect(host.core.referenceEer(points)).toBe(eer);
});
