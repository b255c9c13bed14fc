// The frame of a figure: its ticks, grid and labels, and the room that they leave for the plot.
import type { Box, Spot } from "../charts/geometry.js";
import { extentOf, ticksFor } from "../charts/scales.js";
import type { Axis, ChartSpec } from "../charts/spec.js";
import { BLACK, type Label, rectangle, type Shape, TO_BASELINE } from "./shapes.js";
import type { Paper } from "./style.js";
import { measurer, wrap } from "./text.js";

export interface Frame {
  plot: Box;
  /** From positions on the axes to the page. */
  toPage: (position: Spot) => Spot;
  under: Shape[];
  over: Shape[];
}

/** In ems. */
const LINE = 1.25;
const TICK = 0.35;
const GAP = 0.4;

/** Fills `area`. The axes' labels carry the unit, so the ticks are bare numbers. */
export function frameOf({ x, y }: ChartSpec, area: Box, paper: Paper): Frame {
  const em = paper.fontSize;
  const measure = measurer(paper.font, em);
  const bare = (label: string) => label.replace("%", "");
  const ticksOf = (axis: Axis, length: number, room: (label: string) => number) =>
    ticksFor(axis, extentOf(axis), length, (label) => room(bare(label))).map(({ value, label }) => ({
      value,
      text: bare(label),
    }));
  const linesOf = (label: string, room: number) => (label ? wrap(label, room, measure) : []);

  const xLines = linesOf(x.label, area.right - area.left);
  const top = area.top + 0.5 * em;
  const bottom = area.bottom - (GAP + 1.1 + LINE * xLines.length + 0.15) * em;
  const yLines = linesOf(y.label, bottom - top + em);
  const yTicks = ticksOf(y, bottom - top, () => 1.5 * em);
  const left =
    area.left +
    (LINE * yLines.length + 0.25 + GAP) * em +
    Math.max(0, ...yTicks.map(({ text }) => measure(text)));
  const xTicks = ticksOf(x, area.right - left - em, (label) =>
    Math.max(measure(label) + 0.55 * em, 1.6 * em),
  );
  const right = area.right - Math.max(0.3 * em, measure(xTicks.at(-1)?.text ?? "") / 2);

  const [[xLow, xHigh], [yLow, yHigh]] = [extentOf(x), extentOf(y)];
  const pageX = (position: number) => left + ((position - xLow) / (xHigh - xLow)) * (right - left);
  const pageY = (position: number) => bottom - ((position - yLow) / (yHigh - yLow)) * (bottom - top);
  const upright = (from: number, to: number) =>
    xTicks.map(({ value }) => [from, to].map((end) => ({ x: pageX(value), y: end })));
  const level = (from: number, to: number) =>
    yTicks.map(({ value }) => [from, to].map((end) => ({ x: end, y: pageY(value) })));
  const label = (text: string, spot: Spot, more?: Partial<Label>): Label => ({
    text,
    ...spot,
    size: em,
    anchor: "middle",
    ...more,
  });

  const plot = { left, right, top, bottom };
  const stroke = { colour: BLACK, width: em / 16 };
  const grid = {
    lines: [...upright(top, bottom), ...level(left, right)],
    stroke: { colour: "#dedede", width: em / 22 },
  };
  return {
    plot,
    toPage: (position) => ({ x: pageX(position.x), y: pageY(position.y) }),
    under: paper.grid ? [grid] : [],
    over: [
      rectangle(plot, { stroke }),
      { lines: [...upright(bottom, bottom - TICK * em), ...level(left, left + TICK * em)], stroke },
      ...xTicks.map(({ value, text }) => label(text, { x: pageX(value), y: bottom + (GAP + 0.8) * em })),
      ...yTicks.map(({ value, text }) =>
        label(text, { x: left - GAP * em, y: pageY(value) + TO_BASELINE * em }, { anchor: "end" }),
      ),
      ...xLines.map((text, line) =>
        label(text, {
          x: Math.min((left + right) / 2, area.right - measure(text) / 2),
          y: bottom + (GAP + 0.95 + LINE * (line + 1)) * em,
        }),
      ),
      ...yLines.map((text, line) =>
        label(text, { x: area.left + (0.9 + LINE * line) * em, y: (top + bottom) / 2 }, { isTurned: true }),
      ),
    ],
  };
}
