import type { ChartKind, ChartOptions } from "../charts/catalogue.js";

export type Font = "sans" | "times" | "song";

/** How a figure looks on paper, whatever it shows. Lengths are in points, 72 to the inch. */
export interface Paper {
  width: number;
  /** Default: whatever suits the width and the legend. */
  height?: number;
  font: Font;
  fontSize: number;
  greyscale: boolean;
  grid: boolean;
  /** With "auto", it goes where it hides no curve: inside the axes if it can. */
  legendPlace: "auto" | "below" | "none";
}

/** In the axis's own values, so rates are fractions. An end that is left out fits the data. */
export interface AxisStyle {
  label?: string;
  min?: number;
  max?: number;
}

/** What one figure says. */
export interface Content extends ChartOptions {
  /** Places in the report's list. The first is the one whose threshold, band and classes are shown. */
  systems?: number[];
  title?: string;
  x?: AxisStyle;
  y?: AxisStyle;
  legend?: ChartKind["legend"];
  /** One's own words for the legend and the marks, by their keys. */
  names?: [key: string, own: string][];
  /** Marks the threshold. */
  marks?: boolean;
  /** Default: shown, where the chart has it. Shading is the DET's where errors are few, and a histogram's fill. */
  shading?: boolean;
  band?: boolean;
}

export type FigureStyle = Partial<Paper> & Content;

export const POINTS_PER = { in: 72, cm: 72 / 2.54 };

/** The columns of IEEE's journals, and the text of an A4 thesis. */
export const WIDTHS = {
  column: 3.5 * POINTS_PER.in,
  twoColumns: 7.16 * POINTS_PER.in,
  thesis: 14 * POINTS_PER.cm,
};

export const USUAL_PAPER: Paper = {
  width: WIDTHS.column,
  font: "sans",
  fontSize: 8,
  greyscale: false,
  grid: true,
  legendPlace: "auto",
};
