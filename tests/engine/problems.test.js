// Input that cannot be read, and questions that the data cannot answer.
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { analyse, withChoice } from "../../web/engine/index.js";
import { describeChoice, describeProblem } from "../../web/engine/messages/index.js";
import { file, npy, refusal, sweepOf, systemOf, table } from "./support.js";
import { labelledRows, lines, matrixRows, naiveSweep, scoresOf, TRIALS } from "./trials.js";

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
  ["isCurve", file("a.csv", "threshold,far,frr\n0.1,0.9,0.01\n0.5,0.1,0.2\n0.9,0.01,0.8\n"), 0],
  ["askHistogram", file("a.csv", "score,genuine,impostor\n0.1,0,50\n0.5,4,20\n0.9,30,2\n"), 0],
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

describe("one of a question's choices settles it", () => {
  const decided = TRIALS.map((t) => ({ ...t, genuine: t.score >= 0.5 }));
  const csv = (head, row, trials = TRIALS, name = "a.csv") =>
    table(name, [head.split(","), ...trials.map(row)]);
  const fingerOf = (number) => `p${(number + 1) >> 1}_${"LR"[number % 2]}`;
  const grid = [
    [0.9, 0.1, 0.2, 0.35],
    [0.3, 0.4, 0.5, 0.15],
    [0.25, 0.45, 0.8, 0.05],
    [0.11, 0.12, 0.13, 0.7],
  ];

  test.each([
    [
      "askDirection",
      table(
        "a.csv",
        TRIALS.map((t) => [t.score, Number(!t.genuine)]),
      ),
      /Genuine is “0”/u,
      TRIALS,
    ],
    [
      "askLabelValues",
      table("a.csv", [["score", "label"], ...TRIALS.map((t) => [t.score, t.genuine ? "red" : "blue"])]),
      /Genuine is “red”/u,
      TRIALS,
    ],
    [
      "askGenuineFile",
      [table("a.txt", scoresOf(false)), table("b.txt", scoresOf(true))],
      /Genuine is “b.txt”/u,
      TRIALS,
    ],
    [
      "askDecision",
      table(
        "a.csv",
        decided.map((t) => [t.score, Number(t.genuine)]),
      ),
      /truth/u,
      decided,
    ],
    [
      "askNoNames",
      table("a.csv", grid),
      /diagonal/u,
      grid.flatMap((row, y) => row.map((score, x) => ({ score, genuine: x === y }))),
    ],
    [
      "askIdsOrLabel",
      csv("id1,id2,score,match", (t) => [t.owner, t.person, t.score, Number(t.score >= 0.5)]),
      /agree/u,
      TRIALS,
    ],
    [
      "askIdsOrLabel",
      csv("a,b,score,glasses", (t, row) => [t.owner, t.person, t.score, Number(row % 5 < 2)]),
      /agree/u,
      TRIALS,
    ],
    [
      "askDecision",
      [true, false].map((genuine) =>
        csv(
          "score,match",
          (t) => [t.score, t.score >= 0.5],
          TRIALS.filter((t) => t.genuine === genuine),
          genuine ? "genuine.csv" : "impostor.csv",
        ),
      ),
      /ignore/u,
      TRIALS,
    ],
    [
      "askCount",
      csv("file,score,label,weight", (t, row) => [
        t.probe + t.model,
        t.score,
        Number(t.genuine),
        2 + (row % 7),
      ]),
      /ignore/u,
      TRIALS,
    ],
    [
      "noLabels",
      table(
        "a.txt",
        TRIALS.map((t) => [`id${t.owner}/0.wav`, `id${t.person}/${t.probe}.wav`, t.score]),
        " ",
      ),
      /first part/u,
      TRIALS,
    ],
    [
      "askNamePart",
      table(
        "a.csv",
        matrixRows(
          TRIALS.map((t) => ({
            ...t,
            model: `${fingerOf(t.owner)}_a`,
            probe: `${fingerOf(t.person)}_t${t.probe.at(-1)}`,
          })),
        ),
      ),
      /less its last part/u,
      TRIALS,
    ],
    [
      "askNamePart",
      table("a.csv", matrixRows(TRIALS.map((t) => (t.probe === "test_1_1" ? { ...t, probe: "1_1_1" } : t)))),
      /row’s part 2/u,
      TRIALS,
    ],
    ["notANumber", withRow(2, ["timeout", "genuine"]), /Leave/u, TRIALS.slice(1)],
  ])("%s", async (code, files, answer, trials) => {
    const { problem } = await refusal(analyse([files].flat()));
    expect(problem.code).toBe(code);
    const choice = problem.choices.find((other) => answer.test(describeChoice(other, "en")));
    expect(sweepOf(await systemOf(files, withChoice({}, choice)))).toEqual(naiveSweep(trials));
  });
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
