// Each benchmark's figure against counting by hand, and through a link.
import { describe, expect, test } from "vitest";
import { Analysis } from "../../web/engine/analysis/analysis.js";
import { localHost } from "../../web/engine/input/local-host.js";
import { evaluate } from "../../web/engine/sections/evaluate.js";
import { analyse, makeLink, openLink, withChoice } from "../../web/engine/index.js";
import { chartsOf } from "../../web/engine/present/charts/catalogue.js";
import { blocksAcross, blocksOf } from "../../web/engine/present/document.js";
import { figureAsSvg } from "../../web/engine/present/figure/figure.js";
import { SECTIONS, TICKED } from "../../web/engine/sections/index.js";
import { COUNTERMEASURE, HEAD, labelled, namedRows, searches, share, VERIFIER } from "./benchmarks.js";
import { commandWith } from "./command.js";
import { normalDraws } from "./random.js";
import { file, refusal, systemOf, table } from "./support.js";
import { lines, naiveSweep } from "./trials.js";

const scoresOf = (rows, ...labels) =>
  rows.filter(([, label]) => labels.includes(label)).map(([score]) => score);
const accepted = (scores, threshold) => share(scores, (score) => score >= threshold);
const leastOver = (rows, cost) => Math.min(cost(Infinity), ...rows.map(([score]) => cost(score)));
const fileOf = (name, rows) => table(name, [HEAD, ...rows]);
const asDistances = (rows) => rows.map(([score, ...rest]) => [-score, ...rest]);
const codeOf = async (work) => (await refusal(work)).problem.code;
const named = (name) => SECTIONS.find((section) => section.name === name);

async function eerOf(genuine, impostor) {
  const rows = [
    ...genuine.map((score) => [score, "genuine"]),
    ...impostor.map((score) => [score, "impostor"]),
  ];
  return (await systemOf(table("a.csv", [["score", "label"], ...rows]), { direction: ["higher"] })).eer;
}

const throughLink = async (report) =>
  openLink(
    await makeLink(
      report,
      "https://example.org/",
      TICKED.map(({ name }) => name),
    ),
  );

describe("attacks", () => {
  const bonafide = scoresOf(COUNTERMEASURE, "bonafide");
  const attack = (name) => COUNTERMEASURE.filter((row) => row[2] === name).map(([score]) => score);

  test.each([1, -1])("each is judged against all bona fide trials, with sign %i", async (sign) => {
    const rows = sign > 0 ? COUNTERMEASURE : asDistances(COUNTERMEASURE);
    const report = await analyse([fileOf("a.csv", rows)], { group: "attack", threshold: 2 * sign });
    const [{ groups, acrossGroups }] = report.systems;
    for (const name of ["A1", "A2"])
      expect(groups.find((group) => group.name === name).eerAgainstAll).toBe(
        await eerOf(bonafide, attack(name)),
      );
    const [apcer, bpcer] = [accepted(attack("A2"), 2), share(bonafide, (score) => score < 2)];
    expect(acrossGroups).toMatchObject({ apcer, bpcer, acer: (apcer + bpcer) / 2 });
    const [shared] = (await throughLink(report)).systems;
    expect([shared.groups, shared.acrossGroups]).toEqual([groups, acrossGroups]);
  });

  test("systems stand against conditions, with the worst marked and the pool last", async () => {
    const rows = COUNTERMEASURE.map(([score, ...rest]) => [
      score,
      score + (rest[1] === "A1" ? 2.7 : 0),
      ...rest,
    ]);
    const report = await analyse([table("a.csv", [["one_score", "two_score", "label", "attack"], ...rows])], {
      group: "attack",
    });
    const [grid] = blocksAcross(named("groups"), report, "en");
    expect(grid.head).toEqual(["System", "A1", "A2", "All together"]);
    expect(grid.rows.map((row) => row.findIndex((cell) => cell.startsWith("†")))).toEqual([2, 1]);
  });
});

describe("three classes", () => {
  const [targets, others, spoofs] = ["target", "nontarget", "spoof"].map((label) =>
    scoresOf(VERIFIER, label),
  );

  test.each([1, -1])("spoofs get their own figures, with sign %i", async (sign) => {
    const rows = sign > 0 ? VERIFIER : asDistances(VERIFIER);
    const report = await analyse([fileOf("a.csv", rows)], { threshold: 1.5 * sign, group: "attack" });
    const [{ spoof }] = report.systems;
    expect(spoof).toMatchObject({
      count: 90,
      acceptedRate: accepted(spoofs, 1.5),
      spfEer: await eerOf(targets, spoofs),
      sasvEer: await eerOf(targets, [...others, ...spoofs]),
      attacks: [
        { name: "A1", count: 50 },
        { name: "A2", count: 40 },
      ],
    });
    const cost = (at) =>
      0.9405 * (1 - accepted(targets, at)) + 0.095 * accepted(others, at) + 0.5 * accepted(spoofs, at);
    expect(spoof.minADcf).toBeCloseTo(leastOver(VERIFIER, cost) / 0.595, 12);
    expect((await throughLink(report)).systems[0].spoof).toEqual(spoof);
    const plain = await openLink(await makeLink(report, "https://example.org/", []));
    expect(plain.systems[0].spoof).toEqual({ ...spoof, attacks: undefined });
  });

  const countermeasure = fileOf("cm.csv", COUNTERMEASURE);

  test("the t-DCF has both its forms", async () => {
    const asv = [fileOf("asv.csv", VERIFIER)];
    const { eerPoint } = await systemOf(asv);
    const fixed = Math.max(...[...targets, ...others].filter((score) => score < eerPoint.threshold));
    const c0 = 0.9405 * (1 - accepted(targets, fixed)) + 0.095 * accepted(others, fixed);
    const [c1, c2] = [0.9405 - c0, 0.5 * accepted(spoofs, fixed)];
    const [bonafide, attacks] = ["bonafide", "spoof"].map((label) => scoresOf(COUNTERMEASURE, label));
    const least = leastOver(
      COUNTERMEASURE,
      (at) => c1 * (1 - accepted(bonafide, at)) + c2 * accepted(attacks, at),
    );
    const report = await analyse([countermeasure], { asv });
    const [{ tandem }] = report.systems;
    expect(tandem.minTDcf2019).toBeCloseTo(least / Math.min(c1, c2), 12);
    expect(tandem.minTDcf2021).toBeCloseTo((c0 + least) / (c0 + Math.min(c1, c2)), 12);
    expect((await throughLink(report)).systems[0].tandem).toEqual(tandem);
  });

  test("an option reaches the verifier only if it names its file, and so does an answer", async () => {
    const expected = await systemOf(countermeasure, { asv: [fileOf("asv.csv", VERIFIER)] });
    const asv = [
      table("asv.csv", [
        ["p", "q", "label"],
        ...VERIFIER.map(([score, label]) => [score, 2 * score + 1, label]),
      ]),
    ];
    const options = { asv, score: ["score"] };
    const { problem } = await refusal(analyse([countermeasure], options));
    expect(problem.code).toBe("askVerifier");
    expect((await systemOf(countermeasure, withChoice(options, problem.choices[0]))).tandem).toEqual(
      expected.tandem,
    );
  });

  test("a verifier needs spoof rows, and a countermeasure in front of it", async () => {
    const asv = [
      fileOf(
        "asv.csv",
        VERIFIER.filter(([, label]) => label !== "spoof"),
      ),
    ];
    expect((await refusal(analyse([countermeasure], { asv }))).problem).toMatchObject({
      code: "verifierWithoutSpoof",
      file: "asv.csv",
    });
    const verifier = [fileOf("asv.csv", VERIFIER)];
    expect(await codeOf(analyse(verifier, { asv: verifier }))).toBe("noCountermeasure");
  });

  test("a cost preset is its parameters", async () => {
    const { minDcf } = await systemOf(countermeasure, { dcf: ["asvspoof5", "sre08"] });
    expect(minDcf).toMatchObject([
      { pTarget: 0.95, cMiss: 1, cFa: 10 },
      { pTarget: 0.01, cMiss: 10, cFa: 1 },
    ]);
    expect(await codeOf(analyse([countermeasure], { dcf: ["constructor"] }))).toBe("badOption");
  });
});

test("TPIR counts the mates at rank 1 that are accepted, within an FPIR", async () => {
  const trials = searches(3, { models: 20, probes: 60, takes: 3 });
  const byProbe = [...new Set(trials.map(({ probe }) => probe))].map((name) =>
    trials.filter(({ probe }) => probe === name),
  );
  const bestOf = (own, genuine) =>
    Math.max(...own.filter((t) => t.genuine === genuine).map(({ score }) => score));
  const [mated, strangers] = [true, false].map((has) =>
    byProbe.filter((own) => own.some((t) => t.genuine) === has),
  );
  const tpirWithin = (target) =>
    Math.max(
      ...[...new Set(trials.map(({ score }) => score))]
        .filter((at) => share(strangers, (own) => bestOf(own, false) >= at) <= target)
        .map((at) =>
          share(mated, (own) => bestOf(own, true) >= at && bestOf(own, true) > bestOf(own, false)),
        ),
    );
  const report = await analyse([table("a.csv", namedRows(trials))]);
  const [{ openSet }] = report.systems;
  expect(openSet).toMatchObject({
    mated: 60,
    nonMated: 120,
    atFpir: [0.1, 0.01].map((target) => ({ target, tpir: tpirWithin(target) })),
  });
  expect((await throughLink(report)).systems[0].openSet).toEqual(openSet);
});

describe("folds", () => {
  const rows = labelled(4, [
    ["genuine", "", 1.5, 50],
    ["impostor", "", 0, 53],
  ]);
  const trials = rows.map(([score, label], row) => ({
    score: Number(score.toFixed(1)),
    genuine: label === "genuine",
    row,
  }));
  const errorsOf = ({ falseAccepts, falseRejects }) => falseAccepts + falseRejects;
  const bestOn = (some) =>
    naiveSweep(some).reduce((best, point) => (errorsOf(point) < errorsOf(best) ? point : best));
  const byHand = (foldOf, folds) =>
    Array.from({ length: folds }, (_, fold) => {
      const { threshold } = bestOn(trials.filter((trial) => foldOf(trial) !== fold));
      return share(
        trials.filter((trial) => foldOf(trial) === fold),
        (t) => t.score >= (threshold ?? Infinity) === t.genuine,
      );
    });
  const pairs = (foldOf) =>
    table("a.csv", [["score", "label", "fold"], ...trials.map((t) => [t.score, rows[t.row][1], foldOf(t)])]);
  const inTurn = ({ row }) => row % 12;

  test("runs of rows, the first ones longer, whatever else was computed", async () => {
    const report = await analyse([pairs(inTurn)], { folds: 5, intervals: true });
    const [{ folds, bestAccuracy }] = report.systems;
    expect(folds.accuracies).toEqual(
      byHand(({ row }) => [21, 42, 63, 83, 103].findIndex((end) => row < end), 5),
    );
    expect(bestAccuracy).toMatchObject(bestOn(trials));
    expect((await throughLink(report)).systems[0]).toMatchObject({ folds, bestAccuracy });
  });

  test("a column, in order of number", async () => {
    expect((await systemOf(pairs(inTurn), { folds: "fold" })).folds.accuracies).toEqual(byHand(inTurn, 12));
  });

  test.each([
    [1, "badFolds"],
    [2.5, "badFolds"],
    [104, "moreFoldsThanTrials"],
    ["fold", "oneFold"],
  ])("%s is refused", async (folds, code) => {
    expect(await codeOf(analyse([pairs(() => "a")], { folds }))).toBe(code);
  });
});

describe("calibration", () => {
  const rows = labelled(5, [
    ["genuine", "", 2, 150],
    ["impostor", "", 0, 900],
  ]);
  const calibrated = async (some) => (await systemOf(fileOf("a.csv", some), { calibrate: true })).calibration;

  test.each([
    ["scores", rows],
    ["distances", asDistances(rows)],
    ["scores far from zero", rows.map(([score, label]) => [1e6 + score / 100, label, ""])],
    ["scores with a far outlier", [...rows, [-1e7, "impostor", ""]]],
  ])("leaves no slope in the loss on %s", async (_name, some) => {
    const {
      offset,
      weights: [weight],
      penalised,
    } = await calibrated(some);
    const slope = (times) =>
      [
        ["genuine", 1],
        ["impostor", 0],
      ].reduce((sum, [label, truth]) => {
        const scores = scoresOf(some, label);
        const pulls = scores.map(
          (score) => (1 / (1 + Math.exp(-offset - weight * score)) - truth) * times(score),
        );
        return sum + pulls.reduce((a, b) => a + b) / scores.length;
      }, 0);
    expect(penalised).toBe(false);
    expect(slope(() => 1)).toBeCloseTo(0, 6);
    expect(slope((score) => offset + weight * score)).toBeCloseTo(0, 6);
  });

  test.each([
    ["do not overlap", [5, 6, 7], [1, 2, 3]],
    ["only touch", [3, 6, 7], [1, 2, 3]],
  ])("classes that %s get a stated penalty, and modest chances", async (_name, genuine, impostor) => {
    const some = [
      ...genuine.map((score) => [score, "genuine", ""]),
      ...impostor.map((score) => [score, "impostor", ""]),
    ];
    const report = await analyse([fileOf("a.csv", some)], { calibrate: true });
    const [{ calibration }] = report.systems;
    expect(calibration.penalised).toBe(true);
    expect(calibration.offset + 7 * calibration.weights[0]).toSatisfy((llr) => llr > 0 && llr < 3);
    expect(blocksOf(named("calibration"), report, report.systems[0], "en").join()).toContain("ridge penalty");
  });

  test("a link keeps the fit, its reliability and the stated share", async () => {
    const report = await analyse([fileOf("a.csv", rows)], { calibrate: true });
    const [{ calibration, reliability }] = report.systems;
    expect(reliability.reduce((sum, bin) => sum + bin.genuine + bin.impostor, 0)).toBe(rows.length);
    expect(await throughLink({ ...report, genuineShare: 0.01 })).toMatchObject({
      genuineShare: 0.01,
      systems: [{ calibration, reliability }],
    });
  });
});

describe("fusion", () => {
  const [face, voice] = [6, 7].map((seed) => searches(seed, { models: 30, probes: 30, takes: 3 }));
  const both = (first = face, second = voice) => [
    table("face.csv", namedRows(first)),
    table("voice.csv", namedRows(second)),
  ];

  test("matches trials by name, beats its parts, and keeps its weights in a link", async () => {
    const report = await analyse(both(), { fuse: true });
    const [first, second, fused] = report.systems;
    expect(report.fusion).toEqual({ system: 2, parts: [0, 1], byPerson: true });
    expect(fused.auc).toBeGreaterThan(Math.max(first.auc, second.auc));
    for (const files of [both(face, voice.toReversed()), both(face.toReversed())])
      expect((await analyse(files, { fuse: true })).systems[2].auc).toBeCloseTo(fused.auc, 9);
    const opened = await openLink(await makeLink(report, "https://example.org/"));
    expect(opened).toMatchObject({
      fusion: report.fusion,
      systems: [{}, {}, { calibration: fused.calibration }],
    });
  });

  test("leaves out a system that is off the page, as if its file had never been there", async () => {
    const third = table("gait.csv", namedRows(searches(8, { models: 30, probes: 30, takes: 3 })));
    const analysis = await Analysis.open(await localHost(), [third, ...both()], {
      fuse: true,
      unfused: ["gait"],
    });
    const [report, alone] = [await evaluate(analysis), await analyse(both(), { fuse: true })];
    expect(report.fusion.parts).toEqual([1, 2]);
    expect(report.systems[3]).toEqual(alone.systems[2]);
  });

  test("noise fuses to chance, though the fit on all trials has learnt it", async () => {
    const draw = normalDraws(8);
    const names = Array.from({ length: 30 }, (_, system) => `score_${system}`);
    const rows = Array.from({ length: 120 }, (_, row) => [
      ...names.map(() => draw()),
      row % 2 ? "genuine" : "impostor",
    ]);
    const noise = table("noise.csv", [[...names, "label"], ...rows]);
    const options = { fuse: true, score: names, direction: ["higher"], threshold: 0, eval: [noise] };
    const fused = (await analyse([noise], options)).systems.at(-1);
    expect(fused.eval.atThreshold.hter).toBeLessThan(0.35);
    expect(fused.atThreshold.hter).toBeGreaterThan(0.42);
  });

  test("a trial that one part did not score is left out, and counted", async () => {
    const { systems } = await analyse(both(face, voice.with(0, { ...voice[0], score: "" })), { fuse: true });
    expect(systems[2]).toMatchObject({ genuine: 89, skipped: 1, missingGenuine: 1 });
  });

  test("a repeated system gets the penalty, and not a runaway fit", async () => {
    const { calibration } = (await analyse(both(face, face), { fuse: true })).systems[2];
    expect(calibration.penalised).toBe(true);
    expect(calibration.weights[0]).toBeCloseTo(calibration.weights[1], 9);
  });

  test.each([
    ["other trials", both(face, voice.slice(30)), "fusingDifferentTrials"],
    ["other labels", both(face, voice.with(1, { ...voice[1], genuine: true })), "fusingDifferentTrials"],
    ["one system", both().slice(1), "nothingToFuse"],
    [
      "one genuine trial",
      [file("a.csv", "a_score,b_score,label\n5,6,genuine\n1,2,impostor\n2,1,impostor\n")],
      "tooFewToFuse",
    ],
  ])("%s cannot be fused", async (_name, files, code) => {
    expect(await codeOf(analyse(files, { fuse: true }))).toBe(code);
  });
});

test("the people behind most errors are named, with the rates without them, but not in a link", async () => {
  const trials = searches(9, { models: 12, probes: 12, takes: 8, gap: 6 });
  const report = await analyse([table("a.csv", namedRows(trials))], { whoFails: true, threshold: 3.5 });
  const [{ whoFails }] = report.systems;
  const own = trials.filter(({ person, genuine }) => person === 3 && genuine);
  expect(whoFails.worst).toMatchObject([{ name: "user_3", genuine: 8, falseRejects: 8 }]);
  expect(whoFails.worst[0].meanGenuine).toBeCloseTo(own.reduce((sum, { score }) => sum + score, 0) / 8, 12);
  const rest = trials.filter(({ person, owner }) => person !== 3 && owner !== 3);
  expect(whoFails.without).toEqual({
    genuine: 88,
    impostor: 880,
    falseAccepts: rest.filter(({ genuine, score }) => !genuine && score >= 3.5).length,
    falseRejects: rest.filter(({ genuine, score }) => genuine && score < 3.5).length,
  });
  const shared = await throughLink(report);
  expect(JSON.stringify(shared)).not.toMatch(/user_|test_/u);
  expect(shared.systems[0].whoFails.without).toEqual(whoFails.without);
  expect(shared.systems[0].whoFails.plotted[0].meanGenuine).toBeCloseTo(whoFails.plotted[0].meanGenuine, 2);
});

test("a plain file gains no table from any of them", async () => {
  const report = await analyse([fileOf("a.csv", COUNTERMEASURE)]);
  const added = [
    "spoof",
    "attacks",
    "tandem",
    "openSet",
    "accuracy",
    "calibration",
    "fusion",
    "whoFails",
  ].map(named);
  const blocks = added.flatMap((section) => [
    ...blocksAcross(section, report, "en"),
    ...blocksOf(section, report, report.systems[0], "en"),
  ]);
  expect(blocks).toEqual([]);
});

test("the command prints what its options ask for, and exits 2 on a bad request", () => {
  const { eerlab } = commandWith({
    "cm.csv": lines([HEAD, ...COUNTERMEASURE]),
    "asv.csv": lines([HEAD, ...VERIFIER]),
  });
  const asked = [
    "--asv",
    "asv.csv",
    "--folds",
    "5",
    "--calibrate",
    "--genuine-share",
    "1%",
    "--dcf",
    "sre08",
  ];
  const { stdout } = eerlab("cm.csv", ...asked);
  for (const words of ["ASVspoof 2021 form", "over 5 folds", "when 1% of trials", "minDCF, sre08"])
    expect(stdout).toContain(words);
  expect(eerlab("cm.csv", "--folds", "1")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("from 2 to"),
  });
});

test.each(["spoof", "openSet", "reliability", "people"])(
  "the chart %s is drawn as a figure",
  async (chart) => {
    const rows =
      chart === "spoof" ? [HEAD, ...VERIFIER] : namedRows(searches(10, { models: 12, probes: 20, takes: 2 }));
    const report = await analyse([table("a.csv", rows)], { calibrate: true, whoFails: true });
    expect(chartsOf(report)).toContain(chart);
    const svg = await figureAsSvg(report, chart, "en");
    expect(svg).toContain(
      { spoof: "Spoof", openSet: "positive", reliability: "were genuine", people: "Largest share of errors" }[
        chart
      ],
    );
    expect(svg).not.toContain("NaN");
  },
);
