// A column that names the sets.
import { expect, test } from "vitest";
import { analyse, withChoice } from "../../web/engine/index.js";
import { normalDraws } from "./random.js";
import { refusal, sweepOf, systemOf, table } from "./support.js";

const draw = normalDraws(7);
const SETS = ["set_10", "set_2", "Set_1"];
const ROWS = Array.from({ length: 240 }, (_, k) => {
  const label = Number(k % 4 === 0);
  return { id: `t${k}.wav`, corpus: SETS[k % 3], label, score: draw() + 2 * label, llr: draw() + 3 * label };
});
const csv = (name, keys, rows = ROWS) =>
  table(name, [keys, ...rows.map((row) => keys.map((key) => row[key]))]);
const entries = ({ systems }) => systems.map(({ system, set }) => `${system} ${set}`);
const alone = async (set, rows = ROWS) =>
  sweepOf(
    await systemOf(
      csv(
        "a.csv",
        ["score", "label"],
        rows.filter(({ corpus }) => corpus === set),
      ),
    ),
  );
const BY_CORPUS = { set: ["corpus"] };

test.each([
  ["the table", [csv("a.csv", ["corpus", "score", "label"])]],
  ["the key", [csv("a.csv", ["id", "score"]), csv("key.csv", ["id", "corpus", "label"])]],
  ["the scores beside a key", [csv("a.csv", ["id", "corpus", "score"]), csv("key.csv", ["id", "label"])]],
  [
    "the scores beside a list of labels",
    [csv("a.csv", ["corpus", "score"]), csv("key.csv", ["label"])],
    { key: ["key.csv"] },
  ],
  [
    "both files, whose names start again in each set",
    [
      ["a.csv", "score"],
      ["key.csv", "label"],
    ].map(([name, key]) =>
      csv(
        name,
        ["id", "corpus", key],
        ROWS.map((row, k) => ({ ...row, id: `t${Math.floor(k / 3)}.wav` })),
      ),
    ),
  ],
])("sets named in %s are each read as if alone, in natural order", async (_, files, options = {}) => {
  const report = await analyse(files, { ...BY_CORPUS, ...options });
  expect(entries(report)).toEqual(["a Set_1", "a set_2", "a set_10"]);
  for (const system of report.systems) {
    expect(sweepOf(system)).toEqual(await alone(system.set));
    expect(system.skipped).toBe(0);
  }
});

test("a key may list one trial in two sets", async () => {
  const listed = [
    ...ROWS.map((row) => ({ ...row, corpus: "all" })),
    ...ROWS.filter(({ corpus }) => corpus === "set_2"),
  ];
  const { systems } = await analyse(
    [csv("a.csv", ["id", "score"]), csv("key.csv", ["id", "corpus", "label"], listed)],
    BY_CORPUS,
  );
  expect(systems.map(({ genuine, impostor }) => genuine + impostor)).toEqual([240, 80]);
});

test("each system's sets stand together, and one that it did not score is absent", async () => {
  const wide = ROWS.map((row) => (row.corpus === "set_2" ? { ...row, llr: "" } : row));
  expect(
    entries(await analyse([csv("a.csv", ["corpus", "score", "llr", "label"], wide)], BY_CORPUS)),
  ).toEqual(["score Set_1", "score set_2", "score set_10", "llr Set_1", "llr set_10"]);
  const long = ROWS.flatMap((row) => [
    { ...row, model: "epoch_10" },
    ...(row.corpus === "set_2" ? [{ ...row, model: "epoch_9" }] : []),
  ]);
  expect(
    entries(
      await analyse([csv("a.csv", ["model", "corpus", "score", "label"], long)], {
        ...BY_CORPUS,
        system: ["model"],
      }),
    ),
  ).toEqual(["epoch_9 set_2", "epoch_10 Set_1", "epoch_10 set_2", "epoch_10 set_10"]);
});

test("a system has one direction, though it fails on one set", async () => {
  const rows = ROWS.map((row) => ({
    ...row,
    label: row.label ? "genuine" : "impostor",
    score: row.corpus === "set_2" ? row.score - row.label : -row.llr,
  }));
  const { systems } = await analyse([csv("a.csv", ["corpus", "score", "label"], rows)], BY_CORPUS);
  expect(systems.map(({ higherIsGenuine }) => higherIsGenuine)).toEqual([false, false, false]);
  expect(systems[1].auc).toBeLessThan(0.35);
});

test("train and test rows are first offered as sets", async () => {
  const input = csv(
    "a.csv",
    ["split", "score", "label"],
    ROWS.map((row, k) => ({ ...row, split: ["train", "validation", "test"][k % 3] })),
  );
  const { problem } = await refusal(analyse([input]));
  expect(entries(await analyse([input], withChoice({}, problem.choices[0])))).toEqual([
    "a test",
    "a train",
    "a validation",
  ]);
});

test("a filter on the same column keeps some of the sets", async () => {
  const where = ["set_2", "set_10"].map((value) => ({ column: "corpus", value }));
  expect(
    entries(await analyse([csv("a.csv", ["corpus", "score", "label"])], { ...BY_CORPUS, where })),
  ).toEqual(["a set_2", "a set_10"]);
});

const changed = (change) =>
  csv(
    "a.csv",
    ["corpus", "score", "llr", "label"],
    ROWS.map((row, k) => ({ ...row, ...change(row, k) })),
  );

test.each([
  [/line 7: “corpus” is empty/u, changed((_, k) => k === 5 && { corpus: "" }), {}],
  [/line 7: this row has 5 cells/u, changed((_, k) => k === 5 && { corpus: "new,york" }), {}],
  [/in the set “set_2” is genuine/u, changed(({ corpus }) => corpus === "set_2" && { label: 0 }), {}],
  [/more than 64 sets/u, changed((_, k) => ({ corpus: `s${k}` })), {}],
  [/cannot be fused/u, changed(() => ({})), { fuse: true }],
  [/eval set cannot be added/u, changed(() => ({})), { eval: [changed(() => ({}))] }],
])("sets are refused with %s", async (message, input, options) => {
  expect((await refusal(analyse([input], { ...BY_CORPUS, ...options }))).message).toMatch(message);
});
