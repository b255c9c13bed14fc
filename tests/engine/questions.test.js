// Files with more than one reading: the right one is among the choices, with its counts.
import { expect, test } from "vitest";
import { analyse, withChoice } from "../../web/engine/index.js";
import { describeChoice, describeProblem } from "../../web/engine/base/messages/index.js";
import { normalDraws } from "./random.js";
import { file, refusal, sweepOf, systemOf, table } from "./support.js";
import { matrixRows, naiveSweep, scoresOf, TRIALS } from "./trials.js";

const csv = (head, row, trials = TRIALS, name = "a.csv") =>
  table(name, [...(head ? [head.split(",")] : []), ...trials.map(row)]);
const bit = ({ genuine }) => Number(genuine);
const decided = TRIALS.map((t) => ({ ...t, genuine: t.score >= 0.5 }));
const fingerOf = (number) => [`p${(number + 1) >> 1}`, "LR"[number % 2]];
const grid = [
  [0.9, 0.1, 0.2, 0.35],
  [0.3, 0.4, 0.5, 0.15],
  [0.25, 0.45, 0.8, 0.05],
  [0.11, 0.12, 0.13, 0.7],
];
const bins = [...new Set(TRIALS.map(({ score }) => score))];
const failed = (row) => row % 20 === 3;

test.each([
  ["swapped labels", csv("", (t) => [t.score, 1 - bit(t)]), /“0” is genuine/u, TRIALS],
  [
    "unknown labels",
    csv("score,label", (t) => [t.score, t.genuine ? "red" : "blue"]),
    /“red” is genuine/u,
    TRIALS,
  ],
  [
    "attacks by name",
    csv("score,label", (t, row) => [t.score, t.genuine ? "live" : ["replay", "doll"][row % 2]]),
    /“replay”, “doll”/u,
    TRIALS,
  ],
  [
    "two unnamed lists",
    [table("a.txt", scoresOf(false)), table("b.txt", scoresOf(true))],
    /“b.txt” is genuine/u,
    TRIALS,
  ],
  ["a cut of the score", csv("", (t) => [t.score, bit(t)], decided), /true labels/u, decided],
  [
    "a matrix with no names",
    table("a.csv", grid),
    /diagonal/u,
    grid.flatMap((row, y) => row.map((score, x) => ({ score, genuine: x === y }))),
  ],
  [
    "ids beside a decision",
    csv("id1,id2,score,match", (t) => [t.owner, t.person, t.score, Number(t.score >= 0.5)]),
    /“id1” and “id2” agree/u,
    TRIALS,
  ],
  [
    "subject and finger",
    csv("subject1,finger1,subject2,finger2,score", (t) => [
      ...fingerOf(t.owner),
      ...fingerOf(t.person),
      t.score,
    ]),
    /and “finger1” and “finger2” agree too/u,
    TRIALS,
  ],
  [
    "a weight",
    csv("file,score,label,weight", (t, row) => [t.probe + t.model, t.score, bit(t), 2 + (row % 7)]),
    /not used/u,
    TRIALS,
  ],
  [
    "a histogram",
    table("a.csv", [
      ["score", "genuine", "impostor"],
      ...bins.map((bin) => [
        bin,
        ...[true, false].map((side) => scoresOf(side).filter((score) => score === bin).length),
      ]),
    ]),
    /counts the trials at one score/u,
    TRIALS,
  ],
  [
    "fingers in a matrix",
    table(
      "a.csv",
      matrixRows(
        TRIALS.map((t) => ({
          ...t,
          model: `${fingerOf(t.owner).join("_")}_a`,
          probe: `${fingerOf(t.person).join("_")}_t${t.probe.at(-1)}`,
        })),
      ),
    ),
    /\[p1_R\]_t1 and \[p1_R\]_a/u,
    TRIALS,
  ],
  [
    "a challenge's subsets",
    [
      csv("", (t, row) => [`u${row}`, t.score], TRIALS, "scores"),
      csv(
        "",
        (t, row) => [`u${row}`, t.genuine ? "bonafide" : "spoof", row < 60 ? "eval" : "progress"],
        TRIALS,
        "key",
      ),
    ],
    /“eval”/u,
    TRIALS.slice(0, 60),
  ],
  [
    "a list for each class, with the decision in it",
    [true, false].map((side) =>
      csv(
        "score,match",
        (t) => [t.score, t.score >= 0.5],
        TRIALS.filter((t) => t.genuine === side),
        side ? "genuine.csv" : "impostor.csv",
      ),
    ),
    /“genuine.csv” is genuine/u,
    TRIALS,
  ],
  [
    "a file's own labels, and a key that disagrees",
    [
      csv("id,score,label", (t, row) => [`u${row}`, t.score, bit(t)]),
      csv("id,label", (_, row) => [`u${row}`, row % 2], TRIALS, "labels.txt"),
    ],
    /“labels.txt” is not used/u,
    TRIALS,
  ],
  [
    "named scores, and labels with no names",
    [csv("file,score", (t, row) => [`u${row}.wav`, t.score]), csv("", (t) => [bit(t)], TRIALS, "labels.txt")],
    /labels come from labels.txt/u,
    TRIALS,
  ],
  [
    "a failure value",
    csv("score,label", (t, row) => [failed(row) ? 999 : t.score, bit(t)]),
    /leave/u,
    TRIALS.filter((_, row) => !failed(row)),
  ],
])("%s", async (_name, files, answer, trials) => {
  const { problem } = await refusal(analyse([files].flat()));
  expect(problem.code).toMatch(/^ask/u);
  const choice = problem.choices.find((other) => answer.test(describeChoice(other, "en")));
  const [genuine, impostor] = [true, false].map((side) => scoresOf(side, trials).length);
  expect(describeChoice(choice, "en")).toContain(`: ${genuine} genuine, ${impostor} impostor`);
  expect(describeProblem(problem, "zh") + describeChoice(choice, "zh")).toMatch(/同人 \d+ 次/u);
  expect(sweepOf(await systemOf(files, withChoice({}, choice)))).toEqual(naiveSweep(trials));
});

test("one answer settles every file of the kind", async () => {
  const files = ["a.csv", "b.csv"].map((name) =>
    csv("score,label", (t) => [t.score, t.genuine ? "red" : "blue"], TRIALS, name),
  );
  const { problem } = await refusal(analyse(files));
  const { systems } = await analyse(files, withChoice({}, problem.choices[0]));
  expect(systems.map(sweepOf)).toEqual([naiveSweep(), naiveSweep()]);
});

test("a flag that the scores ignore gives no result, and the question says how poorly it does", async () => {
  const { problem } = await refusal(
    analyse([csv("score,masked", (t, row) => [t.score, Number(row % 5 < 2)])]),
  );
  expect(problem).toMatchObject({ code: "askReading", args: ["weak"] });
});

test("a stray list of labels never replaces a file's own, and can be left out", async () => {
  const files = [
    csv("score,label", (t) => [t.score, bit(t)]),
    csv("", (_, row) => [row % 2], TRIALS, "labels.txt"),
  ];
  const { problem } = await refusal(analyse(files));
  expect(problem).toMatchObject({ code: "noScores", file: "labels.txt" });
  expect(sweepOf(await systemOf(files, withChoice({}, problem.choices[0])))).toEqual(naiveSweep());
});

test("a key's other numbers do not replace the scores", async () => {
  const files = [
    csv("", (t, row) => [`u${row}`, t.score]),
    csv(
      "",
      (t, row) => [`u${row}`, t.genuine ? "bonafide" : "spoof", 2.5 + ((row * 7) % 11)],
      TRIALS,
      "key.txt",
    ),
  ];
  const { systems } = await analyse(files);
  expect(systems.map(sweepOf)).toEqual([naiveSweep()]);
});

test("two readings with other trials are told apart, however small and whole the scores", async () => {
  const rows = [
    [1, 1, 0],
    [4, 1, 0],
    [2, 0, 1],
    [3, 0, 1],
    [0, 0, 0],
    [5, 1, 1],
  ];
  const { problem } = await refusal(analyse([csv("score,label,truth", (row) => row, rows)]));
  expect(problem.choices).toHaveLength(2);
});

test.each([
  ["a filter that one file lacks", { where: { column: "sex", value: "f" } }, "noSuchColumn", "b.csv"],
  ["a group that one file lacks", { group: "sex" }, "noSuchColumn", "b.csv"],
  ["a name rule", { nameRule: "1=1" }, "unusedOption", "a.csv"],
  ["a label that is not there", { positive: ["yes"] }, "unusedOption", "a.csv"],
  ["a sheet", { sheet: ["Data"] }, "unusedOption", "a.csv"],
  ["two separators", { separator: ["comma", "tab"] }, "twoValues", ""],
])("%s is an error", async (_name, options, code, where) => {
  const files = [
    csv("score,label,sex", (t, row) => [t.score, bit(t), "fm"[row % 2]]),
    csv("score,label", (t) => [t.score, bit(t)], TRIALS, "b.csv"),
  ];
  expect((await refusal(analyse(files, options))).problem).toMatchObject({ code, file: where });
});

test("an option that names its file leaves the others alone", async () => {
  const text = (encoding) =>
    Buffer.from(`score,label\n${TRIALS.map((t) => `${t.score},${bit(t)}\n`).join("")}`, encoding);
  const { systems } = await analyse([file("x/a.csv", text("utf16le")), file("y/b.csv", text("utf8"))], {
    encoding: ["a.csv:utf-16le"],
    direction: ["y/b.csv:lower"],
  });
  expect(systems.map(({ genuine, higherIsGenuine }) => [genuine, higherIsGenuine])).toEqual([
    [18, true],
    [18, false],
  ]);
});

test("a column with no part is named, and systems of one name are told apart", async () => {
  const report = await analyse(
    ["x/a.csv", "y/a.csv"].map((name) =>
      csv("score,label,sex", (t, row) => [t.score, bit(t), "fm"[row % 2]], TRIALS, name),
    ),
  );
  expect(report.reading[0].columns.filter(({ isUnused }) => isUnused)).toMatchObject([{ name: "sex" }]);
  expect(report.systems.map(({ name }) => name)).toEqual(["x/a", "y/a"]);
});

test("a label that cuts through the thick of the scores may be the decision, and one across a gap is not", async () => {
  const draw = normalDraws(5);
  const scores = Array.from({ length: 400 }, (_, row) => draw() + (row % 2 ? 1 : -1));
  const cut = (gap) =>
    csv("score,label", (score) => [score + Math.sign(score) * gap, Number(score > 0)], scores);
  expect((await refusal(analyse([cut(0)]))).problem).toMatchObject({
    code: "askReading",
    args: ["decision"],
  });
  expect((await systemOf(cut(1))).eer).toBe(0);
});

test("the same trials under each value of a column are offered as systems, each with its direction", async () => {
  const rows = TRIALS.flatMap((t, pair) => [
    ["cosine", `p${pair}`, bit(t), t.score],
    ["distance", `p${pair}`, bit(t), (2 - t.score).toFixed(2)],
  ]);
  const files = [csv("metric,pair,label,score", (row) => row, rows)];
  const { problem } = await refusal(analyse(files));
  const { systems } = await analyse(files, withChoice({}, problem.choices[0]));
  expect(systems).toMatchObject([
    { name: "cosine", genuine: 18, higherIsGenuine: true },
    { name: "distance", genuine: 18, higherIsGenuine: false, eer: systems[0].eer },
  ]);
});

test("the confidence in a prediction is no score", async () => {
  const row = (t) => [bit(t), Number(t.score >= 0.5), Math.max(t.score, 1 - t.score)];
  expect((await refusal(analyse([csv("label,predicted,confidence", row)]))).problem.code).toBe(
    "isConfidence",
  );
});

test("of equally likely readings, the one that the scores bear out best comes first", async () => {
  const list = (name, genuine, shift) =>
    table(
      name,
      scoresOf(genuine).map((score) => [(score + shift).toFixed(2)]),
    );
  const files = [
    list("a_x.txt", true, 0.15),
    list("a_y.txt", false, 0.15),
    list("b_x.txt", true, 0),
    list("b_y.txt", false, 0),
  ];
  const { problem } = await refusal(analyse(files));
  expect(problem.choices.length).toBeGreaterThan(2);
  expect(problem.choices[0]).toMatchObject({ genuine: 18, impostor: 90 });
});
