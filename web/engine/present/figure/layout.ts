// Shares the paper out between the title, the axes and the legend.
import { type Box, type Spot, touches } from "../charts/geometry.js";
import type { ChartSpec } from "../charts/spec.js";
import { frameOf } from "./axes.js";
import { type Entry, type Legend, legendOf } from "./legend.js";
import { pensFor } from "./pens.js";
import { plotOf, SHADE } from "./plot.js";
import { BLACK, type Drawing, type Label, rectangle, type Shape, WHITE } from "./shapes.js";
import type { Paper } from "./style.js";
import { measurer, printable, wrap } from "./text.js";

/** A chart with its final words. */
export interface Figure {
  spec: ChartSpec;
  heading?: string;
  /** For the legend, after the series. */
  moreEntries?: Entry[];
}

/** In ems. */
const MARGIN = 0.25;
const PADDING = 0.35;
const INSET = 0.6;
const LEAST_HEIGHT = 9;
/** What the x axis takes, at most. The plot above it is never less tall than its legend. */
const AXIS = 5;

/** Shares of the free room across and down: the corners, then the sides. */
// prettier-ignore
const PLACES = [[1, 0], [1, 1], [0, 1], [0, 0], [1, 0.5], [0, 0.5], [0.5, 0], [0.5, 1]] as const;

/** The legend in a box, at the first place in the plot where it hides nothing. */
function inside(legend: Legend, plot: Box, obstacles: Spot[][], em: number): Shape[] | undefined {
  const [width, height] = [legend.width + 2 * PADDING * em, legend.height + 2 * PADDING * em];
  const across = plot.right - plot.left - 2 * INSET * em - width;
  const down = plot.bottom - plot.top - 2 * INSET * em - height;
  if (across < 0 || down < 0) return undefined;
  const boxes = PLACES.map(([x, y]) => {
    const [left, top] = [plot.left + INSET * em + x * across, plot.top + INSET * em + y * down];
    return { left, top, right: left + width, bottom: top + height };
  });
  const clearBy = (gap: number) =>
    boxes.find(({ left, right, top, bottom }) => {
      const around = { left: left - gap, right: right + gap, top: top - gap, bottom: bottom + gap };
      return !obstacles.some((line) => touches(line, around));
    });
  const box = clearBy(2 * em) ?? clearBy(0.3 * em);
  return (
    box && [
      rectangle(box, { fill: { colour: WHITE }, stroke: { colour: "#b4b4b4", width: em / 22 } }),
      ...legend.shapesAt({ x: box.left + PADDING * em, y: box.top + PADDING * em }),
    ]
  );
}

/** It has the size that was asked for, but grows taller if that would leave the axes no room. */
export function layOut({ spec, heading, moreEntries = [] }: Figure, paper: Paper): Drawing {
  const { width, font, fontSize: em } = paper;
  const margin = MARGIN * em;
  const room = width - 2 * margin;
  const pens = pensFor(spec.series, paper);
  const entries = [
    ...spec.series.map(({ label }, index) => ({ label, pen: pens[index] })),
    ...moreEntries,
    { label: spec.shade?.label ?? "", pen: { colour: BLACK, fill: SHADE } },
  ].filter(({ label }) => label !== "");

  const size = 1.1 * em;
  const headingLines = (heading ? wrap(heading, room, measurer(font, size)) : []).map(
    (text, line): Label => ({
      text,
      x: width / 2,
      y: margin + (0.9 + 1.25 * line) * size,
      size,
      anchor: "middle",
    }),
  );
  const top = margin + 1.25 * size * headingLines.length;

  /** With this much kept free at the right and at the foot. */
  const arrange = (beside: number, below: number) => {
    const usual = Math.min(0.8 * (width - beside), 0.3 * width + 130);
    const height = Math.max(
      paper.height ?? top + usual + below,
      top + Math.max(LEAST_HEIGHT * em, below + AXIS * em) + below,
    );
    const area = { left: margin, right: width - margin - beside, top, bottom: height - margin - below };
    const frame = frameOf(spec, area, paper);
    const { under, over, obstacles } = plotOf(spec, pens, frame, paper);
    const finish = (legend: Shape[]): Drawing => ({
      title: printable(heading || spec.title),
      width,
      height,
      font,
      shapes: [...frame.under, ...under, ...frame.over, ...over, ...legend, ...headingLines].map((shape) =>
        "text" in shape ? { ...shape, text: printable(shape.text) } : shape,
      ),
    });
    return { area, plot: frame.plot, obstacles, finish };
  };

  if (paper.legendPlace === "none" || entries.length === 0) return arrange(0, 0).finish([]);
  if (paper.legendPlace === "auto") {
    const column = legendOf(entries, paper, room);
    const whole = arrange(0, 0);
    const within = inside(column, whole.plot, whole.obstacles, em);
    if (within) return whole.finish(within);
    if (column.width < 0.4 * width && width > 40 * em) {
      const { area, plot, finish } = arrange(column.width + em, 0);
      if (plot.top + column.height <= area.bottom)
        return finish(column.shapesAt({ x: area.right + em, y: plot.top }));
    }
  }
  const rows = legendOf(entries, paper, room, entries.length);
  const { area, plot, finish } = arrange(0, rows.height + INSET * em);
  const x = Math.min((plot.left + plot.right - rows.width) / 2, width - margin - rows.width);
  return finish(rows.shapesAt({ x: Math.max(margin, x), y: area.bottom + INSET * em }));
}
