import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { onlySystems } from "../../web/engine/sections/evaluate.js";
import { oddsOf, shortestUpTo } from "../../web/engine/base/format.js";
import { writeDocument } from "../../web/engine/exports/document.js";
import { markdown } from "../../web/engine/exports/markdown.js";
import { analyse, makeLink, openLink } from "../../web/engine/index.js";
import { EVERY_TICK, openLink as openShared } from "../../web/engine/link/link.js";
import { localHost } from "../../web/engine/input/local-host.js";
import { conclusionOf, leadingAdvice } from "../../web/engine/present/conclusion.js";
import { normalDraws } from "./random.js";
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
  const [, threshold, frr] = /For a FAR .* ≥ (\S+), .* turns away (\S+)/u.exec(conclusionOf(report, "en"));
  const { deploy } = leadingAdvice(report, report.systems[0]);
  expect(threshold.length).toBeLessThan(8);
  expect(frr).toBe(`${(deploy.falseRejects / 30).toFixed(2)}%`);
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

/** Each model meets its own person once, and then `attackerOf` gives the probes of its impostor trials. */
function named(people, rivals, attackerOf = (model, turn) => (model + 1 + turn) % people) {
  const draw = normalDraws(5);
  const rows = Array.from({ length: people }, (_, model) => [
    [`u${model}`, `u${model}`, 4 + draw()],
    ...Array.from({ length: rivals }, (__, turn) => [`u${attackerOf(model, turn)}`, `u${model}`, draw()]),
  ]);
  return table("a.csv", [["probe_id", "model_id", "score"], ...rows.flat()]);
}

/** Simulated trials, with `extra` rows after them. Impostor scores are raised by `shift`. */
function labelled(name, { shift = 0, extra = [] } = {}) {
  const draw = normalDraws(9);
  const rows = Array.from({ length: 3000 }, (_, row) =>
    row % 3 === 0 ? [3 + draw(), "target", "fm"[row % 2]] : [shift + draw(), "nontarget", "fm"[row % 2]],
  );
  return table(name, [["score", "label", "sex"], ...rows, ...extra]);
}

const frames = (() => {
  const draw = normalDraws(2);
  const rows = Array.from({ length: 60 }, (_, video) => {
    const level = 2 * (video % 2) + draw();
    return Array.from({ length: 32 }, () => [
      `vid${video}`,
      level + draw() / 10,
      video % 2 ? "live" : "spoof",
    ]);
  });
  return table("a.csv", [["video", "score", "label"], ...rows.flat()]);
})();

const sentencesIn = (text) => text.split(/\.(?: |$)/u).filter(Boolean).length;
const ONE_PERCENT = { far: [0.01] };
const repeated = (row, times) => Array.from({ length: times }, () => row);

test.each([
  ["independent trials", one, {}, /with a margin \(95% confidence, if the trials are independent\)/u],
  [
    "many people",
    named(150, 60),
    ONE_PERCENT,
    /^For a FAR of 1%.*95% confidence for others like the 150 people/u,
  ],
])("95% is claimed for %s", async (_name, scores, options, words) => {
  expect(await said(scores, options)).toMatch(words);
});

test.each([
  [
    "six people",
    table("a.csv", matrixRows()),
    {},
    /^The EER [^;]*\. With only 6 people, take this as a rough figure\.$/u,
  ],
  [
    "few trials",
    simulated([4], 300),
    ONE_PERCENT,
    /just meets it on this data.*test at least 299 impostor trials/u,
  ],
  ["too few trials", simulated([4], 300), { far: [0.001] }, /no threshold is advised; test at least 2,995/u],
  ["one attacker", named(150, 60, () => 999), ONE_PERCENT, /One person is in over a fifth/u],
  [
    "a FAR rarer than a person",
    named(150, 140),
    { far: [0.002] },
    /150 people; .* test at least 500 people/u,
  ],
  ["the frames of videos", frames, { far: [0.1] }, /only 60 distinct samples/u],
  [
    "an eval set that misses the target",
    labelled("dev.csv"),
    { ...ONE_PERCENT, eval: [labelled("field.csv", { shift: 1.5 })] },
    /misses the target on the eval set, with a FAR of \d\d\.\d\d%, so nothing is promised/u,
  ],
])("nothing is called 95% sure with %s", async (_name, scores, options, words) => {
  const report = await analyse([scores], options);
  const shared = await openLink(await makeLink(report, "https://example.org/"));
  expect(conclusionOf(report, "en")).toMatch(words);
  for (const language of ["en", "zh"]) {
    expect(conclusionOf(report, language)).not.toMatch(/(?<![\d.])95%/u);
    expect(conclusionOf(shared, language)).toBe(conclusionOf(report, language));
  }
});

test("the frames of a video count as one in the intervals", async () => {
  const [system] = (await analyse([frames], { intervals: true })).systems;
  expect(system).toMatchObject({ people: 0, recurrence: { names: 60 }, intervals: { fewPeople: true } });
  expect(system.eerInterval[1] - system.eerInterval[0]).toBeGreaterThan(0.15);
});

test("a filter, unscored attempts and spoofs are all told, at the advised threshold, in one sentence", async () => {
  const extra = [...repeated(["", "target", "f"], 40), ...repeated([9, "spoof", "f"], 3), [-9, "spoof", "f"]];
  const report = await analyse([labelled("a.csv", { extra })], {
    ...ONE_PERCENT,
    where: [{ column: "sex", value: "f" }],
  });
  const [{ atFar, genuine }] = report.systems;
  const failing = (100 * (atFar[0].deploy.falseRejects + 40)) / (genuine + 40);
  const text = conclusionOf(report, "en");
  expect(text).toContain("only the rows with sex = f are counted");
  expect(text).toContain(
    `turns away ${failing.toFixed(2)}% of target attempts, counting the 40 with no score`,
  );
  expect(text).toContain("lets in 75.00% of the 4 spoofs");
  expect(sentencesIn(text)).toBe(4);
  expect(conclusionOf(await openLink(await makeLink(report, "https://example.org/")), "en")).toBe(text);
});

test.each([0.1, 0.01, 0.001, 0.025])("a target of %d leads the conclusion", async (target) => {
  expect(await said(one, { far: [target, 0.05] })).toMatch(
    new RegExp(`^For a FAR of ${100 * target}%,`, "u"),
  );
});

test("of several systems the best leads, and its lead is called clear only if it is", async () => {
  const report = await analyse([simulated([2, 4, 1])]);
  expect(conclusionOf(report, "en")).toMatch(
    /^score b is the best of the 3 .* score a .* is clear if the trials/u,
  );
  expect(report.selected).toBe(1);
  expect(conclusionOf(report, "en", 0)).toMatch(/^score a has an EER .* the best system is score b/u);
  expect(await said(simulated([3, 3.03, 1]))).toContain("could be chance");
  expect(await said(simulated([9, 1], 87))).toContain("could be chance");
  expect(await said(simulated([9, 1], 90))).toContain("is clear");
  expect(report.systems[0].eerInterval).toBeUndefined();
  expect(conclusionOf({ ...report, leads: undefined }, "en")).toContain("has not been tested");
  expect(conclusionOf(onlySystems(report, [0, 2]), "en")).toMatch(
    /^score a is the better of the 2 .* is clear/u,
  );
});

test("of systems that scored different trials, none is called the best", async () => {
  const other = table("b.csv", labelledRows());
  expect(await said([labelled("a.csv"), other])).toMatch(/^\S+ has an EER.*none can be called the best/u);
});

const relabelled = (genuine, impostor) =>
  table(
    "a.csv",
    labelledRows().map((row) => row.map((cell) => ({ genuine, impostor })[cell] ?? cell)),
  );

test.each([
  ["bonafide", "spoof", /spoof trials and turns away .* bona fide trials/u],
  ["target", "nontarget", /non-target trials and turns away .* target trials/u],
  ["positive", "negative", /negative trials and turns away .* positive trials/u],
  ["1", "0", /impostors and turns away .* genuine users/u],
])("the labels %s and %s give the words", async (genuine, impostor, words) => {
  expect(await said(relabelled(genuine, impostor))).toMatch(words);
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

test("an older link claims no confidence, and sharing it again leaves its conclusion alone", async () => {
  const folder = new URL("../fixtures/results/", import.meta.url);
  const links = [
    "v1-every-section",
    "v1-many-people",
    "v1-matrix",
    "v1-thinned-distances",
    "v2-every-section",
  ].map((name) => readFileSync(new URL(`${name}.link`, folder), "utf8"));
  for (const link of links) {
    const report = await openLink(link);
    expect(conclusionOf(report, "en")).toContain("EER");
    expect(writeDocument(report, "en", markdown)).not.toContain("95% confidence");
    expect(
      conclusionOf(await openLink(await makeLink(report, "https://example.org/", EVERY_TICK)), "en"),
    ).toBe(conclusionOf(report, "en"));
  }
});

test("a rough EER names the kind of error that is rare", async () => {
  expect(await said(named(150, 60), {})).toMatch(/There are few false rejects in these 9,150 trials/u);
});
