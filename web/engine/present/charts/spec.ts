// A chart as plain data. The page hands one to Chart.js, and `../figure` draws one for print.
import type { Threshold } from "../../base/report.js";

/** A class, a shade of the text colour, or a system's number. A muted line is a guide, and not data. */
export type Ink = "genuine" | "impostor" | "text" | "muted" | "grid" | number;

export type Range = [min: number, max: number];

export interface Axis {
  label: string;
  /** For a chart on screen that is too small for the label. */
  shortLabel?: string;
  /** Spelt out with no abbreviation, for a figure that must stand alone. */
  fullLabel?: string;
  min: number;
  max: number;
  scale: "linear" | "log" | "probit";
  isRate?: boolean;
  wholeNumbers?: boolean;
}

export interface Point {
  x: number;
  y: number;
  /** The line from the point before is straight in x and y, so it bends on a log or probit axis. */
  bends?: boolean;
  /** Where it is an operating point. */
  threshold?: Threshold;
  tip?: () => string[];
}

export interface Series {
  /** Empty to stay out of the legend. */
  label: string;
  /** What a figure's own labels know it by. It is the same in every language, whatever else is drawn. */
  key?: string;
  /** Follows the label, in brackets. */
  remark?: string;
  /** Explains the label on screen. A figure leaves that to its caption. */
  meaning?: string;
  ink: Ink;
  points: Point[];
  dash?: number[];
  width?: number;
  fill?: "below" | "toNext";
  /** A dot at each point, and no line. */
  scatter?: boolean;
}

export interface Mark {
  x: number;
  y: number;
  ink: Ink;
  shape: "dot" | "ring" | "diamond";
  label?: string;
  /** As for a series. */
  key?: string;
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

const DASHES = [[], [7, 3], [2, 2], [9, 3, 2, 3], [4, 4], [13, 3], [6, 2, 2, 2, 2, 2]];

export function dashOf(place: number): number[] {
  return DASHES[place % DASHES.length] ?? [];
}

/** On screen, colour tells the first eight systems apart. Each time a colour comes round, it has another dash. */
export function screenDashOf(system: number): number[] {
  return system < 8 ? [] : dashOf(1 + ((system + Math.floor(system / 12)) % (DASHES.length - 1)));
}
