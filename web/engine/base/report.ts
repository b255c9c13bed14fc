import type * as core from "../wasm/core.js";

export type {
  CostModel,
  CurvePoint,
  Distribution,
  FilePreview,
  LeftOut,
  OperatingPoint,
  RateIntervals,
  Rates,
  RatesWithIntervals,
  Totals,
} from "../wasm/core.js";

/** In the file's own units. `null` rejects everything. */
export type Threshold = number | null;
export type Interval = [low: number, high: number];

/** A threshold between two points that a shared result kept: the true counts lie between theirs. */
export interface BetweenPoints {
  threshold: number;
  strict: core.Rates;
  lenient: core.Rates;
}

/** Where a system's threshold stands. */
export interface Position {
  atThreshold: core.RatesWithIntervals;
  /** If so, this is the threshold, and `atThreshold` is the sender's. */
  between?: BetweenPoints;
  /** The sender's, once a reader has moved the threshold. The sections that follow it are known only there. */
  asShared?: core.RatesWithIntervals;
}

/** Sections of a newer eerlab, as its link had them. */
export type Unread = Record<string, unknown>;

/** The main figures. Each section adds its own keys to this, and to `Report`. */
export interface SystemReport extends core.Figures, Position {
  unread?: Unread;
}

/** Everything that a view may show. A file and a link both give one. */
export interface Report {
  title: string;
  /** A few lines from the sender. */
  note: string;
  /** Only some of the file's rows were used. */
  filtered: boolean;
  /** The user has said that the scores are natural log-likelihood ratios. */
  scoresAreLlrs: boolean;
  /** The system in view, and the one that others are compared with. */
  selected: number;
  baseline: number;
  systems: SystemReport[];
  /** How the files were read. Never in a link. */
  reading?: core.FilePreview[];
  unread?: Unread;
}

export const LONGEST_NAME = 200;
export const LONGEST_NOTE = 1000;

export function totalsOf({ genuine, impostor }: core.Totals): core.Totals {
  return { genuine, impostor };
}

export function pointOf({ threshold, falseAccepts, falseRejects }: core.OperatingPoint): core.OperatingPoint {
  return { threshold, falseAccepts, falseRejects };
}

export function thresholdOf({ between, atThreshold }: Position): Threshold {
  return between ? between.threshold : atThreshold.threshold;
}

export function isThinned(system: SystemReport): boolean {
  return system.curve.some((point) => point.afterGap);
}

/** `items[index]`, where being out of range would be a bug. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items.at(index);
  if (item === undefined) throw new RangeError(`no item ${index} among ${items.length}`);
  return item;
}

/** JSON with infinities as `"inf"` and `"-inf"`. */
export function toJson(value: unknown, indent?: number): string {
  const spellInfinity = (_key: string, item: unknown) =>
    item === Infinity ? "inf" : item === -Infinity ? "-inf" : item;
  return JSON.stringify(value, spellInfinity, indent);
}
