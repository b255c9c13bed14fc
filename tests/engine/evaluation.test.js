import { describe, expect, test } from "vitest";
import { analyse } from "../../web/engine/index.js";
import { normalDraws } from "./random.js";
import { file, systemOf, table } from "./support.js";
import { labelledRows, matrixRows, naiveSweep, TRIALS } from "./trials.js";

test("the figures of a small tied file, worked by hand", async () => {
  // The points, as (false accepts, false rejects): (0, 4) (0, 3) (2, 1) (3, 1) (3, 0) (4, 0).
  const system = await systemOf(file("a.csv", "score,label\n9,1\n5,1\n5,1\n2,1\n5,0\n5,0\n3,0\n1,0\n"), {
    far: [0.25],
  });
  expect(system).toMatchObject({
    eer: 0.375,
    auc: 11 / 16,
    eerPoint: { threshold: 5, falseAccepts: 2, falseRejects: 1, rough: true },
    atFar: [{ threshold: 9, tar: 0.25, tarInterpolated: 0.5, safe: null, impostorsNeeded: 11 }],
    atThreshold: { precision: 0.6, accuracy: 0.625, falseDiscoveryRate: 0.4, falseOmissionRate: 1 / 3 },
    eerConventions: { nearestMean: 0.375, nearestMax: 0.5, grid: null },
  });
  expect(system.minDcf[0].value).toBeCloseTo(0.75, 12);
});

test("ranks count the impostors at or above the probe's genuine score", async () => {
  const ranks = TRIALS.filter((t) => t.genuine).map(
    (own) => TRIALS.filter((t) => t.probe === own.probe && t.score >= own.score).length,
  );
  const { cmc } = await systemOf(table("score.csv", matrixRows()));
  expect(cmc[0]).toBeLessThan(1);
  expect(cmc).toEqual(cmc.map((_, rank) => ranks.filter((found) => found <= rank + 1).length / ranks.length));
});

describe("groups, filters and an eval set", () => {
  const deviceOf = ({ person }) => (person % 2 ? "phone" : "laptop");
  const scores = table("a.csv", [
    ["score", "label", "device"],
    ...TRIALS.map((t) => [t.score, Number(t.genuine), deviceOf(t)]),
  ]);
  const on = (device) => TRIALS.filter((t) => deviceOf(t) === device);
  const errorsAtHalf = (trials) => ({
    ...naiveSweep(trials).findLast(({ threshold }) => (threshold ?? 1) >= 0.5),
    threshold: 0.5,
  });

  test("every group is judged at the one threshold", async () => {
    const { groups } = await systemOf(scores, { group: "device", threshold: 0.5 });
    expect(groups).toMatchObject(
      ["laptop", "phone"].map((name) => ({
        name,
        genuine: 9,
        impostor: 45,
        atThreshold: errorsAtHalf(on(name)),
      })),
    );
  });

  test("groups are in order of their numbers", async () => {
    const names = ["-1", "2", "2.25", "2.5", "10", "A2", "A10"];
    const rows = TRIALS.map((t, row) => [t.score, Number(t.genuine), names.at(-1 - (row % 7))]);
    const { groups } = await systemOf(table("a.csv", [["score", "label", "site"], ...rows]), {
      group: "site",
    });
    expect(groups.map(({ name }) => name)).toEqual(names);
  });

  test("a filter gives what the filtered file would", async () => {
    const filtered = await systemOf(scores, { where: { column: "device", value: "phone" } });
    expect(filtered.curve).toEqual((await systemOf(table("a.csv", labelledRows(on("phone"))))).curve);
  });

  test("the eval set keeps the first set's threshold and direction", async () => {
    const reversed = TRIALS.map((t) => ({ ...t, genuine: !t.genuine }));
    const system = await systemOf(table("dev.csv", labelledRows()), {
      threshold: 0.5,
      direction: ["eval.csv:higher"],
      eval: [table("eval.csv", labelledRows(reversed))],
    });
    expect(system.eval.atThreshold).toMatchObject(errorsAtHalf(reversed));
    expect(system.eval.atThreshold.hter).toBeCloseTo(1 - system.atThreshold.hter, 12);
  });
});

describe("resampling", () => {
  const draw = normalDraws(3);
  const effects = Array.from({ length: 30 }, () => draw());
  const trials = effects.flatMap((effect, person) =>
    Array.from({ length: 200 }, (_, trial) => {
      const genuine = trial % 4 === 0;
      const owner = genuine ? person : (person + 1 + (trial % 29)) % 30;
      const score = (genuine ? 2.5 + effect : effect) + 0.5 * draw();
      return [
        `id${owner}/a.wav`,
        `id${person}/${trial}.wav`,
        Number(genuine),
        score.toFixed(4),
        (score + 0.3 * draw()).toFixed(4),
        (score + 2 * draw()).toFixed(4),
      ];
    }),
  );
  const head = ["enrol", "test", "label", "score_a", "score_b", "score_c"];
  const part = (from, to) =>
    table(
      "a.csv",
      [head, ...trials].map((row) => row.slice(from, to)),
    );
  const width = ({ eerInterval: [low, high] }) => high - low;

  test("people are resampled where trials name them, which widens the interval", async () => {
    const [named, unnamed] = [
      await systemOf(part(0, 4), { intervals: true }),
      await systemOf(part(2, 4), { intervals: true }),
    ];
    expect([named.intervals.people, unnamed.intervals.people]).toEqual([30, 0]);
    expect(width(named)).toBeGreaterThan(3 * width(unnamed));
    expect(await systemOf(part(0, 4), { intervals: true })).toEqual(named);

    expect([named.intervals.fewPeople, unnamed.intervals.fewPeople]).toEqual([true, false]);
  });

  test("a sample with no errors does not claim that there can be none", async () => {
    const separated = TRIALS.map((t) => ({ ...t, score: t.score + Number(t.genuine) }));
    const { eerInterval } = await systemOf(table("a.csv", labelledRows(separated)), { intervals: true });
    expect(eerInterval).toEqual([0, expect.closeTo(1 - 0.025 ** (1 / 18), 9)]);
  });

  test("a paired difference is narrower than either system's own interval", async () => {
    const { systems, differences } = await analyse([part(0, 6)], { intervals: true });
    expect(width(differences[0])).toBeLessThan(width(systems[0]) / 2);
    expect(differences[1]).toMatchObject({ first: 0, second: 2, eer: systems[2].eer - systems[0].eer });
    expect(differences[1].eerInterval[0]).toBeGreaterThan(0);
  });
});
