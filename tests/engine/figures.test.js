import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { analyse } from "../../web/engine/index.js";
import { chartsOf } from "../../web/engine/present/charts/catalogue.js";
import { colourOf, DARK, LIGHT } from "../../web/engine/present/charts/palette.js";
import { extentOf, ticksFor, valueAt } from "../../web/engine/present/charts/scales.js";
import { screenDashOf } from "../../web/engine/present/charts/spec.js";
import { compose } from "../../web/engine/present/figure/compose.js";
import { drawFigure, figureAsPdf, figureAsSvg, FigureError } from "../../web/engine/present/figure/figure.js";
import { layOut } from "../../web/engine/present/figure/layout.js";
import { USUAL_PAPER } from "../../web/engine/present/figure/style.js";
import { measurer } from "../../web/engine/present/figure/text.js";
import { table } from "./support.js";
import { matrixRows } from "./trials.js";

const times = (count, item) => Array.from({ length: count }, (_, index) => item(index));
const scored = (name, genuine, impostor) =>
  table(`${name}.csv`, [
    ["score", "label"],
    ...genuine.map((score) => [score, "genuine"]),
    ...impostor.map((score) => [score, "impostor"]),
  ]);
const overlapping = (name, gap) =>
  scored(
    name,
    times(200, (index) => gap + index),
    times(200, (index) => index + 0.5),
  );
const textsIn = ({ shapes }) => shapes.filter((shape) => "text" in shape);
const wordsIn = (drawing) => textsIn(drawing).map(({ text }) => text);
const renamed = (report, name) => ({
  ...report,
  systems: report.systems.with(0, { ...report.systems[0], name }),
});

let eleven;
const ALL_ELEVEN = { systems: [...Array(11).keys()] };
let matrix;
beforeAll(async () => {
  eleven = await analyse(times(11, (index) => overlapping(`model-${index}`, 80 + 10 * index)));
  matrix = await analyse([table("score.csv", matrixRows())]);
});

/** The first system's y at an x, read off the drawn line as someone would with a ruler. */
function readOff(report, chart, x, style = {}) {
  const { spec } = compose(report, chart, "en", { ...USUAL_PAPER, ...style });
  const { shapes } = drawFigure(report, chart, "en", { ...style, legendPlace: "none" });
  const [topLeft, , bottomRight] = shapes.find(({ isClosed, fill }) => isClosed && !fill).lines[0];
  const valueOf = (axis, share) => {
    const [low, high] = extentOf(axis);
    return valueAt(low + share * (high - low), axis.scale);
  };
  const line = shapes
    .find(({ stroke }) => stroke?.colour === LIGHT.systems[0])
    .lines.flat()
    .map((spot) => ({
      x: valueOf(spec.x, (spot.x - topLeft.x) / (bottomRight.x - topLeft.x)),
      y: valueOf(spec.y, (spot.y - bottomRight.y) / (topLeft.y - bottomRight.y)),
    }));
  const after = line.findIndex((point) => point.x >= x);
  const [from, to] = line.slice(after - 1);
  return from.y + ((x - from.x) / (to.x - from.x)) * (to.y - from.y);
}

test("across a tie at the lowest score, the DET and both ROCs read the same", async () => {
  const zeros = scored(
    "finger",
    times(300, (index) => (index < 32 ? 0 : 100 + index)),
    times(3000, (index) => (index < 2909 ? 0 : index - 2908)),
  );
  const report = await analyse([zeros]);
  for (const far of [0.05, 0.2, 0.5]) {
    const frr = ((32 / 300) * (1 - far)) / (2909 / 3000);
    expect(readOff(report, "det", far)).toBeCloseTo(frr, 3);
    for (const logRoc of [false, true])
      expect(1 - readOff(report, "roc", far, { logRoc })).toBeCloseTo(frr, 3);
  }
});

test("scores that are all equal draw the line of chance on the DET", async () => {
  const report = await analyse([scored("flat", [1, 1], [1, 1, 1])]);
  expect(readOff(report, "det", 0.3)).toBeCloseTo(0.7, 3);
});

const composed = (report, chart, style, language = "en") =>
  compose(report, chart, language, { ...USUAL_PAPER, ...style });
const withFigures = (figures) => ({ ...matrix, systems: [{ ...matrix.systems[0], ...figures }] });

test.each([
  [0.99, 10_000, "log"],
  [0.9899, 1_000_000, "linear"],
  [1, 9999, "linear"],
])("the ROC for an AUC of %d and %d impostor trials is %s", (auc, impostor, scale) => {
  expect(composed(withFigures({ auc, impostor }), "roc").spec.x.scale).toBe(scale);
});

test("a linear ROC runs from 0 to 1, and its diagonal is named", () => {
  const words = wordsIn(drawFigure(matrix, "roc", "en"));
  for (const end of ["0.0", "1.0"]) expect(words.filter((text) => text === end)).toHaveLength(2);
  expect(words).toContain("Random guessing");
});

test("FAR and FRR open on a log axis only where they cross near the floor, and it holds the crossing", () => {
  const axisFor = (eer) => composed(withFigures({ eer }), "rates").spec.y;
  expect([0.05, 0.019, 0].map((eer) => axisFor(eer).scale)).toEqual(["linear", "log", "linear"]);
  expect(axisFor(1e-4).min).toBeLessThan(1e-4);
  expect(composed(matrix, "rates", { logRates: true }).spec.y).toMatchObject({ scale: "log", min: 0.001 });
});

test("minDCF is marked only when that is asked for", () => {
  const costs = (style) =>
    composed(eleven, "det", style).spec.marks.filter(({ shape }) => shape === "diamond");
  expect([costs({ marks: true }).length, costs({ costs: true }).length]).toEqual([0, 1]);
});

test("the shading and the band can each be switched off", async () => {
  const report = await analyse([overlapping("trials", 100)], { intervals: true });
  const fills = (chart, style) =>
    drawFigure(report, chart, "en", { ...style, legendPlace: "none" }).shapes.filter(
      ({ fill }) => fill?.opacity,
    ).length;
  expect([{}, { shading: false }, { band: false }].map((style) => fills("det", style))).toEqual([3, 1, 2]);
  expect([{}, { shading: false }].map((style) => fills("distributions", style))).toEqual([2, 0]);
});

test.each([
  ["log", 1e-9, 1],
  ["probit", 1e-8, 0.6],
  ["probit", 0.041, 0.049],
  ["linear", 0, 1e-8],
])("a %s axis of rates from %d to %d has plain ticks", (scale, min, max) => {
  const axis = { scale, min, max, isRate: true };
  const labels = ticksFor(axis, extentOf(axis), 600, (label) => 7 * label.length).map(({ label }) => label);
  expect(labels.length).toBeGreaterThanOrEqual(3);
  expect(labels.filter((label) => !/^[\d.]+%$/u.test(label))).toEqual([]);
});

test("a band from a few people is not called 95%", async () => {
  const legendOf = async (file) =>
    wordsIn(drawFigure(await analyse([file], { intervals: true }), "det", "en")).join();
  expect(await legendOf(overlapping("trials", 100))).toContain("95% confidence band");
  expect(await legendOf(table("score.csv", matrixRows()))).not.toContain("95%");
});

test("no two systems look alike on screen", () => {
  for (const palette of [LIGHT, DARK]) {
    expect(new Set(times(12, (system) => colourOf(system, palette))).size).toBe(12);
    expect(new Set(times(64, (system) => `${colourOf(system, palette)} ${screenDashOf(system)}`)).size).toBe(
      64,
    );
  }
});

test("in greyscale, eleven curves each have a marker of their own, and there is no colour", () => {
  const { shapes } = drawFigure(eleven, "det", "en", { ...ALL_ELEVEN, greyscale: true, legendPlace: "none" });
  const markers = shapes.filter(({ isClosed, fill, stroke }) => isClosed && fill && stroke);
  const kindOf = ({ lines: [[first, second, ...rest]], fill }) =>
    [
      rest.length,
      Math.round(10 * Math.atan2(second.y - first.y + 1e-6, second.x - first.x)),
      fill.colour === "#ffffff",
    ].join();
  expect(new Set(markers.map(kindOf)).size).toBe(11);
  for (const chart of chartsOf(matrix)) {
    const colours = figureAsSvg(matrix, chart, "en", { greyscale: true, marks: true }).match(/#\w{6}/gu);
    expect(colours.filter((colour) => !/^#(..)\1\1$/u.test(colour))).toEqual([]);
  }
});

test("a figure has the size, systems, ranges and words that were asked for", () => {
  const drawing = drawFigure(eleven, "det", "zh", {
    width: 400,
    height: 250,
    systems: [2, 3],
    legend: ["eer", "auc"],
    title: "图 3",
    names: [["system:model-2", "Ours"]],
    x: { min: 0.1, max: 0.4, label: "FMR" },
    y: { min: 0.1, max: 0.4 },
  });
  expect(drawing).toMatchObject({ width: 400, height: 250 });
  const { eer, auc } = eleven.systems[2];
  const words = wordsIn(drawing);
  expect(words).toEqual(
    expect.arrayContaining([
      "图 3",
      "FMR",
      "错误拒绝率（%）",
      `Ours（EER ${(100 * eer).toFixed(2)}%，AUC ${auc.toFixed(4)}）`,
    ]),
  );
  expect(words.filter((text) => text.includes("EER"))).toHaveLength(2);
  const ticks = words.map(Number).filter(Boolean);
  expect([Math.min(...ticks), Math.max(...ticks)]).toEqual([10, 40]);
});

test.each([{}, { width: 515 }, { width: 120, height: 120, fontSize: 12, font: "song" }])(
  "long names are whole, and everything is on the paper, with %j",
  (style) => {
    const name = "很长的名字".repeat(6) + "resnet100_glint360k_cosface_".repeat(3);
    const drawing = drawFigure(renamed(eleven, name), "det", "en", { ...ALL_ELEVEN, ...style });
    expect(wordsIn(drawing).join("")).toContain(name);
    const spots = drawing.shapes.flatMap(({ lines, text, x, y, size, anchor, isTurned }) => {
      if (lines) return lines.flat();
      const length = measurer(drawing.font, size)(text);
      const before = { start: 0, middle: length / 2, end: length }[anchor];
      return [-before, length - before].map((along) =>
        isTurned ? { x, y: y - along } : { x: x + along, y },
      );
    });
    expect(
      spots.filter(({ x, y }) => !(x >= 0 && x <= drawing.width + 1e-9 && y >= 0 && y <= drawing.height)),
    ).toEqual([]);
  },
);

test("a scatter has a marker at each point in view, and one in the legend", () => {
  const axis = { label: "", scale: "linear", min: 0, max: 1 };
  const points = [0.1, 0.2, 0.3, 7].map((x) => ({ x, y: x }));
  const spec = {
    title: "People",
    x: axis,
    y: axis,
    marks: [],
    series: [{ label: "People", ink: 0, scatter: true, points }],
  };
  const inked = layOut({ spec }, USUAL_PAPER).shapes.filter(
    ({ stroke }) => stroke?.colour === LIGHT.systems[0],
  );
  expect(inked.map(({ isClosed }) => isClosed)).toEqual([true, true, true, true]);
});

test("a name stays text in the SVG, without the characters that XML forbids", () => {
  const svg = figureAsSvg(renamed(eleven, "<a>&\ufffe\uffff\u0001\ud800b😀"), "det", "en", ALL_ELEVEN);
  expect(svg).toContain(">&#60;a&#62;&#38;    b😀 (EER");
});

test.each([
  ["sans", "Arimo"],
  ["times", "Tinos"],
])("the PDF in %s is one vector page, with its text and font inside", async (font, family) => {
  const folder = mkdtempSync(join(tmpdir(), "eerlab-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "det.pdf");
  writeFileSync(
    path,
    await figureAsPdf(renamed(eleven, "λ (≥ 1) \\"), "det", "en", {
      ...ALL_ELEVEN,
      font,
      width: 300,
      height: 400,
    }),
  );
  const poppler = (program, ...args) =>
    execFileSync(program, args, { encoding: "latin1", maxBuffer: Infinity });

  expect(poppler("pdfinfo", path)).toMatch(/Pages: +1\n.*Page size: +300 x 400 pts/su);
  expect(poppler("pdffonts", path).trim().split("\n").slice(2)).toEqual([
    expect.stringMatching(new RegExp(`^${family} .*Identity-H +yes`, "u")),
  ]);
  expect(poppler("pdfimages", "-list", path).trim().split("\n")).toHaveLength(2);
  const text = String(execFileSync("pdftotext", [path, "-"]));
  for (const words of ["False reject rate (%)", "λ (≥ 1) \\ (EER 30.00%)", "model-10"])
    expect(text).toContain(words);
  const pixels = Buffer.from(poppler("pdftoppm", "-r", "144", path), "latin1").subarray(-3 * 600 * 800);
  // The file has two decimals for each of red, green and blue.
  const isDrawn = (colour) => {
    const wanted = Buffer.from(colour.slice(1), "hex");
    return pixels.some(
      (_, at) => at % 3 === 0 && wanted.every((level, part) => Math.abs(pixels[at + part] - level) <= 2),
    );
  };
  expect(LIGHT.systems.map(isDrawn)).toEqual([...times(11, () => true), false]);
});

test("what cannot be drawn is refused in words", async () => {
  await expect(figureAsPdf(renamed(eleven, "人脸"), "det", "en", ALL_ELEVEN)).rejects.toThrow(
    "cannot write “人脸”",
  );
  expect(() => figureAsSvg(eleven, "cmc", "en")).toThrow(FigureError);
});
