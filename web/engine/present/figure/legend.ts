import type { Spot } from "../charts/geometry.js";
import type { Pen } from "./pens.js";
import { markerAt, rectangle, type Shape, TO_BASELINE } from "./shapes.js";
import type { Paper } from "./style.js";
import { measurer, wrap } from "./text.js";

export interface Entry {
  label: string;
  pen?: Pen;
}

export interface Legend {
  width: number;
  height: number;
  shapesAt: (corner: Spot) => Shape[];
}

/** In ems. */
export const MARKER_RADIUS = 0.22;
const KEY = 2.7;
const AFTER_KEY = 0.5;
const BETWEEN_COLUMNS = 1.1;
const LINE = 1.25;

function keyOf({ colour, stroke, fill, marker }: Pen, { x, y }: Spot, width: number, em: number): Shape[] {
  const right = x + width;
  if (fill)
    return [rectangle({ left: x, right, top: y - 0.35 * em, bottom: y + 0.35 * em }, { fill, stroke })];
  return [
    ...(stroke
      ? [
          {
            lines: [
              [
                { x, y },
                { x: right, y },
              ],
            ],
            stroke,
          },
        ]
      : []),
    ...(marker ? [markerAt({ x: (x + right) / 2, y }, marker, colour, MARKER_RADIUS * em)] : []),
  ];
}

/** In as few rows as fit in `room`, with at most `mostColumns`. A label too long for one column is wrapped. */
export function legendOf(entries: Entry[], paper: Paper, room: number, mostColumns = 1): Legend {
  const em = 0.9 * paper.fontSize;
  const measure = measurer(paper.font, em);
  const key = em * Math.max(0, ...entries.map(({ pen }) => ((pen?.stroke ?? pen?.fill) ? KEY : pen ? 1 : 0)));
  const indent = key > 0 ? key + AFTER_KEY * em : 0;
  const items = entries.map(({ label, pen }) => ({ pen, lines: wrap(label, room - indent, measure) }));
  const inRowsOf = (rows: number): Legend => {
    const placed: ((typeof items)[number] & Spot)[] = [];
    let [left, width, height] = [0, 0, 0];
    for (let first = 0; first < items.length; first += rows) {
      let top = 0;
      for (const item of items.slice(first, first + rows)) {
        placed.push({ ...item, x: left, y: top + (LINE * em) / 2 });
        top += item.lines.length * LINE * em;
        width = Math.max(width, left + indent + Math.max(...item.lines.map(measure)));
      }
      height = Math.max(height, top);
      left = width + BETWEEN_COLUMNS * em;
    }
    const shapesAt = (corner: Spot) =>
      placed.flatMap(({ pen, lines, x, y }): Shape[] => [
        ...(pen ? keyOf(pen, { x: corner.x + x, y: corner.y + y }, key, em) : []),
        ...lines.map((text, line) => ({
          text,
          x: corner.x + x + indent,
          y: corner.y + y + (line * LINE + TO_BASELINE) * em,
          size: em,
          anchor: "start" as const,
        })),
      ]);
    return { width, height, shapesAt };
  };
  let rows = Math.max(1, Math.ceil(items.length / mostColumns));
  while (rows < items.length && inRowsOf(rows).width > room) rows++;
  return inRowsOf(rows);
}
