// The whole shape of a result. The types under `core` are generated from `cpp/bindings`.
import type * as core from "../wasm/core.js";
import type { Matched, Requirement } from "./decisions.js";
import { type NarrowFloat, spelledAs } from "./floats.js";

export type {
  CostModel,
  CurvePoint,
  Distribution,
  LeftOut,
  OperatingPoint,
  RateIntervals,
  Rates,
  RatesWithIntervals,
  Totals,
} from "../wasm/core.js";

/** What a container knows of a table, and the user may not expect. */
export interface Remarks {
  /** Rows of a sheet that were read though a filter or its author hides them. */
  hiddenRows?: number;
  /** How many files the table came in. */
  parts?: number;
  /** Absent for the files of the first set. */
  readAs?: "eval" | "verifier";
  /** It stores some numbers as float32, though they cross to the core as doubles. */
  hasFloat32?: boolean;
}

export type FilePreview = core.FilePreview & Remarks;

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

/** Everything that a view may show. A file and a link both give one. */
export interface Report {
  title: string;
  /** A few lines from the sender. */
  note: string;
  /** Only some of the file's rows were used. */
  filtered: boolean;
  /** Which rows, by the columns' headings. An older link does not say. */
  filters?: { column: string; value: string }[];
  /** The user has said that the scores are natural log-likelihood ratios. */
  scoresAreLlrs: boolean;
  /** The share of trials that are genuine, at which chances are stated. Default: one half. */
  genuineShare?: number;
  /** The FAR targets that the user set, of which the first leads the conclusion. An older link does not say. */
  chosenFar?: number[];
  /** The system in view, and the one that others are compared with. */
  selected: number;
  baseline: number;
  systems: SystemReport[];
  /** The columns and the order that the user chose for the comparison table. */
  table?: { columns?: string[]; sort?: { key: string; descending: boolean } };
  /** How the files were read. Never in a link. */
  reading?: FilePreview[];
  /** If the files came as a folder: how many held scores, and why each other was passed over. Never in a link. */
  folder?: { scoreFiles: number; passedOver: PassedOver[] };
  unread?: Unread;

  // Each key below is absent until its section, named in brackets, has been computed or read from a link.

  /** [classes] The name of the pair of words that the labels use, such as `spoof` for bona fide and spoof. */
  classes?: string;
  /** [comparison] One for each pair of systems that scored the same trials. */
  differences?: core.Difference[];
  /** [leads] For each system, those whose EER is clearly higher. */
  leads?: number[][];
  /** [fusion] */
  fusion?: Fusion;
  /** [references] Curves that came as rates, with no scores. With these, there may be no system at all. */
  references?: Reference[];
  /** [sets] The set whose thresholds each system's `atDev` uses. */
  devSet?: string;
  /** [figuresOnly] Those that a link had no room to draw. `after` counts the `systems` before each. */
  figuresOnly?: (Entry & { after: number })[];
}

/** A file, with the code and the arguments of the problem that it gave. */
export interface PassedOver {
  file: string;
  code: string;
  args: string[];
}

/** What a report says of all its systems, unless one says otherwise. */
export type Conditions = Pick<Report, "filtered" | "filters" | "scoresAreLlrs">;

export interface Reference {
  name: string;
  eer: number | null;
  /** By rising FAR. */
  points: { far: number; frr: number }[];
}

/** One system on one set, as far as a table of many needs it. */
export interface Entry extends core.Totals {
  /** Where there are sets, it joins the two names below. */
  name: string;
  /** [sets] Absent unless there are several sets. */
  system?: string;
  set?: string;
  skipped: number;
  /** [trials] The same for all that scored the same named trials. */
  trialsPrint?: number;
  requirement?: Pick<Requirement, "verdict">;
  eer: number;
  eerPoint: { rough: boolean };
  auc: number;
  atFar: Pick<core.FarTarget, "target" | "tar" | "measurable" | "rough">[];
  minDcf?: (core.CostModel & { value: number })[];
  /** [sets] At the threshold that this system has on the report's `devSet`. */
  atDev?: core.OperatingPoint;
  eerInterval?: Interval;
  intervals?: core.Intervals;
}

/**
 * One system. It always has the main figures: `name`, the `genuine` and `impostor` counts, what was `leftOut`, its
 * direction, `eer`, `eerPoint`, `auc`, `atFar`, `curve`, `distribution` and its threshold's `Position`.
 * The paper section adds `minDcf`, `dPrime`, `cllr`, `minCllr`, `frrAtFar` and `farAtFrr`.
 */
export interface SystemReport
  extends
    Omit<core.Figures, "set">,
    Position,
    Partial<core.PaperFigures>,
    Pick<Entry, "system" | "set" | "trialsPrint" | "atDev"> {
  /** One for each FAR target. The deploy section adds the threshold that it advises. */
  atFar: (core.FarTarget & { deploy?: core.Deployment })[];
  /** If the scores were stored narrower than a double. Each threshold is rounded to it. */
  scoreType?: NarrowFloat;
  /** It came from a link or a result file, and stands beside others. Never in a link. */
  isShared?: boolean;
  unread?: Unread;

  // Each key below is absent until its section, named in brackets, has been computed or read from a link.

  /** [people] Those with a genuine trial: 0 if the trials name nobody, and `null` if a link of format 1 does not say. */
  people?: number | null;
  /** [conditions] Where results were joined, and its own differ from the report's. */
  conditions?: Conditions;
  /** [recurrence] An older link lacks it, and so claims no confidence for its advice. */
  recurrence?: core.Recurrence;
  /** [deploy] The FAR target that the conclusion speaks of if the user has set none. */
  suggestedFar?: number;
  /** [requirement] */
  requirement?: Requirement;
  /** [matched] */
  matched?: Matched;
  /** [crossChecks] One for the EER's threshold and for each that is advised, where there is anything to check. */
  crossChecks?: CrossCheck[];
  /** [digits] The named thresholds that give the same counts with fewer digits. */
  shortThresholds?: [exact: number, short: number][];
  /** [errors] Intervals on `atThreshold`'s rates, where the trials name people. */
  overPeople?: core.RateIntervals;
  /** [eval] */
  eval?: EvalSet;
  /** [calibration] Log-likelihood ratio = offset + Σ weight · score. A fused system has a weight for each part. */
  calibration?: core.LinearLlr;
  /** [calibration] With the classes weighted equally. Empty if a class has no finite score to fit. */
  reliability?: core.ReliabilityBin[];
  /** [spoof] */
  spoof?: Spoof;
  /** [groups] In the order of their names. */
  groups?: Group[];
  /** [groups] */
  acrossGroups?: core.AcrossGroups;
  /** [whoFails] */
  whoFails?: Omit<core.WhoFails, "plotted"> & { plotted: Plotted[] };
  /** [worst] Never in a link. */
  worstErrors?: Record<"impostors" | "genuines", Omit<core.NamedTrial, "genuine">[]>;
  /** [wrongTrials] The worst first. Never in a link. */
  errors?: core.WrongTrial[];
  /** [suspects] `null` if the trials have no names. Never in a link. */
  suspects?: core.Suspects | null;
  /** [marks] Never in a link. */
  withMarks?: core.WithMarks;
  /** [intervals] */
  eerInterval?: Interval;
  /** [intervals] */
  intervals?: core.Intervals;
  /** [accuracy] The point with the fewest errors. */
  bestAccuracy?: core.OperatingPoint & { accuracy: number };
  /** [accuracy] `points` has each fold's counts, at the threshold that the other folds chose. */
  folds?: core.FoldAccuracies & { points: core.CountedPoint[] };
  /** [tandem] The cost of this countermeasure in front of a verifier. */
  tandem?: core.TandemCost & { verifier: core.Verifier };
  /** [conventions] The EER by other tools' rules. */
  eerConventions?: core.EerConventions;
  /** [ranks] Rank-1, rank-2, … rates, with the number of probes and the size of the gallery. */
  cmc?: number[];
  cmcProbes?: number;
  cmcGallery?: number;
  /** [ranks] Why there are none, where the user can do something about it. */
  cmcMissing?: "probeUnknown" | "tooMany";
  /** [openSet] */
  openSet?: core.OpenSet;
}

/** What a threshold does to the trials that FAR and FRR leave out. */
export interface CrossCheck {
  threshold: Threshold;
  frrWithMissing: number | null;
  eval?: core.Rates;
  spoof?: Pick<Spoof, "count" | "accepted">;
}

export interface Fusion {
  /** The fused system's place, whose `calibration` has a weight for each part. */
  system: number;
  /** `null` for one that has been removed from the result. */
  parts: (number | null)[];
  /** Its figures were cross-validated over people, and not over trials. */
  byPerson: boolean;
}

/** A second set of trials, at the threshold fixed on the first. */
export interface EvalSet extends core.Totals {
  missingGenuine: number;
  skipped: number;
  leftOut: core.LeftOut[];
  people: number;
  recurrence?: core.Recurrence;
  atThreshold: core.RatesWithIntervals;
  overPeople?: core.RateIntervals;
}

/** Spoof trials as a third class. */
export interface Spoof {
  count: number;
  spfEer: number;
  sasvEer: number;
  minADcf: number;
  /** At the threshold. */
  accepted: number;
  acceptedRate: number;
  bins: { edges: number[]; counts: number[] };
  /** Where the trials are grouped: each group's spoofs against all genuine trials. */
  attacks?: core.Attack[];
}

export interface Group extends Omit<core.Group, "overPeople" | "eerAgainstAll"> {
  /** For a group of one class: against all of the other class. An older link lacks it. */
  eerAgainstAll?: number | null;
  overPeople?: core.RateIntervals;
}

/** One person's mean scores. */
export interface Plotted {
  /** Empty in a shared result. */
  name: string;
  meanGenuine: number;
  meanImpostor: number;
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

/** With the fewest digits that are known to give the same counts. */
export function shortThreshold(
  { shortThresholds = [], scoreType }: SystemReport,
  threshold: Threshold,
): Threshold {
  if (threshold === null) return null;
  return shortThresholds.find(([exact]) => exact === threshold)?.[1] ?? spelledAs(scoreType, threshold);
}

/** The report as it holds for one of its systems. */
export function seenBy(report: Report, { conditions }: SystemReport): Report {
  return conditions ? { ...report, filters: undefined, ...conditions } : report;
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
