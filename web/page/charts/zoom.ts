// Which part of a chart is in view. The whole chart is the unit square, with y running down.
import { clamp } from "../../engine/base/clamp.js";
import {
  type Box,
  clipLine,
  contains,
  intoBox,
  nearestOn,
  type Spot,
  touches,
} from "../../engine/present/charts/geometry.js";
import { extentOf, positioner, trace } from "../../engine/present/charts/scales.js";
import type { ChartSpec, Cursor, Range } from "../../engine/present/charts/spec.js";

export const WHOLE: Box = { left: 0, right: 1, top: 0, bottom: 1 };
export const LEAST_SHARE = 1e-4;

/** Positions on the two axes. */
export type Extents = Record<"x" | "y", Range>;

export function extentsOf(spec: ChartSpec, { left, right, top, bottom }: Box): Extents {
  const along = ([low, high]: Range, share: number) => (1 - share) * low + share * high;
  const [x, y] = [extentOf(spec.x), extentOf(spec.y)];
  return { x: [along(x, left), along(x, right)], y: [along(y, 1 - bottom), along(y, 1 - top)] };
}

export function toUnit(spec: ChartSpec): (position: Spot) => Spot {
  const {
    x: [left, right],
    y: [bottom, top],
  } = extentsOf(spec, WHOLE);
  return ({ x, y }) => ({ x: (x - left) / (right - left), y: (y - top) / (bottom - top) });
}

/** The selected system's curve where there is one, and otherwise all that is not a guide. */
function curvesOf(spec: ChartSpec): Spot[][] {
  const data = spec.series.filter(({ ink }) => ink !== "muted");
  const inUnit = (points: Spot[]) => trace(points, spec).map(toUnit(spec));
  const dots = (points: Spot[]) =>
    inUnit(points)
      .filter((spot) => contains(WHOLE, spot))
      .map((spot) => [spot]);
  const own = Array.isArray(spec.picks) ? clipLine(inUnit(spec.picks), WHOLE) : [];
  return own.length > 0
    ? own
    : [
        ...data.flatMap(({ points, scatter }) => (scatter ? dots(points) : clipLine(inUnit(points), WHOLE))),
        ...dots(spec.marks),
      ];
}

const middleOf = ({ left, right, top, bottom }: Box) => ({ x: (left + right) / 2, y: (top + bottom) / 2 });

/** Where the score runs along x, the height is not chosen: it fits the curves. */
function viewAbout(spec: ChartSpec, { x, y }: Spot, before: Box, factor = 1): Box {
  const sized = (length: number) => clamp(length / factor, LEAST_SHARE, 1);
  const [width, height] = [sized(before.right - before.left), sized(before.bottom - before.top)];
  const [left, top] = [clamp(x - width / 2, 0, 1 - width), clamp(y - height / 2, 0, 1 - height)];
  const view = { left, right: left + width, top, bottom: top + height };
  if (spec.picks !== "x") return Math.min(width, height) > 0.99 ? WHOLE : view;
  if (width > 0.99) return WHOLE;
  const strip = { ...view, top: 0, bottom: 1 };
  const tallest = curvesOf(spec)
    .flatMap((line) => clipLine(line, strip).flat())
    .reduce((most, spot) => Math.max(most, 1 - spot.y), 0);
  return { ...strip, top: tallest > 0 ? Math.max(0, 1 - 1.1 * tallest) : 0 };
}

/** Where the threshold is. A dot beyond the axes is drawn on their edge. */
function spotOf(spec: ChartSpec, cursor: Cursor | undefined, view: Box): Spot | undefined {
  const [mark] = cursor?.marks ?? [];
  const point = cursor?.x === undefined ? mark : { x: cursor.x, y: 0 };
  const spot = point && intoBox(toUnit(spec)(positioner(spec)(point)), WHOLE);
  return spot && cursor?.x !== undefined ? { ...spot, y: middleOf(view).y } : spot;
}

/** About the threshold, which is where the user is looking, unless they have panned away from it. */
export function zoomed(spec: ChartSpec, view: Box, factor: number, cursor?: Cursor): Box {
  const threshold = spotOf(spec, cursor, view);
  const focus = threshold && contains(view, threshold) ? threshold : middleOf(view);
  return viewAbout(
    spec,
    spec.picks === "x" ? focus : (nearestOn(curvesOf(spec), focus) ?? focus),
    view,
    factor,
  );
}

/** `by` is in widths and heights of the view. */
export function panned(spec: ChartSpec, view: Box, by: Spot): Box {
  const { x, y } = middleOf(view);
  return viewAbout(
    spec,
    { x: x + by.x * (view.right - view.left), y: y + by.y * (view.bottom - view.top) },
    view,
  );
}

/** The same view if it shows a curve, and otherwise one of its size that does. */
export function withCurve(spec: ChartSpec, view: Box): Box {
  const curves = curvesOf(spec);
  if (curves.some((line) => touches(line, view))) return view;
  return viewAbout(spec, nearestOn(curves, middleOf(view)) ?? middleOf(view), view);
}

/** The same view if it shows the threshold, and otherwise one moved a little more than it takes. */
export function withCursor(spec: ChartSpec, view: Box, cursor?: Cursor): Box {
  const spot = spotOf(spec, cursor, view);
  if (!spot || contains(view, spot)) return view;
  const [edge, middle] = [intoBox(spot, view), middleOf(view)];
  const moved = (axis: "x" | "y") =>
    middle[axis] + spot[axis] - edge[axis] + 0.2 * (edge[axis] - middle[axis]);
  return viewAbout(spec, { x: moved("x"), y: moved("y") }, view);
}
