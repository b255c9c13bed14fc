// What a program sees: the conclusion, plain arrays, and a slip named.
import { expect, test } from "vitest";
import { analyse, makeLink, openLink } from "../../web/engine/index.js";
import { commandWith } from "./command.js";
import { refusal, sweepOf, systemOf } from "./support.js";
import { lines, naiveSweep, TRIALS } from "./trials.js";

const scores = TRIALS.map(({ score }) => score);
const labels = TRIALS.map(({ genuine }) => Number(genuine));

test.each(["en", "zh"])(
  "the conclusion in %s is the command's, from arrays and from a link",
  async (lang) => {
    const { eerlab } = commandWith({
      "a.csv": lines([["score", "label"], ...scores.map((score, row) => [score, labels[row]])]),
    });
    const { conclusion } = JSON.parse(eerlab("a.csv", "--json", "--lang", lang).stdout);
    const report = await analyse({ scores, labels }, { lang });
    expect(report.conclusion).toBe(conclusion);
    expect((await openLink(await makeLink(report, "https://example.org/"), { lang })).conclusion).toBe(
      conclusion,
    );
  },
);

test.each([
  ["numbers", labels, {}],
  ["a typed array", Uint8Array.from(labels), {}],
  ["booleans", labels.map(Boolean), {}],
  ["known words", labels.map((label) => (label ? "genuine" : "impostor")), {}],
  ["any words", labels.map((label) => (label ? 'a, "b"' : "c")), { positive: ['a, "b"'] }],
])("labels may be %s", async (_kind, given, options) => {
  expect(sweepOf(await systemOf({ scores, labels: given }, options))).toEqual(naiveSweep());
});

test("arrays may be several systems and an eval set, and may lack scores", async () => {
  const both = [
    { scores, labels, name: "old" },
    { scores: scores.with(0, NaN).with(1, null), labels, name: "lab/new.mat" },
  ];
  expect((await analyse(both, { eval: both.toReversed() })).systems).toMatchObject([
    { name: "old", skipped: 0, eval: { skipped: 0 } },
    { name: "lab/new.mat", skipped: 2, eval: { skipped: 2 } },
  ]);
});

test("a threshold ties with the same float32 score", async () => {
  const arrays = { scores: Float32Array.of(0.9, 0.7, 0.2, 0.1), labels: [1, 1, 0, 0] };
  expect((await systemOf(arrays, { threshold: 0.7 })).atThreshold.falseRejects).toBe(0);
});

test.each([
  [{ treshold: 0.5 }, "no option “treshold”. Did you mean “threshold”?"],
  [{ "who-fails": true }, "Did you mean “whoFails”?"],
  [{ colour: "red" }, /no option “colour”\.$/u],
  [{ far: 0.01 }, "“far” must be of the type number[]"],
  [{ threshold: "0.5" }, "“threshold” must be"],
  [{ intervals: "false" }, "“intervals” must be"],
  [{ score: "score" }, "“score” must be of the type string[]"],
  [{ where: "sex=f" }, "“where” must be"],
  [{ dcf: [{ pTarget: 0.01, cMiss: 1, cfa: 1 }] }, "“dcf” must be"],
  [{ eval: ["b.csv"] }, "“eval” must be"],
])("the options %j are refused by name", async (options, words) => {
  expect((await refusal(analyse({ scores, labels }, options))).message).toMatch(words);
});

test.each([
  [[scores, labels], "{scores, labels}"],
  [[["a.csv"]], "a list of files"],
  [[{ scores, labels: labels.slice(1) }], "108 items and “labels” has 107"],
  [[{ scores, label: labels }], "“label” does not belong"],
  [[{ scores: scores.with(3, "0.5"), labels }], "“scores[3]” must be"],
  [[{ scores, labels: labels.with(2, undefined) }], "“labels[2]” must be"],
])("wrong arrays are refused, case %#", async (args, words) => {
  expect((await refusal(analyse(...args))).message).toContain(words);
});
