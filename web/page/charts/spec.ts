// A chart as plain data. `adapter.ts` is the only code that hands one to Chart.js.
import type { Threshold } from "../../engine/report.js";

/** A class, a shade of the text colour, or a system's number. */
export type Ink = "genuine" | "impostor" | "text" | "muted" | "grid" | number;

export interface Axis {
  label: string;
  min: number;
  max: number;
  scale: "linear" | "log" | "probit";
  isRate?: boolean;
  wholeNumbers?: boolean;
}

export interface Point {
  x: number;
  y: number;
  /** Where it is an operating point. */
  threshold?: Threshold;
  tip?: () => string[];
}

export interface Series {
  /** Empty to stay out of the legend. */
  label: string;
  ink: Ink;
  points: Point[];
  dash?: number[];
  /** In print, where colour may be lost. */
  printDash?: number[];
  width?: number;
  fill?: "below" | "toNext";
}

export interface Mark {
  x: number;
  y: number;
  ink: Ink;
  shape: "dot" | "ring" | "diamond";
  label?: string;
}

export interface ChartSpec {
  title: string;
  x: Axis;
  y: Axis;
  series: Series[];
  marks: Mark[];
  /** Shades all that lies below these values. */
  shade?: { x: number; y: number; label: string };
  /** Said in the middle of a chart that has nothing to draw. */
  note?: string;
  /** Dragging picks the x value as the threshold, or the nearest point of this system's curve. */
  picks?: "x" | Point[];
}

/** What moves with the threshold. It is drawn over the chart, which need not be laid out again. */
export interface Cursor {
  x?: number;
  label?: string;
  marks: Mark[];
}

const DASHES = [[], [7, 3], [2, 2], [9, 3, 2, 3], [4, 4], [12, 3], [6, 2, 2, 2, 2, 2]];

export function dashOf(system: number): number[] {
  return DASHES[system % DASHES.length] ?? [];
}

/** On screen, colour tells the first eight systems apart. */
export function screenDashOf(system: number): number[] {
  return system < 8 ? [] : dashOf(system);
}
