// Each kind of chart against its stored picture. After a change that is meant, run Vitest with --update and look at them.
import { expect, test } from "vitest";
import { analyse } from "../../web/engine/index.js";
import { CHART_NAMES } from "../../web/engine/present/charts/catalogue.js";
import { figureAsSvg } from "../../web/engine/present/figure/figure.js";
import { HEAD, labelled, namedRows, searches, VERIFIER } from "./benchmarks.js";
import { table } from "./support.js";

const system = (name, seed, gap) =>
  table(`${name}.csv`, [
    ["score", "label"],
    ...labelled(seed, [
      ["genuine", "", gap, 150],
      ["impostor", "", 0, 600],
    ]).map((row) => row.slice(0, 2)),
  ]);
const one = (options) => analyse([system("face", 3, 2.5)], options);
const two = () => analyse([system("face", 3, 2.5), system("voice", 4, 1.5)]);
const gallery = (shape, options) => analyse([table("gallery.csv", namedRows(searches(9, shape)))], options);

/** For each kind of chart, a simulated result that has it. */
const REPORTS = {
  det: two,
  roc: two,
  rates: one,
  distributions: one,
  cmc: () => gallery({ models: 12, probes: 12, takes: 4, gap: 1.5 }),
  openSet: () => gallery({ models: 12, probes: 24, takes: 4 }),
  spoof: () => analyse([table("verifier.csv", [HEAD, ...VERIFIER])]),
  reliability: () => one({ calibrate: true }),
  people: () => gallery({ models: 12, probes: 12, takes: 8, gap: 6 }, { whoFails: true, threshold: 3.5 }),
};

const expectStored = (svg, name) => expect(svg).toMatchFileSnapshot(`../fixtures/pictures/${name}.svg`);

test.each(CHART_NAMES)("the %s chart is as stored", async (chart) => {
  await expectStored(figureAsSvg(await REPORTS[chart](), chart, "en"), chart);
});

test.each([
  ["roc-linear-grey", two, "roc", "en", { logRoc: false, greyscale: true, font: "times" }],
  ["det-band-marks", () => one({ intervals: true }), "det", "en", { marks: true }],
  ["rates-chinese", one, "rates", "zh", { marks: true }],
])("the figure %s is as stored", async (name, report, chart, language, style) => {
  await expectStored(figureAsSvg(await report(), chart, language, style), name);
});
