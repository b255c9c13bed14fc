import type * as core from "./wasm/core.js";

export type {
  CostModel,
  CurvePoint,
  Difference,
  Distribution,
  FarTarget,
  FilePreview,
  Group,
  Intervals,
  LeftOut,
  OperatingPoint,
  PaperFigures,
  Rates,
  RatesWithIntervals,
  Totals,
  WorstErrors,
} from "./wasm/core.js";

/** In the file's own units. `null` rejects everything. */
export type Threshold = number | null;
export type Interval = core.Intervals["eer"];

/** A second set of trials, at the threshold fixed on the first. */
export interface EvalSet extends core.Totals {
  missingGenuine: number;
  atThreshold: core.RatesWithIntervals;
}

export interface Identification {
  /** Rank-1, rank-2, … rates. */
  cmc: number[];
  cmcProbes: number;
  cmcGallery: number;
}

/** What moves with the threshold. */
export interface AtThreshold {
  atThreshold: core.RatesWithIntervals;
  groups?: core.Group[];
  eval?: EvalSet;
}

export interface SystemReport
  extends core.Figures, AtThreshold, Partial<core.PaperFigures>, Partial<Identification> {
  eerInterval?: Interval;
  intervals?: core.Intervals;
}

/** Everything that a view may show. A file and a link both give one. */
export interface Report {
  title: string;
  /** Only some of the file's rows were used. */
  filtered: boolean;
  /** The user has said that the scores are natural log-likelihood ratios. */
  scoresAreLlrs: boolean;
  systems: SystemReport[];
  differences?: core.Difference[];
}

/** A threshold between two points that a shared result kept: the true counts lie between theirs. */
export interface BetweenPoints {
  threshold: number;
  strict: core.Rates;
  lenient: core.Rates;
}

export type Position = AtThreshold | { between: BetweenPoints };

export function totalsOf({ genuine, impostor }: core.Totals): core.Totals {
  return { genuine, impostor };
}

export function isThinned(system: SystemReport): boolean {
  return system.curve.some((point) => point.afterGap);
}

export function hasPaperFigures(system: SystemReport): system is SystemReport & core.PaperFigures {
  return system.minDcf !== undefined;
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
