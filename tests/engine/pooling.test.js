// What counts as one trial, and as one system: `per`, `enrol` and `pool`.
import { describe, expect, test } from "vitest";
import { analyse, withChoice } from "../../web/engine/index.js";
import { describeReading } from "../../web/engine/present/reading.js";
import { zip } from "./containers.js";
import { normalDraws } from "./random.js";
import { file, refusal, sweepOf, systemOf, table } from "./support.js";
import { matrixRows, naiveSweep, TRIALS } from "./trials.js";

const csv = (name, keys, rows) => table(name, [keys, ...rows.map((row) => keys.map((key) => row[key]))]);
const thresholds = ({ curve }) => curve.slice(1).map(({ threshold }) => threshold);

describe("per", () => {
  const FRAMES = [
    ["a", 0.9, "real"],
    ["b", 0.1, "fake"],
    ["a", 0.7, "real"],
    ["c", 0.1, "real"],
    ["b", 0.1, "fake"],
    ["d", 0.25, "fake"],
    ["b", 0.1, "fake"],
    ["d", "", "fake"],
    ["a", "", "real"],
    ["e", "", "real"],
    ["e", "", "real"],
  ].map(([video, score, label]) => ({ video: `${video}.mp4`, score, label }));
  const frames = (rows = FRAMES) => csv("a.csv", ["video", "score", "label"], rows);

  test("rows are averaged, equal means tie, and only a video with no score at all is a failed attempt", async () => {
    const report = await analyse([frames()], { per: ["video"] });
    expect(report.systems[0]).toMatchObject({ genuine: 2, impostor: 2, skipped: 4, missingGenuine: 1 });
    expect(thresholds(report.systems[0])).toEqual([0.8, 0.25, 0.1]);
    expect(describeReading(report.reading[0], "en")).toContain("one trial for each value of “video”");
  });

  test("it is offered where a key's trial has several scores", async () => {
    const videos = [...new Map(FRAMES.map((row) => [row.video, row])).values()];
    const files = [csv("a.csv", ["video", "score"], FRAMES), csv("key.csv", ["video", "label"], videos)];
    const { problem } = await refusal(analyse(files));
    for (const options of [withChoice({}, problem.choices[0]), { per: ["video"] }])
      expect(thresholds(await systemOf(files, options))).toEqual([0.8, 0.25, 0.1]);
  });

  test("rows that disagree on the class name both lines", async () => {
    const { message } = await refusal(
      analyse([frames(FRAMES.with(4, { ...FRAMES[4], label: "real" }))], { per: ["video"] }),
    );
    expect(message).toMatch(/line 6: “b.mp4” has another class on line 3/u);
  });

  test("two systems' rows are not averaged unasked", async () => {
    const rows = ["x", "y"].flatMap((system) => FRAMES.map((row) => ({ ...row, system })));
    const { problem } = await refusal(
      analyse([csv("a.csv", ["system", "video", "score", "label"], rows)], { per: ["video"] }),
    );
    expect(problem.code).toBe("askMixed");
  });
});

describe("enrol", () => {
  const draw = normalDraws(3);
  const DIMENSIONS = Array.from({ length: 8 }, (_, k) => `e${k}`);
  const centres = Array.from({ length: 6 }, () => DIMENSIONS.map(draw));
  const samples = (each) =>
    centres.flatMap((centre, person) =>
      Array.from({ length: each }, (_, take) => [
        `s${person}`,
        ...centre.map((value) => (1 + take) * (value + draw() / 2)),
      ]),
    );
  const [gallery, probes] = [samples(3), samples(2)];
  const vectors = (name, rows) => table(name, [["speaker", ...DIMENSIONS], ...rows]);
  const means = centres.map((_, person) => {
    const own = gallery.filter(([name]) => name === `s${person}`);
    return [
      `s${person}`,
      ...DIMENSIONS.map((_name, k) => own.reduce((sum, row) => sum + row[k + 1], 0) / own.length),
    ];
  });

  test.each(["cosine", "euclidean"])(
    "a person's vectors are averaged as they are, for %s",
    async (metric) => {
      const report = await analyse([vectors("enrol.csv", gallery), vectors("test.csv", probes)], {
        enrol: "mean",
        metric,
      });
      const byHand = await systemOf([vectors("enrol.csv", means), vectors("test.csv", probes)], { metric });
      expect(thresholds(report.systems[0])).toEqual(
        thresholds(byHand).map((score) => expect.closeTo(score, 12)),
      );
      expect(describeReading(report.reading[0], "en")).toContain("averaged into one model for each person");
    },
  );

  test("a list of trials may pair the people with the probes, as Kaldi's does", async () => {
    const named = (name, rows, nameOf) =>
      table(name, [
        ["utt", ...DIMENSIONS],
        ...rows.map(([person, ...rest], row) => [nameOf(person, row), ...rest]),
      ]);
    const tests = named("test.csv", probes, (person, row) => `${person}-t${row}`);
    const listed = probes.flatMap(([person], row) => [
      [person, `${person}-t${row}`, "target"],
      [person === "s0" ? "s1" : "s0", `${person}-t${row}`, "nontarget"],
    ]);
    const list = table("trials.txt", listed);
    const averaged = await systemOf(
      [named("enrol.csv", gallery, (person, row) => `${person}-e${row}`), tests, list],
      {
        enrol: "mean",
      },
    );
    const byHand = await systemOf([named("enrol.csv", means, (person) => person), tests, list]);
    expect(averaged).toMatchObject({ genuine: 12, impostor: 12, skipped: 0 });
    expect(thresholds(averaged)).toEqual(thresholds(byHand).map((score) => expect.closeTo(score, 12)));
  });

  test("it is offered for a training set, asks which set if nothing says, and needs a gallery", async () => {
    const files = [vectors("train.csv", gallery), vectors("test.csv", probes)];
    const { choices } = (await refusal(analyse(files))).problem;
    const offer = choices.find(({ settings }) => settings.some(({ option }) => option === "enrol"));
    expect(await systemOf(files, withChoice({}, offer))).toMatchObject({ genuine: 12, impostor: 60 });
    const unnamed = await refusal(
      analyse([vectors("a.csv", gallery), vectors("b.csv", probes)], { enrol: "mean" }),
    );
    expect(unnamed.problem.choices.map(({ genuine }) => genuine).sort()).toEqual([12, 18]);
    expect((await refusal(analyse([files[0]], { enrol: "mean" }))).problem.code).toBe("unusedOption");
  });
});

describe("pool", () => {
  const ROWS = TRIALS.map((trial) => ({ ...trial, label: trial.genuine ? "target" : "nontarget" }));
  const thirds = (rows) => [rows.slice(0, 10), rows.slice(10, 50), rows.slice(50)];
  const byClass = [true, false].map((genuine) => ROWS.filter((row) => row.genuine === genuine));
  const shards = (keys, parts = thirds(ROWS)) => parts.map((rows, k) => csv(`run_${k}.csv`, keys, rows));
  const [head, ...matrix] = matrixRows();

  test.each([
    ["tables", shards(["score", "label"])],
    ["tables of one class each", shards(["score", "label"], byClass)],
    [
      "one with a separator at the end of each line",
      shards(["score", "label"]).with(0, shards(["score", "label", ""])[0]),
    ],
    ["columns in another order", shards(["score", "label"]).with(1, shards(["label", "score"])[1])],
    [
      "pieces, of which the first has the header",
      thirds([["score", "label"], ...ROWS.map((row) => [row.score, row.label])]).map((rows, k) =>
        table(`run_${k}.csv`, rows),
      ),
    ],
    [
      "scores with one key",
      [...shards(["model", "probe", "score"]), csv("key.csv", ["model", "probe", "label"], ROWS)],
    ],
    ["scores with one list of labels", [...shards(["score"]).reverse(), csv("key.csv", ["label"], ROWS)]],
    [
      "lists of each class",
      byClass.flatMap((rows, side) =>
        thirds(rows)
          .slice(0, side + 2)
          .map((part, k) => csv(`${side ? "impostor" : "genuine"}_${k}.txt`, ["score"], part)),
      ),
    ],
    [
      "rows of a matrix",
      [matrix.slice(0, 9), matrix.slice(9)].map((rows, k) => table(`run_${k}.csv`, [head, ...rows])),
    ],
  ])("%s are one system", async (_, files) => {
    const system = await systemOf(files, { pool: true });
    expect(sweepOf(system)).toEqual(naiveSweep(TRIALS));
    expect(system.skipped).toBe(0);
  });

  test("it is offered where each file has one class, and takes the name that they share", async () => {
    const files = shards(["score", "label"], byClass);
    const report = await analyse(files, withChoice({}, (await refusal(analyse(files))).problem.choices[0]));
    expect(report.systems.map(({ name }) => name)).toEqual(["run"]);
    expect(report.reading.map((own) => describeReading(own, "en"))).toEqual([
      expect.stringContaining("the 2 parts of this table were read as one"),
    ]);
  });

  test("a fault names its own part and line, and parts must have the same columns", async () => {
    const files = shards(["score", "label"], thirds(ROWS.with(12, { score: "oops", label: "target" })));
    expect((await refusal(analyse(files, { pool: true }))).problem).toMatchObject({
      file: "run_1.csv",
      line: 4,
    });
    const mixed = [csv("a.csv", ["score", "label"], ROWS), csv("b.csv", ["model", "score", "label"], ROWS)];
    expect((await refusal(analyse(mixed, { pool: true }))).problem.code).toBe("cannotPool");
  });

  test.each([
    ["csv", (rows) => `score,label\n${rows.map(({ score, label }) => `${score},${label}\n`).join("")}`],
    ["json", (rows) => rows.map(({ score, label }) => `${JSON.stringify({ score, label })}\n`).join("")],
  ])("Spark's %s parts need no option, loose or zipped", async (kind, text) => {
    const parts = [[], ...thirds(ROWS), []].map((rows, k) => [
      `ecapa/part-0000${k}-1b2c-c000.${kind}`,
      text(rows),
    ]);
    const all = [...parts, ["ecapa/_SUCCESS", ""]];
    for (const files of [all.map((part) => file(...part)), [file("out.zip", zip(Object.fromEntries(all)))]]) {
      const system = await systemOf(files);
      expect([system.name, sweepOf(system)]).toEqual(["ecapa", naiveSweep(TRIALS)]);
    }
  });

  test("files that are only called parts stay systems", async () => {
    const files = [1, 2].map((k) => csv(`part-${k}.csv`, ["score", "label"], ROWS));
    expect((await analyse(files)).systems).toHaveLength(2);
  });
});
