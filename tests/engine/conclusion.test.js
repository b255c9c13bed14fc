import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { onlySystems } from "../../web/engine/sections/evaluate.js";
import { oddsOf, shortestUpTo } from "../../web/engine/base/format.js";
import { analyse, makeLink, openLink } from "../../web/engine/index.js";
import { openLink as openShared } from "../../web/engine/link/link.js";
import { localHost } from "../../web/engine/input/local-host.js";
import { adviceOf, conclusionOf } from "../../web/engine/present/conclusion.js";
import { file, table } from "./support.js";
import { systemsCsv } from "./systems.js";
import { labelledRows, matrixRows, TRIALS } from "./trials.js";

const said = async (files, options) => conclusionOf(await analyse([files].flat(), options), "en");
const simulated = (gaps, trials) =>
  file(
    "a.csv",
    systemsCsv(
      ["a", "b", "c"].slice(0, gaps.length).map((name) => `score ${name}`),
      gaps,
      trials,
    ),
  );
const one = simulated([4], 9000);

test("the advised threshold, typed back, has the cost that is stated and the advice's counts", async () => {
  const report = await analyse([one]);
  const [, threshold, rejects] = /≥ (\S+): .*\((\d+) of 3,000\)/u.exec(conclusionOf(report, "en"));
  const { deploy } = adviceOf(report.systems[0]);
  expect(threshold.length).toBeLessThan(8);
  expect(deploy.falseRejects).toBe(Number(rejects));
  const counts = { falseAccepts: deploy.falseAccepts, falseRejects: deploy.falseRejects };
  expect((await analyse([one], { threshold: Number(threshold) })).systems[0].atThreshold).toMatchObject(
    counts,
  );
  const shared = openShared((await localHost()).core, await makeLink(report, "https://example.org/"));
  expect(shared.position(0, Number(threshold))).toMatchObject({ atThreshold: counts, between: undefined });
});

test("a short threshold keeps the counts of distances, and of an eval set", async () => {
  const distances = (name, shift) =>
    table(name, [
      ["distance", "label"],
      ...TRIALS.map((t) => [(1 - t.score) / 3 + shift, t.genuine ? "genuine" : "impostor"]),
    ]);
  const at = async (threshold) => {
    const [system] = (await analyse([distances("a.csv", 0)], { threshold, eval: [distances("b.csv", 1e-5)] }))
      .systems;
    return [
      system,
      [system, system.eval].map(({ atThreshold }) => [atThreshold.falseAccepts, atThreshold.falseRejects]),
    ];
  };
  const [{ shortThresholds }] = await at();
  expect(shortThresholds.length).toBeGreaterThan(0);
  for (const [exact, short] of shortThresholds) expect((await at(short))[1]).toEqual((await at(exact))[1]);
});

test("the shortest number lies in its gap", () => {
  expect([shortestUpTo(0.62134, 0.6181), shortestUpTo(-0.62134, -0.625), shortestUpTo(0.71, 0.3)]).toEqual([
    0.62, -0.622, 0.71,
  ]);
  const number = fc.double({ noNaN: true });
  fc.assert(
    fc.property(number, number, (a, b) => {
      const short = shortestUpTo(Math.max(a, b), Math.min(a, b));
      return a === b || (short > Math.min(a, b) && short <= Math.max(a, b));
    }),
    { seed: 1 },
  );
});

test("a rate is put as so many in so many", () => {
  expect([1e-6, 0.0611, 0.25, 0.4, 0.5].map(oddsOf)).toEqual([
    [1, 1e6],
    [1, 16],
    [1, 4],
    [2, 5],
    [1, 2],
  ]);
});

test("confidence is claimed only as far as it holds", async () => {
  expect(await said(one)).toMatch(/95% confidence, but only if the trials are independent\.$/u);
  const few = await said(table("a.csv", matrixRows()));
  expect(few).toMatch(/6 people are too few/u);
  expect(few).not.toContain("95%");
  expect(await said(simulated([4], 300), { far: [0.01] })).toMatch(
    /only on this sample; showing it takes at least 299/u,
  );
  expect(await said(simulated([4], 300), { far: [0.001] })).toContain("No threshold is advised");
});

test("of several systems the best leads, and its lead is called clear only if it is", async () => {
  expect(await said(simulated([2, 4, 1]))).toMatch(
    /^score b is the best of the 3 .* score a .* is clear if the trials/u,
  );
  expect(await said(simulated([3, 3.03, 1]))).toMatch(/ is not clear\./u);
  const report = await analyse([simulated([2, 4, 1])]);
  expect(report.systems[0].eerInterval).toBeUndefined();
  expect(conclusionOf({ ...report, leads: undefined }, "en")).toContain("has not been tested");
  expect(conclusionOf(onlySystems(report, [0, 2]), "en")).toMatch(
    /^score a is the best of the 2 .* is clear/u,
  );
});

const relabelled = (genuine, impostor) =>
  table(
    "a.csv",
    labelledRows().map((row) => row.map((cell) => ({ genuine, impostor })[cell] ?? cell)),
  );

test.each([
  ["bonafide", "spoof", "bona fide and spoof"],
  ["target", "nontarget", "target and non-target"],
  ["positive", "negative", "positive and negative"],
  ["1", "0", "genuine and impostor"],
])("the labels %s and %s give the words", async (genuine, impostor, words) => {
  expect(await said(relabelled(genuine, impostor))).toContain(words);
});

test.each([
  ["one system", one],
  ["several", simulated([2, 4, 1])],
  ["people", table("a.csv", matrixRows())],
  ["spoofs", relabelled("bonafide", "spoof")],
])("a link concludes as the file does: %s", async (_name, scores) => {
  const report = await analyse([scores]);
  const routes = [
    await openLink(await makeLink(report, "https://example.org/")),
    await analyse([scores], { intervals: true }),
  ];
  for (const other of routes)
    for (const language of ["en", "zh"])
      expect(conclusionOf(other, language)).toBe(conclusionOf(report, language));
});

test("a link of format 1 has a conclusion, which sharing it again leaves alone", async () => {
  const folder = new URL("../fixtures/results/", import.meta.url);
  const links = readdirSync(folder)
    .map((name) => readFileSync(new URL(name, folder), "utf8").trim())
    .filter((text) => /^\S*#r1\./u.test(text));
  expect(links.length).toBeGreaterThan(0);
  for (const link of links) {
    const report = await openLink(link);
    expect(conclusionOf(report, "en")).toMatch(/EER.*(For a FAR of|No threshold)/u);
    expect(conclusionOf(await openLink(await makeLink(report, "https://example.org/")), "en")).toBe(
      conclusionOf(report, "en"),
    );
  }
});
