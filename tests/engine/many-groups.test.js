// Groups by the thousand and by several columns, the mean of their EERs, and average precision.
import { expect, test } from "vitest";
import { analyse, makeLink, openLink } from "../../web/engine/index.js";
import { blocksOf } from "../../web/engine/present/document.js";
import groups from "../../web/engine/sections/groups.js";
import { normalDraws } from "./random.js";
import { refusal, systemOf, table } from "./support.js";

const BASE = "https://example.org/";
const tablesOf = (report) => blocksOf(groups, report, report.systems[0], "en");

function users(count, each = 6) {
  const draw = normalDraws(count);
  const rows = Array.from({ length: count }, (_, user) => {
    const offset = draw();
    return Array.from({ length: each }, (_trial, k) => [`u${user}`, offset + draw() + 2 * (k % 2), k % 2]);
  });
  return table("a.csv", [["user", "score", "label"], ...rows.flat()]);
}

test("the mean of the users' own EERs stands beside the pooled one, with its reason only when it is lower", async () => {
  const rows = [
    [0, 0],
    [1, 0],
    [2, 0],
    [1.5, 1],
    [3, 1],
    [4, 1],
  ].flatMap((row) => [
    ["a", ...row],
    ["b", ...row],
  ]);
  const alike = await analyse([table("a.csv", [["user", "score", "label"], ...rows])], { group: "user" });
  expect(alike.systems[0].acrossGroups.meanEer).toBeCloseTo(1 / 3, 12);
  expect(tablesOf(alike)[1].notes.join()).not.toContain("the lower");
  const many = await analyse([users(30, 20)], { group: "user" });
  expect(tablesOf(many)[0].notes[0]).toContain("The mean is the lower");
});

test("of many groups, a table and a link hold the worst, and the figures across them all", async () => {
  const report = await analyse([users(1500)], { group: "user" });
  const [{ groups: all, acrossGroups }] = report.systems;
  expect([all.length, acrossGroups.count]).toEqual([1500, 1500]);
  const [, { rows, notes }] = tablesOf(report);
  const worst = all.toSorted((a, b) => b.eer - a.eer).slice(0, 50);
  expect(rows.slice(0, -1).map(([name]) => name)).toEqual(worst.map(({ name }) => name));
  expect(notes).toContain("These are the 50 groups with the highest EER, of 1,500.");
  const opened = await openLink(await makeLink(report, BASE));
  expect(opened.systems[0].groups.length).toBeLessThanOrEqual(52);
  expect(tablesOf(opened)).toEqual(tablesOf(report));
  expect(tablesOf(await openLink(await makeLink(opened, BASE)))).toEqual(tablesOf(report));
});

test("more than 10,000 groups are refused", async () => {
  expect((await refusal(analyse([users(10_001, 2)], { group: "user" }))).problem).toMatchObject({
    code: "tooManyGroups",
    line: 20_002,
  });
});

test("several columns name one group, in one file or in the scores and their key", async () => {
  const rows = Array.from({ length: 48 }, (_, k) => ({
    id: `t${k}.wav`,
    sex: "fm"[k % 2],
    age: ["old", "young"][Math.floor(k / 24)],
    label: Number(k % 3 === 0),
    score: k / 100 + Number(k % 3 === 0) / 3,
  }));
  const csv = (name, keys) => table(name, [keys, ...rows.map((row) => keys.map((key) => row[key]))]);
  for (const files of [
    [csv("a.csv", ["age", "sex", "score", "label"])],
    [csv("a.csv", ["id", "sex", "score"]), csv("key.csv", ["id", "age", "label"])],
    [csv("a.csv", ["id", "sex", "score"]), csv("key.csv", ["id", "sex", "age", "label"])],
  ]) {
    const system = await systemOf(files, { group: ["sex", "age"] });
    expect(system.groups.map(({ name, genuine, impostor }) => [name, genuine, impostor])).toEqual(
      ["f / old", "f / young", "m / old", "m / young"].map((name) => [name, 4, 8]),
    );
  }
});

test("average precision counts ties in, for either class, and travels with the figures for a paper", async () => {
  const report = await analyse([
    table("a.csv", [
      ["score", "label"],
      [0.9, 1],
      [0.7, 0],
      [0.7, 1],
      [0.4, 1],
      [0.2, 0],
    ]),
  ]);
  const right = {
    genuine: expect.closeTo((1 + 2 / 3 + 3 / 4) / 3, 12),
    impostor: expect.closeTo((1 + 2 / 4) / 2, 12),
  };
  expect(report.systems[0].averagePrecision).toEqual(right);
  expect((await openLink(await makeLink(report, BASE, ["paper"]))).systems[0].averagePrecision).toEqual(
    right,
  );
});
