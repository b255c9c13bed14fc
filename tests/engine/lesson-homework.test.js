import { expect, test } from "vitest";
import { Analysis } from "../../web/engine/analysis/analysis.js";
import { localHost } from "../../web/engine/input/local-host.js";
import {
  answersFor,
  MOST_DIGITS,
  MOST_SEEDS,
  scoresFor,
  seedIn,
  seedsIn,
} from "../../web/page/lesson/homework/assignment.js";
import { systemOf } from "./support.js";

async function keyFor(file) {
  const host = await localHost();
  const analysis = await Analysis.open(host, [file]);
  const answers = answersFor(host.core, analysis);
  analysis.close();
  return answers;
}

const USUAL = { gm: 0.65, gs: 0.1, gn: 200, im: 0.35, is: 0.1, in: 2000 };

test("a seed is any whole number, as it was typed", () => {
  const seeds = ["0", "007", "-5", "202612345678901234567890", "9".repeat(MOST_DIGITS)];
  expect(seeds.map(seedIn)).toEqual(seeds);
  expect(seedIn(" ２０２６ ")).toBe("2026");
  for (const typed of ["", "1.5", "1e3", "s123", "=1", "9".repeat(MOST_DIGITS + 1)])
    expect(seedIn(typed), typed).toBeUndefined();
});

test("every digit of a seed counts, and the file is named for it", async () => {
  const seeds = [0n, 2n ** 31n, 2n ** 32n, 2n ** 53n, 2n ** 64n, 10n ** 30n, -(2n ** 31n)]
    .flatMap((base) => [base - 1n, base, base + 1n])
    .map(String);
  const files = seeds.map((seed) => scoresFor({ ...USUAL, gn: 5, in: 5 }, seed));
  expect(files.map(({ name }) => name)).toEqual(seeds.map((seed) => `score-${seed}.csv`));
  expect(new Set(await Promise.all(files.map((file) => file.text()))).size).toBe(seeds.length);
});

test("a released seed still gives its scores", async () => {
  expect((await systemOf(scoresFor(USUAL, "9"), { threshold: 0.45 })).atThreshold.falseAccepts).toBe(297);
});

test("a list of seeds may be a column or a row, and a fault names its line", () => {
  expect(seedsIn("1\r\n\r\n02\t3, 4；5、６\n")).toEqual({ seeds: ["1", "02", "3", "4", "5", "6"] });
  expect(seedsIn("1\n2\n3 Li")).toEqual({ line: 3, notASeed: "Li" });
  expect(seedsIn("1\n".repeat(MOST_SEEDS + 1))).toEqual({ tooMany: MOST_SEEDS + 1 });
});

test.each([
  ["similarities", USUAL, 1],
  ["distances", { ...USUAL, gm: 0.3, im: 0.6 }, -1],
])("the key for %s is what a student finds by counting", async (_kind, shape, sign) => {
  const file = scoresFor(shape, "20261234567");
  const rows = (await file.text()).trim().split("\n").slice(1);
  const [genuine, impostor] = ["genuine", "impostor"].map((label) =>
    rows.filter((row) => row.endsWith(label)).map((row) => sign * parseFloat(row)),
  );
  const [best] = [...genuine, ...impostor]
    .map((at) => ({
      at,
      accepts: impostor.filter((score) => score >= at).length,
      rejects: genuine.filter((score) => score < at).length,
    }))
    .filter(({ accepts }) => accepts <= 20)
    .sort((a, b) => a.rejects - b.rejects || b.at - a.at);
  const falling = impostor.toSorted((a, b) => b - a);
  const [open, closed] = sign > 0 ? ["above", "at most"] : ["below", "at least"];
  const right = 200 - best.rejects;
  expect(await keyFor(file)).toMatchObject({
    accept_when: sign > 0 ? "score >= threshold" : "score <= threshold",
    q2_threshold: String(sign * best.at),
    // Down to the 21st impostor, who must stay out.
    q2_right_thresholds: `${open} ${sign * falling[20]} and ${closed} ${sign * best.at}`,
    q2_most_false_accepts: falling.filter((score) => score > falling[20]).length,
    q2_false_accepts: best.accepts,
    q2_false_rejects: best.rejects,
    q3_accuracy_before: expect.closeTo((right + 2000 - best.accepts) / 2200, 12),
    q3_accuracy_after: expect.closeTo((right + 10 * (2000 - best.accepts)) / 20_200, 12),
    q3_precision_after: expect.closeTo(right / (right + 10 * best.accepts), 12),
  });
});

test("where an impostor has the top score, any threshold above it is right", async () => {
  const file = new File(["score,label\n0.9,impostor\n0.8,genuine\n0.7,genuine\n0.1,impostor\n"], "score.csv");
  expect(await keyFor(file)).toMatchObject({
    q2_threshold: "reject all",
    q2_right_thresholds: "above 0.9",
    q2_most_false_accepts: 0,
  });
});

test("no setting of the sliders makes the core ask a question", async () => {
  const means = [
    [0, 1],
    [1, 0],
    [0.5, 0.5],
    [0, 0],
    [0.45, 0.5],
  ];
  for (const [gm, im] of means)
    for (const spread of [0.01, 0.3])
      for (const [genuine, impostor] of [
        [5, 5],
        [1000, 5],
        [5, 1000],
      ]) {
        const shape = { gm, gs: spread, gn: genuine, im, is: spread, in: impostor };
        expect(await systemOf(scoresFor(shape, "3"))).toMatchObject({ genuine, impostor, skipped: 0 });
      }
});
