// Input that cannot be read.
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { analyse, withChoice } from "../../web/engine/index.js";
import { describeProblem } from "../../web/engine/base/messages/index.js";
import { file, npy, refusal, sweepOf, systemOf, table } from "./support.js";
import { labelledRows, lines, naiveSweep, TRIALS } from "./trials.js";

const withRow = (line, row) => table("a.csv", labelledRows().with(line - 1, row));
const scores = table(
  "a.csv",
  TRIALS.map((t) => [t.model, t.probe, t.score]),
);
const keyRows = TRIALS.map((t) => [t.model, t.probe, t.genuine ? "target" : "nontarget"]);
const wide = (columns) =>
  table("a.csv", [
    ["label", ...Array.from({ length: columns }, (_, index) => `score${index}`)],
    ...TRIALS.map((t) => [Number(t.genuine), ...Array(columns).fill(t.score)]),
  ]);

test.each([
  ["empty", file("a.csv"), 0],
  ["noRows", file("a.csv", "score,label\n"), 0],
  ["noImpostor", table("a.csv", labelledRows(TRIALS.filter((t) => t.genuine))), 0],
  ["noGenuine", table("a.csv", labelledRows(TRIALS.filter((t) => !t.genuine))), 0],
  [
    "noLabels",
    table(
      "a.csv",
      TRIALS.map((t) => t.score),
    ),
    0,
  ],
  ["isCurve", file("a.csv", "threshold,precision,recall\n0.1,0.9,0.01\n0.5,0.1,0.2\n0.9,0.01,0.8\n"), 0],
  ["notScores", file("a.csv", Buffer.from("89504e470d0a1a0a", "hex")), 0],
  ["notANumber", withRow(40, ["timeout", "genuine"]), 40],
  ["rowWidth", withRow(50, [0, 51, "genuine"]), 50],
  ["unclosedQuote", withRow(9, ['"0.5', "genuine"]), 9],
  ["badCount", file("a.csv", "score,label,count\n0.9,1,3\n0.2,0,-4\n"), 3],
  ["badCount", file("a.csv", "score,label,count\n0.9,1,\n0.2,0,\n"), 2],
  ["badGzip", file("a.csv", gzipSync(lines(labelledRows())).subarray(0, -20)), 0],
  ["npyDamaged", npy("a.csv", "<f8", [100, 2], new Float64Array(10)), 0],
  [
    "keyConflict",
    [
      table(
        "b.csv",
        TRIALS.map((t) => [t.model, t.probe, t.score]),
      ),
      table("a.csv", [...keyRows, keyRows[0].with(2, "nontarget")]),
    ],
    109,
  ],
  [
    "nothingMatchesKey",
    [
      scores,
      table(
        "key",
        keyRows.map((row) => row.with(1, `x${row[1]}`)),
      ),
    ],
    0,
  ],
  ["lineTooLong", file("a.csv", "score,label\n", "7".repeat(33 * 2 ** 20)), 2],
  ["tooManySystems", wide(65), 0],
  ["tooManyTrials", file("a.csv", "score,label,count\n0.9,1,900000000000000\n0.2,0,900000000000000\n"), 3],
])("%s names its file and line, in both languages", async (code, files, line) => {
  const { problem, message } = await refusal(analyse([files].flat()));
  expect(problem).toMatchObject({ code, file: "a.csv", line });
  expect(message).toMatch(line ? `a.csv, line ${line}: ` : "a.csv: ");
  expect(describeProblem(problem, "zh")).toMatch(/a\.csv.*\p{Script=Han}/u);
});

test("rows that cannot be read can be left out", async () => {
  const bad = withRow(2, ["timeout", "genuine"]);
  const { problem } = await refusal(analyse([bad]));
  expect(sweepOf(await systemOf(bad, withChoice({}, problem.choices[0])))).toEqual(
    naiveSweep(TRIALS.slice(1)),
  );
});

test("missing scores are left out, with their lines", async () => {
  const missing = ["", "NaN", "NA", "null", "#DIV/0!"].map((text) => [text, "genuine"]);
  const system = await systemOf(table("a.csv", [...labelledRows(), ...missing]));
  expect(system.leftOut).toEqual([
    { reason: "missingScore", count: 5, file: "a.csv", lines: [110, 111, 112, 113, 114] },
  ]);
  expect(system.atThreshold.frrWithMissing).toBe((system.atThreshold.falseRejects + 5) / 23);
});

test("a first trial with no score is not taken for a header", async () => {
  const system = await systemOf(
    table("a.csv", [["score", "label"], ["", 0], ...TRIALS.map((t) => [t.score, Number(t.genuine)])]),
  );
  expect(system.leftOut).toMatchObject([{ reason: "missingScore", lines: [2] }]);
});
