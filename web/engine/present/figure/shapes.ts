// A figure as lines and text at fixed places, in points from the top left. The SVG and the PDF only spell it out.
import type { Box, Spot } from "../charts/geometry.js";
import type { Font } from "./style.js";

export interface Stroke {
  colour: string;
  width: number;
  dash?: number[];
}

export interface Path {
  lines: Spot[][];
  isClosed?: boolean;
  stroke?: Stroke;
  fill?: { colour: string; opacity?: number };
}

/** `y` is its baseline. */
export interface Label extends Spot {
  text: string;
  size: number;
  anchor: "start" | "middle" | "end";
  /** It reads from the bottom up. */
  isTurned?: boolean;
}

export type Shape = Path | Label;

export interface Drawing {
  title: string;
  width: number;
  height: number;
  font: Font;
  shapes: Shape[];
}

export const BLACK = "#000000";
export const WHITE = "#ffffff";

/** From the middle of a line of text down to its baseline, in ems. */
export const TO_BASELINE = 0.35;

export function rectangle({ left, right, top, bottom }: Box, look: Pick<Path, "stroke" | "fill">): Path {
  const corners = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  return { lines: [corners], isClosed: true, ...look };
}

export interface Marker {
  corners: number;
  /** In turns, from a corner at the top. */
  turn: number;
  isHollow: boolean;
}

export function markerAt(
  { x, y }: Spot,
  { corners, turn, isHollow }: Marker,
  colour: string,
  radius: number,
): Path {
  // The same area, whatever the shape.
  const reach = radius * Math.sqrt((2 * Math.PI) / (corners * Math.sin((2 * Math.PI) / corners)));
  const outline = Array.from({ length: corners }, (_, corner) => {
    const angle = 2 * Math.PI * (turn + corner / corners);
    return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
  });
  return {
    lines: [outline],
    isClosed: true,
    stroke: { colour, width: 0.33 * radius },
    fill: { colour: isHollow ? WHITE : colour },
  };
}
