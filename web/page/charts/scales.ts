// Where values fall on an axis. Chart.js sees only these positions, on a linear scale.
import { plainPercent } from "../../engine/format.js";
import { clamp } from "../clamp.js";
import type { Axis } from "./spec.js";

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

export function extentOf({ min, max, scale }: Axis): [number, number] {
  return [transform(min, scale), transform(max, scale)];
}

/** A value that no axis can hold, such as a rate of zero on the DET, lies far outside it. */
export function positioner(axis: Axis): (value: number) => number {
  const [low, high] = extentOf(axis);
  const reach = 20 * (high - low);
  return (value) => clamp(transform(value, axis.scale), low - reach, high + reach);
}

const decades = (digit: number) => Array.from({ length: 15 }, (_, index) => Number(`${digit}e-${index + 1}`));
/** The roundest first, since they win where labels would collide. */
const ROUND_RATES = [
  1,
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
  ...decades(2),
  ...[3, 7, 1.5, 4, 6, 8].flatMap(decades),
];
const ROUND_RANKS = [1, 10, 100, 1000, 5, 50, 500, 2, 20, 200, 3];

export interface Tick {
  value: number;
  label: string;
}

/** The pixels that a label needs along its axis. */
type Room = (label: string) => number;

function stretchedTicks(axis: Axis, [low, high]: [number, number], pixels: number, room: Room): Tick[] {
  const ticks: Tick[] = [];
  for (const round of axis.isRate ? ROUND_RATES : ROUND_RANKS) {
    const tick = {
      value: transform(round, axis.scale),
      label: axis.isRate ? plainPercent(round) : String(round),
    };
    const isClear = (other: Tick) =>
      (Math.abs(other.value - tick.value) / (high - low)) * pixels >=
      (room(tick.label) + room(other.label)) / 2;
    if (tick.value >= low - 1e-9 && tick.value <= high + 1e-9 && ticks.every(isClear)) ticks.push(tick);
  }
  return ticks.sort((a, b) => a.value - b.value);
}

function evenTicks(axis: Axis, [low, high]: [number, number], pixels: number, room: Room): Tick[] {
  const decade = 10 ** Math.floor(Math.log10((high - low) / 11));
  const ticksEvery = (step: number) =>
    Array.from({ length: Math.floor(high / step + 1e-9) - Math.ceil(low / step - 1e-9) + 1 }, (_, index) => {
      const value = Number(((Math.ceil(low / step - 1e-9) + index) * step).toPrecision(14));
      return { value, label: axis.isRate ? plainPercent(value) : String(value) };
    });
  const hasRoom = (step: number) =>
    (high - low) / step <= 11 &&
    (!axis.wholeNumbers || step >= 1) &&
    ticksEvery(step).every(({ label }) => (step / (high - low)) * pixels >= 1.25 * room(label));
  return ticksEvery([1, 2, 5, 10, 20, 50].map((digit) => digit * decade).find(hasRoom) ?? 100 * decade);
}

/** Round values within `extent`, far enough apart for their labels. */
export function ticksFor(axis: Axis, extent: [number, number], pixels: number, room: Room): Tick[] {
  return (axis.scale === "linear" ? evenTicks : stretchedTicks)(axis, extent, pixels, room);
}
