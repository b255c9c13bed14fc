// Where values fall on an axis. Chart.js sees only these positions, on a linear scale.
import { plainPercent } from "../../base/format.js";
import { clamp } from "../../base/clamp.js";
import { between, distance, type Spot } from "./geometry.js";
import type { Axis, ChartSpec, Point, Range } from "./spec.js";

/** The standard normal quantile, to within 0.0005 (Abramowitz and Stegun, 26.2.23). No figure rests on it. */
export function probit(rate: number): number {
  const t = Math.sqrt(-2 * Math.log(Math.min(rate, 1 - rate)));
  const z =
    t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
  return rate < 0.5 ? -z : z;
}

function transform(value: number, scale: Axis["scale"]): number {
  if (scale === "linear") return value;
  if (value <= 0) return -Infinity;
  if (scale === "log") return Math.log10(value);
  return value >= 1 ? Infinity : probit(value);
}

/** The power of ten at or just under a rate. */
export const decadeBelow = (rate: number) => 10 ** Math.floor(Math.log10(rate) + 1e-9);

export function extentOf({ min, max, scale }: Axis): Range {
  return [transform(min, scale), transform(max, scale)];
}

/** The value at a position: the reverse of `transform`. */
export function valueAt(position: number, scale: Axis["scale"]): number {
  if (scale !== "probit") return scale === "log" ? 10 ** position : position;
  let [low, high] = [0, 1];
  for (let halvings = 0; halvings < 80; halvings++) {
    const middle = (low + high) / 2;
    if (transform(middle, scale) < position) low = middle;
    else high = middle;
  }
  return high;
}

type Axes = Pick<ChartSpec, "x" | "y">;

/** A value that no axis can hold, such as a rate of zero on the DET, lies `reach` lengths of the axis outside it. */
export function positioner(axes: Axes, reach = 20): (point: Spot) => Spot {
  const along = (axis: Axis) => {
    const [low, high] = extentOf(axis);
    const beyond = reach * (high - low);
    return (value: number) => clamp(transform(value, axis.scale), low - beyond, high + beyond);
  };
  const [alongX, alongY] = [along(axes.x), along(axes.y)];
  return ({ x, y }) => ({ x: alongX(x), y: alongY(y) });
}

/** The longest piece of a bending line, in decades or standard deviations. */
const LONGEST_PIECE = 0.04;

/** The positions of a line's points, with more between them where it bends. */
export function trace(points: Point[], axes: Axes, reach?: number): Point[] {
  const positionOf = positioner(axes, reach);
  if (axes.x.scale === "linear" && axes.y.scale === "linear")
    return points.map((point) => ({ ...point, ...positionOf(point) }));
  // Rates of 0 and 1 are infinitely far off, so the halving stops just short of them.
  const short = (rate: number) => clamp(rate, 1e-12, 1 - 1e-12);
  const nearly = ({ x, y }: Spot) => positionOf({ x: short(x), y: short(y) });
  const inner = (from: Spot, to: Spot): Spot[] => {
    if (distance(nearly(from), nearly(to)) <= LONGEST_PIECE) return [];
    const middle = between(from, to, 0.5);
    return [...inner(from, middle), positionOf(middle), ...inner(middle, to)];
  };
  return points.flatMap((point, index) => [
    ...(point.bends ? inner(points[index - 1] ?? point, point) : []),
    { ...point, ...positionOf(point) },
  ]);
}

const decades = (digit: number) => Array.from({ length: 15 }, (_, index) => Number(`${digit}e-${index + 1}`));
/** The roundest first, since they win where labels would collide. */
const ROUND_RATES = {
  log: [1, ...decades(1), ...decades(5), ...decades(2)],
  probit: [
    ...decades(1),
    0.4,
    0.2,
    0.8,
    0.6,
    0.9,
    0.99,
    0.999,
    0.95,
    ...decades(5).slice(1),
    ...decades(2).slice(1),
  ],
};
const ROUND_RANKS = [1, 10, 100, 1000, 5, 50, 500, 2, 20, 200, 3];

export interface Tick {
  value: number;
  label: string;
}

/** The pixels that a label needs along its axis. */
type Room = (label: string) => number;

function stretchedTicks(axis: Axis, [low, high]: Range, pixels: number, room: Room): Tick[] {
  const ticks: Tick[] = [];
  const crowded: number[] = [];
  for (const round of axis.isRate ? ROUND_RATES[axis.scale === "log" ? "log" : "probit"] : ROUND_RANKS) {
    const tick = {
      value: transform(round, axis.scale),
      label: axis.isRate ? plainPercent(round) : String(round),
    };
    const isClear = (other: Tick) =>
      (Math.abs(other.value - tick.value) / (high - low)) * pixels >=
      (room(tick.label) + room(other.label)) / 2;
    if (tick.value < low - 1e-9 || tick.value > high + 1e-9) continue;
    // Where 0.001% had no room, 0.0005% would look like a slip.
    if (ticks.every(isClear) && !crowded.some((other) => other > round && other < 6 * round && other < 0.01))
      ticks.push(tick);
    else crowded.push(round);
  }
  return ticks.sort((a, b) => a.value - b.value);
}

function evenTicks(axis: Axis, [low, high]: Range, pixels: number, room: Room): Tick[] {
  const decade = 10 ** Math.floor(Math.log10((high - low) / 11));
  const labelOf = (value: number, step: number) => {
    if (axis.isRate) return plainPercent(value);
    const decimals = Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
    return (decimals > 6 ? String(value) : value.toFixed(decimals)).replace(/^-/u, "−");
  };
  const ticksEvery = (step: number) =>
    Array.from({ length: Math.floor(high / step + 1e-9) - Math.ceil(low / step - 1e-9) + 1 }, (_, index) => {
      const value = Number(((Math.ceil(low / step - 1e-9) + index) * step).toPrecision(14));
      return { value, label: labelOf(value, step) };
    });
  const hasRoom = (step: number) =>
    (high - low) / step <= 11 &&
    (!axis.wholeNumbers || step >= 1) &&
    ticksEvery(step).every(({ label }) => (step / (high - low)) * pixels >= 1.25 * room(label));
  return ticksEvery([1, 2, 5, 10, 20, 50].map((digit) => digit * decade).find(hasRoom) ?? 100 * decade);
}

/** Round values within `extent`, far enough apart for their labels. */
export function ticksFor(axis: Axis, extent: Range, pixels: number, room: Room): Tick[] {
  if (axis.scale === "linear") return evenTicks(axis, extent, pixels, room);
  const round = stretchedTicks(axis, extent, pixels, room);
  if (round.length >= 3) return round;
  // Close up, a stretched axis is nearly even.
  const values = extent.map((position) => valueAt(position, axis.scale)) as Range;
  const even = evenTicks(axis, values, 0.7 * pixels, room);
  return even.length > round.length
    ? even.map(({ value, label }) => ({ value: transform(value, axis.scale), label }))
    : round;
}
