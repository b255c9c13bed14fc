import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exitStatusOf } from "../../web/cli/decisions.js";
import { analyse, makeLink, openLink, planTest } from "../../web/engine/index.js";
import { withCurvesOf } from "../../web/engine/link/making-room.js";
import { beside } from "../../web/engine/sections/requirement-table.js";
import { commandWith } from "./command.js";
import { LAB, labRows, PAIRS, peopleRows } from "./decisions.js";
import { file, refusal, systemOf, table } from "./support.js";
import { lines } from "./trials.js";

const BASE = "https://example.org/";
const lab = file("lab.csv", LAB);
const pairs = file("pairs.csv", PAIRS);
const requirementOf = async (files, options) =>
  (await systemOf(files, { threshold: 0.5, ...options })).requirement;

test.each([
  [
    { far: 0.012 },
    0.95,
    "met",
    0.010159021235121394,
    /is met .* 95% confidence if the trials are independent/u,
  ],
  [
    { far: 0.009 },
    0.95,
    "unproven",
    0.010159021235121394,
    /not yet proven .* another 29,000 impostor trials/u,
  ],
  [{ far: 0.009 }, 0.8, "met", 0.008884475426935302, /80% confidence/u],
  [
    { frr: 0.01, far: 0.012 },
    0.95,
    "missed",
    0.028930122851398708,
    /^The requirement is missed .* FRR is 2\.00%/u,
  ],
])("%j at %d is %s", async (require, confidence, verdict, bound, words) => {
  const { conclusion, systems } = await analyse([lab], { threshold: 0.5, require, confidence });
  expect(systems[0].requirement).toMatchObject({ verdict, threshold: 0.5, thresholdFrom: "user" });
  expect(systems[0].requirement.checks[0].bound).toBeCloseTo(bound, 10);
  expect(conclusion).toMatch(words);
});

test("the trials that an unproven answer asks for prove it, if the rate stays", async () => {
  const require = { far: 0.009 };
  const { more } = (await requirementOf(lab, { require })).checks[0];
  const impostor = 4000 + more.trials;
  const larger = table("lab.csv", labRows({ impostor, falseAccepts: Math.ceil(0.0075 * impostor) }));
  expect((await requirementOf(larger, { require })).verdict).toBe("met");
  expect((await requirementOf(lab, { require: { far: 0.0075 } })).checks[0]).toMatchObject({
    verdict: "unproven",
    more: null,
  });
});

test("with no threshold, the checks are at the one to deploy, or a stricter one for more confidence", async () => {
  const at = async (confidence) =>
    systemOf([pairs], { score: ["v2"], far: [0.02], require: { far: 0.02 }, confidence });
  const [low, usual, high] = [await at(0.8), await at(0.95), await at(0.999)];
  const { threshold } = usual.atFar[0].deploy;
  for (const { requirement } of [low, usual])
    expect(requirement).toMatchObject({ verdict: "met", threshold, thresholdFrom: "advice" });
  expect(high.requirement.verdict).toBe("met");
  expect(high.requirement.threshold).toBeGreaterThan(threshold);

  const tooFew = await systemOf([pairs], { score: ["v2"], require: { far: 1e-5 } });
  expect(tooFew.requirement.verdict).toBe("unproven");
  expect(tooFew.requirement.rates.frr).toBeLessThan(1);
});

test("an attempt with no score is a reject, in its own group and in the EER", async () => {
  const failing = table("lab.csv", [...labRows(), ...Array(60).fill(["", 1, "south"])]);
  const { checks } = await requirementOf(failing, { require: { frr: 0.1, eer: 0.05 }, group: "site" });
  expect(checks.map(({ group, figure, verdict }) => `${group} ${figure} ${verdict}`)).toEqual([
    ...["null frr met", "null eer missed", "north frr met", "north eer met"],
    ...["south frr missed", "south eer missed"],
  ]);
  expect(checks[0].value).toBe(80 / 1060);
  expect(checks[5].value).toBe(60 / 560);
});

test("the checks are made on the eval set, at the first set's threshold", async () => {
  const field = table("field.csv", labRows({ falseAccepts: 80 }));
  const { conclusion, systems } = await analyse([lab], {
    eval: [field],
    threshold: 0.5,
    require: { far: 0.012 },
  });
  expect(systems[0].requirement).toMatchObject({
    verdict: "missed",
    onEval: true,
    checks: [{ value: 0.02 }],
  });
  expect(conclusion).toMatch(/^The requirement is missed on the eval set/u);
});

test.each([
  [60, 0.01, "unproven", "fewPeople", /another 40 people/u],
  [150, 0.01, "met", "people", /95% confidence for others like the 150 people/u],
  [150, 0.00625, "met", "likeThese", /^(?!.*95%).*test at least 160 people/u],
])("%d people without an error, against %d: %s", async (people, far, verdict, basis, words) => {
  const { conclusion, systems } = await analyse([table("p.csv", peopleRows(people))], {
    threshold: 0.5,
    require: { far },
  });
  expect(systems[0].requirement.checks).toMatchObject([{ verdict, basis, people }]);
  expect(conclusion).toMatch(words);
});

test("a link keeps the verdict, and the groups' names only with their tick", async () => {
  const report = await analyse([lab], { threshold: 0.5, require: { far: 0.012, eer: 0.02 }, group: "site" });
  const whole = await openLink(await makeLink(report, BASE));
  expect(whole.systems[0].requirement).toEqual(report.systems[0].requirement);
  expect(whole.conclusion).toBe(report.conclusion);
  expect(whole.conclusion).toContain("“north”");

  const bare = await openLink(await makeLink(report, BASE, []));
  expect(bare.systems[0].requirement.verdict).toBe("missed");
  expect(bare.conclusion).toContain("1 of the 2 groups misses it");
  expect(JSON.stringify(bare)).not.toContain("north");
});

test("a rate is never rounded to the other side of its limit", () => {
  expect([0.010004, 0.009996, 0.01, 0.0123].map((rate) => beside(0.01, rate))).toEqual([
    "1.0004%",
    "1.00%",
    "1.00%",
    "1.23%",
  ]);
  expect(beside(0.01238, 0.01237)).toBe("1.237%");
});

test("a match keeps the baseline's false accepts, and counts what changes", async () => {
  const rows = PAIRS.trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",").map(Number));
  const arrays = [1, 2].map((column) => ({
    name: `org/v${column}`,
    scores: rows.map((row) => row[column]),
    labels: rows.map(([label]) => label),
  }));
  const report = await analyse(arrays.toReversed(), {
    baseline: "org/v1",
    threshold: { "org/v1": 0.6 },
    match: true,
  });
  const { matched } = report.systems[0];
  const errors = (column, threshold, label) =>
    rows.filter((row) => row[0] === label && row[column] >= threshold !== (label === 1));
  const allowed = rows
    .map((row) => row[2])
    .filter((score) => errors(2, score, 0).length <= errors(1, 0.6, 0).length);
  expect(matched.falseRejects).toBe(errors(2, Math.min(...allowed), 1).length);
  const only = (these, others) => these.filter((row) => !others.includes(row)).length;
  for (const [side, label] of Object.entries({ genuine: 1, impostor: 0 })) {
    const [before, after] = [errors(1, 0.6, label), errors(2, matched.threshold, label)];
    expect([matched.fixed[side], matched.broken[side]]).toEqual([only(before, after), only(after, before)]);
  }
  expect(matched.baseline).toBe("org/v1");
  expect((await openLink(await makeLink(report, BASE, []))).systems[0].matched).toEqual(matched);
});

test.each([
  ["badLimit", [lab], { require: { far: 5 } }],
  ["badLimit", [lab], { require: { auc: 0.9 } }],
  ["badLimit", [lab], { require: {} }],
  ["badConfidence", [lab], { require: { far: 0.01 }, confidence: 95 }],
  ["unknownSystem", [pairs], { threshold: { v3: 0.5 } }],
  ["unknownSystem", [pairs], { baseline: "v3" }],
  ["nothingToMatch", [lab], { match: true }],
  ["matchingDifferentTrials", [lab, table("other.csv", labRows({ impostor: 500 }))], { match: true }],
])("%s is refused", async (code, files, options) => {
  expect((await refusal(analyse(files, options))).problem.code).toBe(code);
});

test("a plan needs no file, and refuses a rate that no test could prove", async () => {
  const plan = await planTest({ require: { far: 0.01 }, expect: { far: 0 } });
  expect(plan).toMatchObject({ people: 100, genuine: 500, impostor: 2000, independentImpostor: 300 });
  const asPlanned = table("p.csv", peopleRows(plan.people));
  expect((await requirementOf(asPlanned, { require: plan.require })).checks).toMatchObject([
    { verdict: "met", basis: "people", trials: plan.impostor },
  ]);
  for (const [code, options] of [
    ["expectedOverLimit", { require: { far: 0.01 }, expect: { far: 0.01 } }],
    ["badExpected", { require: { far: 0.01 }, expect: { frr: 0.01 } }],
    ["badLimit", { require: { eer: 0.01 } }],
    ["planTooLarge", { require: { far: 1e-13 } }],
  ])
    expect((await refusal(planTest(options))).problem.code).toBe(code);
});

test("the command's status is the worst verdict, from files and from a link", () => {
  const { eerlab, folder } = commandWith({ "lab.csv": LAB, "bad.csv": lines(labRows({ falseAccepts: 80 })) });
  const checked = (...args) => eerlab("lab.csv", "--threshold", "0.5", ...args);
  expect(checked("--require", "far=1.2%", "--require", "FRR=0.05").status).toBe(0);
  const link = checked("--require", "far=0.9%", "--link", BASE);
  expect(link.status).toBe(4);
  expect(eerlab(link.stdout.trim())).toMatchObject({
    status: 4,
    stdout: expect.stringContaining("add 29,000 trials"),
  });

  const both = checked("bad.csv", "--require", "far=1.2%", "--out", "report.html");
  expect(both).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/is met by lab.*bad\smisses\sit/su),
  });
  expect(readFileSync(join(folder, "report.html"), "utf8")).toMatch(/^((?!<figure).)*Upper bound/su);

  expect(checked("--require", "far<1%")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("“far<1%” is not a limit"),
  });
  expect(checked("--threshold", "v9:1")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("“v9”"),
  });
  expect(JSON.parse(eerlab("--plan", "frr=5%", "--json").stdout).expect).toEqual({ frr: 0.025 });
});

test("an eval set's own groups are checked, and one that lacks them is refused", async () => {
  const options = { threshold: 0.5, require: { far: 0.012 }, group: "site" };
  const clean = table("dev.csv", labRows({ falseAccepts: 0 }));
  const { requirement } = await systemOf([clean], { ...options, eval: [lab] });
  expect(requirement.groups).toEqual({ met: 1, unproven: 0, missed: 1 });

  const bare = table(
    "field.csv",
    labRows().map((row) => row.slice(0, 2)),
  );
  expect((await refusal(analyse([clean], { ...options, eval: [bare] }))).problem.code).toBe(
    "evalWithoutGroups",
  );
  expect((await systemOf([clean], { group: "site", eval: [bare] })).eval.impostor).toBe(4000);
});

test("a group that the eval set lacks is not yet proven, in a link too", async () => {
  const rows = labRows({ falseAccepts: 0 });
  const field = table(
    "field.csv",
    rows.filter(([, , site]) => site !== "south"),
  );
  const options = { threshold: 0.5, require: { far: 0.012 }, group: "site", eval: [field] };
  const report = await analyse([table("dev.csv", rows)], options);
  expect(report.systems[0].requirement).toMatchObject({
    verdict: "unproven",
    groups: { met: 1, unproven: 1 },
  });
  expect(report.conclusion).toContain("The eval set lacks the trials to check the group “south”.");
  // The verdict has said what happens on the eval set, and at the user's threshold.
  expect(report.conclusion).not.toContain("Note that");
  const shared = await openLink(await makeLink(report, BASE));
  expect(shared.conclusion).toMatch(/not yet proven.*lacks the trials to check 1 of the groups/u);
});

test("in a folder, a system's threshold and its match hold set by set", () => {
  const { eerlab, folder } = commandWith({});
  const [, ...rows] = PAIRS.trim()
    .split("\n")
    .map((line) => line.split(","));
  for (const column of [1, 2]) {
    mkdirSync(join(folder, `runs/v${column}`), { recursive: true });
    for (const [set, own] of Object.entries({ clean: rows.slice(0, 300), noisy: rows.slice(300) }))
      writeFileSync(
        join(folder, `runs/v${column}/${set}.csv`),
        lines([["label", "score"], ...own.map((row) => [row[0], row[column]])]),
      );
  }
  const systemsOf = (...args) =>
    JSON.parse(eerlab("runs", "--json", "--threshold", "v1:0.6", ...args).stdout).systems;
  const checked = systemsOf("--threshold", "v2/noisy:55", "--require", "far=20%");
  expect(checked.map(({ requirement }) => requirement.thresholdFrom)).toEqual([
    "user",
    "user",
    "advice",
    "user",
  ]);
  expect(checked.map(({ atThreshold }) => atThreshold.threshold)).toEqual([
    0.6,
    0.6,
    checked[2].eerPoint.threshold,
    55,
  ]);
  expect(checked[1].requirement.checks[0].errors).toBe(checked[1].atThreshold.falseAccepts);

  const matches = systemsOf("--baseline", "v1", "--match").map(({ matched }) => matched?.today.impostor);
  expect(matches).toEqual([undefined, undefined, 200, 400]);
});

test("a system whose curve a link has no room for still sets the status", async () => {
  const report = await analyse([pairs], { require: { far: 0.05, frr: 0.12 } });
  expect(report.systems.map(({ requirement }) => requirement.verdict)).toEqual(["missed", "met"]);
  const shared = await openLink(await makeLink(withCurvesOf(report, [1]), BASE));
  expect(exitStatusOf(shared, {})).toBe(3);
  expect(shared.conclusion).toMatch(/is met by v2 .*; v1 misses it\. For v2, that holds/u);
});
