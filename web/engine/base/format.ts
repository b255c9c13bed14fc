// Numbers as people read them. The same in every language.
import type { Interval, Threshold } from "./report.js";

const WHOLE = new Intl.NumberFormat("en-US");
const PLAIN = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 12 });

export function count(value: number): string {
  return WHOLE.format(value);
}

/** Two decimals, or as many as it takes for a rate never to look like 0% or 100% when it is not. */
export function percent(rate: number | null, least = 2): string {
  if (rate === null) return "–";
  const fromEnd = 100 * Math.min(Math.abs(rate), Math.abs(1 - rate));
  const decimals = fromEnd === 0 ? least : Math.min(14, Math.max(least, 1 - Math.floor(Math.log10(fromEnd))));
  return `${(100 * rate).toFixed(decimals)}%`;
}

/** Never with an exponent. */
export function plain(value: number): string {
  return PLAIN.format(value);
}

/** A rate as so many in so many, to two digits. */
export function oddsOf(rate: number): [part: number, whole: number] {
  const whole = Number((1 / rate).toPrecision(2));
  return rate > 0.22 ? reduced(Math.round(20 * rate), 20) : [1, Math.round(whole)];
}

function reduced(part: number, whole: number): [part: number, whole: number] {
  const factor = [10, 5, 4, 2].find((each) => part % each === 0 && whole % each === 0) ?? 1;
  return [part / factor, whole / factor];
}

/** A round rate that someone chose, such as a target or a tick. */
export function plainPercent(rate: number): string {
  return `${PLAIN.format(100 * rate)}%`;
}

/** For AUC and costs. Never rounds up to 1. */
export function decimal(value: number | null, decimals = 4): string {
  if (value === null) return "–";
  const needed = value > 0.9 && value < 1 ? Math.ceil(-Math.log10(1 - value)) + 1 : 0;
  return value.toFixed(Math.min(12, Math.max(decimals, needed)));
}

export function range([low, high]: Interval, show: (value: number) => string = percent): string {
  return `${show(low)} – ${show(high)}`;
}

/** A difference of two rates, in percentage points. */
export function points(difference: number): string {
  return `${difference > 0 ? "+" : ""}${percent(difference).slice(0, -1)}`;
}

/** A difference of two AUCs. */
export function signed(difference: number): string {
  return `${difference > 0 ? "+" : ""}${difference.toFixed(4)}`;
}

/** An interval whose ends may have signs. */
export function between([low, high]: Interval, show: (value: number) => string): string {
  return `[${show(low)}, ${show(high)}]`;
}

/**
 * The number with the fewest significant digits that is at most `value` and above `floor`. It keeps at least two,
 * so that a wide gap does not carry it far from the value.
 */
export function shortestUpTo(value: number, floor: number): number {
  if (!Number.isFinite(value)) return value;
  for (let digits = 2; digits < 16; digits++) {
    const [mantissa = "", exponent = ""] = value.toExponential(digits - 1).split("e");
    const withSteps = (steps: number) =>
      Number(`${Number(mantissa.replace(".", "")) + steps}e${Number(exponent) - digits + 1}`);
    const below = withSteps(0) <= value ? withSteps(0) : withSteps(-1);
    if (below > floor) return below;
  }
  return value;
}

/** With every digit that it takes to give the same counts when typed back. */
export function score(value: number): string {
  return Number.isFinite(value) ? String(value) : value > 0 ? "inf" : "-inf";
}

export function operator(higherIsGenuine: boolean): string {
  return higherIsGenuine ? "≥" : "≤";
}

export function rule(threshold: Threshold, higherIsGenuine: boolean, rejectAll: string): string {
  return threshold === null ? rejectAll : `${operator(higherIsGenuine)} ${score(threshold)}`;
}

/** A number as someone types it, with a decimal point or comma. NaN if it is none. */
export function parseTyped(text: string): number {
  const plain = text
    .normalize("NFKC")
    .trim()
    .replace("−", "-")
    .replace(/[,。]/u, ".")
    .replace(/^([+-]?)(inf(inity)?|∞)$/iu, "$1Infinity");
  return /^[+-]?(Infinity|[\d.]+(e[+-]?\d+)?)$/iu.test(plain) ? Number(plain) + 0 : NaN;
}

/** `0.1` percent as the same double that `0.001` gives. */
export function fromPercent(value: number): number {
  return Number((value / 100).toPrecision(14));
}

/** Orders names with their numbers by value: 2 before 10, and A2 before A10. */
export function byName(first: string, second: string): number {
  const valueOf = (name: string) => (/^-?\d+(\.\d+)?$/u.test(name) ? Number(name) : Number.MAX_VALUE);
  const padded = (name: string) => name.replace(/\d+/gu, (digits) => digits.padStart(20, "0"));
  const inOrder = (a: string, b: string) => Number(a > b) - Number(a < b);
  return valueOf(first) - valueOf(second) || inOrder(padded(first), padded(second)) || inOrder(first, second);
}
