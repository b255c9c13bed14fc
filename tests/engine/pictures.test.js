// Each kind of chart against its stored picture. After a change that is meant, run Vitest with --update and look at them.
import { expect, test } from "vitest";
import { analyse } from "../../web/engine/index.js";
import { CHART_NAMES } from "../../web/engine/present/charts/catalogue.js";
import { compose } from "../../web/engine/present/figure/compose.js";
import { drawFigure, figureAsSvg } from "../../web/engine/present/figure/figure.js";
import { USUAL_PAPER } from "../../web/engine/present/figure/style.js";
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
  series: () => analyse([1, 2.2, 3, 2.7].map((gap, place) => system(`epoch_${place + 1}`, 3, gap))),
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
  ["roc-linear-grey", two, "roc", "en", { greyscale: true, font: "times" }],
  ["det-band-marks", () => one({ intervals: true }), "det", "en", { marks: true, costs: true }],
  ["roc-log", two, "roc", "en", { logRoc: true }],
  ["rates-log", one, "rates", "en", { logRates: true }],
  ["rates-chinese", one, "rates", "zh", { marks: true }],
])("the figure %s is as stored", async (name, report, chart, language, style) => {
  await expectStored(figureAsSvg(await report(), chart, language, style), name);
});

test.each([
  ...CHART_NAMES.map((chart) => [chart, REPORTS[chart]]),
  ["det", () => one({ intervals: true })],
  ["rates", two],
])(
  "every word of the %s chart can be replaced, and stays so in another language and style",
  async (chart, makeReport) => {
    const report = await makeReport();
    const style = {
      ...USUAL_PAPER,
      marks: true,
      costs: true,
      legend: ["eer"],
      x: { label: "Own" },
      y: { label: "Own" },
    };
    const names = [...compose(report, chart, "en", style).usualNames.keys()].map((key) => [key, "Own"]);
    const { shapes } = drawFigure(report, chart, "zh", { ...style, names, smooth: true, legend: [] });
    const words = shapes.flatMap(({ text }) => (/\p{L}/u.test(text ?? "") ? text : []));
    expect(new Set(words)).toEqual(new Set(["Own"]));
  },
);
