import type { Limits } from "../base/decisions.js";
import { EerlabError } from "../base/problem.js";
import type { Entry, Threshold } from "../base/report.js";
import type { Input } from "../input/input.js";
import type * as core from "../wasm/core.js";

/** What to compute. */
export interface Settings {
  /** In place of the default FAR targets. The first leads the conclusion. */
  far?: number[];
  /** Beside them. */
  extraFar?: number[];
  /** Beside them too, and it leads the conclusion. */
  neededFar?: number;
  frr?: number[];
  dcf?: core.CostModel[];
  /** Accuracy over this many runs of trials. */
  folds?: number;
  require?: Limits;
  confidence?: number;
  /** The requirement is checked where each system's threshold stands, though the request sets none. */
  requireAtThreshold?: boolean;
  /** The name of the system whose FAR the others are to keep, or `true` for the first. */
  match?: boolean | string;
}

export const COST_PRESETS = {
  voxsrc: { pTarget: 0.05, cMiss: 1, cFa: 1 },
  asvspoof5: { pTarget: 0.95, cMiss: 1, cFa: 10 },
  sre08: { pTarget: 0.01, cMiss: 10, cFa: 1 },
} satisfies Record<string, core.CostModel>;
export type CostPreset = keyof typeof COST_PRESETS;

export function costPreset(name: string): core.CostModel | undefined {
  return Object.entries(COST_PRESETS).find(([known]) => known === name.toLowerCase())?.[1];
}

/** The name of the preset with these parameters. */
export function presetName({ pTarget, cMiss, cFa }: core.CostModel): string | undefined {
  return Object.entries(COST_PRESETS).find(
    ([, model]) => model.pTarget === pTarget && model.cMiss === cMiss && model.cFa === cFa,
  )?.[0];
}

export const MOST_FOLDS = 200;

export function isFoldCount(folds: number): boolean {
  return Number.isInteger(folds) && folds >= 2 && folds <= MOST_FOLDS;
}

/** A number of folds, or the column that names them. */
export function foldsFrom(given: number | string | undefined): { folds?: number; fold?: string } {
  if (given === undefined) return {};
  return typeof given === "number" || /^-?[\d.]+$/u.test(given) ? { folds: Number(given) } : { fold: given };
}

/** All that decides a report, besides the scores. */
export interface Request extends Settings {
  /** One for all systems, or one each. Where there is none, the EER point's. */
  thresholds?: Threshold | (Threshold | undefined)[];
  /** These come before `thresholds`. */
  thresholdsByName?: (readonly [system: string, threshold: Threshold | undefined])[];
  /** A longer curve is thinned. */
  mostPoints?: number;
  intervals?: boolean;
  worst?: boolean;
  errors?: boolean;
  suspects?: boolean;
  /** A file of trials that are mislabelled. */
  marks?: Input;
  calibrate?: boolean;
  whoFails?: boolean;
  /** Only the conclusion and the summary table will be shown, so what they do not need is left out. */
  brief?: boolean;
  /** Only these, by name. Default: all but those that wait to be asked for. */
  sections?: readonly string[];
}

/** The threshold that the user set for this entry, or else for its system on every set, if any. */
export function chosenThreshold(
  { thresholds, thresholdsByName }: Request,
  index: number,
  entry: Pick<Entry, "name" | "system">,
): Threshold | undefined {
  const called = (wanted?: string) => thresholdsByName?.find(([name]) => name === wanted);
  const named = called(entry.name) ?? called(entry.system);
  return named ? named[1] : Array.isArray(thresholds) ? thresholds[index] : thresholds;
}

export function isRate(value: number): boolean {
  return value >= 0 && value <= 1;
}

export function isCostModel({ pTarget, cMiss, cFa }: core.CostModel): boolean {
  return pTarget < 1 && [pTarget, cMiss, cFa].every((value) => value >= 1e-12 && value <= 1e12);
}

/** The settings that decide the FAR targets. */
export const FAR_SETTINGS = ["far", "extraFar", "neededFar"] as const;

export function toCoreSettings({
  far = [],
  extraFar: added = [],
  neededFar,
  frr = [],
  dcf = [],
  mostPoints = 2000,
}: Request): core.Settings {
  const extraFar = added.concat(neededFar ?? []);
  const refuse = (option: string, value: unknown[]) =>
    new EerlabError({ code: "badOption", args: [option, value.join(",")] });
  if (![...far, ...extraFar].every(isRate)) throw refuse("far", [...far, ...extraFar]);
  if (!frr.every(isRate)) throw refuse("frr", frr);
  for (const model of dcf)
    if (!isCostModel(model)) throw refuse("dcf", [model.pTarget, model.cMiss, model.cFa]);
  return {
    farTargets: far,
    extraFarTargets: extraFar,
    frrTargets: frr,
    costs: dcf,
    mostPoints,
  };
}
