// One report by every route, and no claim of confidence that the data cannot back.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Analysis } from "../../web/engine/analysis/analysis.js";
import { evaluate, Findings } from "../../web/engine/sections/evaluate.js";
import { writeDocument } from "../../web/engine/exports/document.js";
import { markdown } from "../../web/engine/exports/markdown.js";
import { analyse, makeLink, openLink } from "../../web/engine/index.js";
import { EVERY_TICK } from "../../web/engine/link/link.js";
import { localHost } from "../../web/engine/input/local-host.js";
import { SECTIONS } from "../../web/engine/sections/index.js";
import { normalDraws } from "./random.js";
import { systemOf, table } from "./support.js";

const BASE = "https://example.org/";

/** One model in 25 draws impostors in. */
function trialsOf(people, rivals, seed = 1) {
  const draw = normalDraws(seed);
  const rows = Array.from({ length: people * (rivals + 2) }, (_, row) => {
    const [model, turn] = [row % people, Math.floor(row / people)];
    const genuine = turn < 2;
    const probe = genuine ? model : (model + 1 + ((turn - 2) % (people - 1))) % people;
    const score = draw() + (genuine ? 3 : model % 25 === 0 ? 1.5 : 0);
    const scores = [score, score + draw()].map((value) => value.toFixed(3));
    return [`p${model}/m`, `p${probe}/${turn}`, Number(genuine), ...scores, probe % 2 ? "north" : "south"];
  });
  return [["model", "probe", "label", "score_a", "score_b", "site"], ...rows];
}

const columns = (rows, from, to) =>
  table(
    "a.csv",
    rows.map((row) => row.slice(from, to)),
  );
const verdicts = ({ atFar }) => atFar.map(({ deploy }) => deploy.verdict);

describe("the threshold to deploy", () => {
  const rows = trialsOf(120, 60);

  test("rests on people where there are a hundred, and is stricter for it", async () => {
    const [named, unnamed] = [await systemOf(columns(rows, 0, 4)), await systemOf(columns(rows, 2, 4))];
    expect([named.people, unnamed.people]).toEqual([120, 0]);
    expect(verdicts(named)).toEqual(["people", "people", "sample", "unmeasurable"]);
    expect(verdicts(unnamed)).toEqual(["trials", "trials", "trials", "unmeasurable"]);
    expect(unnamed.atFar[1].deploy).toMatchObject(unnamed.atFar[1].safe);
    expect(named.atFar[1].safe).toEqual(unnamed.atFar[1].safe);
    expect(named.atFar[1].deploy.falseAccepts).toBeLessThan(named.atFar[1].safe.falseAccepts / 2);
    expect(named.atFar.slice(2).map(({ deploy }) => deploy.threshold)).toEqual([
      named.atFar[2].threshold,
      null,
    ]);
    expect(named.overPeople.far[1]).toBeGreaterThan(named.atThreshold.farInterval[1]);
    expect(unnamed.overPeople).toBeUndefined();
  });

  test("is not worded as 95% where one person would be a larger share than the target", async () => {
    const report = await analyse([columns(rows, 0, 4)], { far: [0.01, 0.008] });
    expect(verdicts(report.systems[0])).toEqual(["people", "likeThese"]);
    expect(writeDocument(report, "en", markdown)).toMatch(
      /\| 1% .*95% confidence.*\n\| 0\.8% .*test at least 125 people/u,
    );
  });

  test("does not depend on the order of the rows", async () => {
    const [straight, reversed] = [rows, [rows[0], ...rows.slice(1).reverse()]].map((all) =>
      columns(all, 0, 4),
    );
    expect(await systemOf(reversed)).toEqual(await systemOf(straight));
  });

  test.each(["en", "zh"])("with 99 people, nothing in %s is called 95%", async (language) => {
    const options = { intervals: true, group: "site", eval: [columns(trialsOf(99, 3, 2))] };
    const report = await analyse([columns(trialsOf(99, 3))], options);
    expect(verdicts(report.systems[0])[0]).toBe("fewPeople");
    expect(writeDocument(report, language, markdown)).not.toMatch(/(?<![\d.])95%/u);
  });
});

test("any order of opening sections, then a link and back, gives the same figures", async () => {
  const host = await localHost();
  const [files, evalFiles] = [1, 2].map((seed) => [columns(trialsOf(12, 11, seed))]);
  const request = { intervals: true, far: [0.3, 0.1], thresholds: 1 };
  const figuresOf = (report) => ({
    ...report,
    reading: undefined,
    systems: report.systems.map((system) => ({ ...system, curve: undefined })),
  });
  const whole = await analyse(files, {
    intervals: true,
    far: request.far,
    threshold: 1,
    group: "site",
    eval: evalFiles,
  });
  const names = SECTIONS.map(({ name }) => name);
  const visit = fc.record({
    sections: fc.subarray(names, { minLength: 1, maxLength: 2 }),
    thresholds: fc.constantFrom(1, 2, null),
    far: fc.constantFrom(request.far, [0.2]),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(visit, { minLength: 1, maxLength: 5 }), async (visits) => {
      const analysis = await Analysis.open(host, files, { group: "site" });
      await analysis.setEval(evalFiles);
      const findings = new Findings();
      for (const opened of visits) await evaluate(analysis, opened, { findings });
      const report = await evaluate(analysis, request, { findings });
      analysis.close();
      expect(report).toEqual({ ...whole, conclusion: undefined });
      expect(figuresOf(await openLink(await makeLink(report, BASE, EVERY_TICK)))).toEqual(figuresOf(whole));
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("stopped resampling can be started again", async () => {
  const analysis = await Analysis.open(await localHost(), [columns(trialsOf(12, 11), 0, 4)]);
  const findings = new Findings();
  const resample = analysis.resample.bind(analysis);
  analysis.resample = (...args) => {
    const started = resample(...args);
    analysis.stopResampling();
    return started;
  };
  await expect(evaluate(analysis, { intervals: true }, { findings })).rejects.toThrow();
  analysis.resample = resample;
  expect((await evaluate(analysis, { intervals: true }, { findings })).systems[0].intervals.people).toBe(12);
});
