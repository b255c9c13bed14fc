import { EerlabError } from "./problem.js";
import type { Threshold } from "./report.js";
import type * as core from "./wasm/core.js";

/** What to compute. */
export interface Settings {
  /** In place of the default FAR targets. */
  far?: number[];
  /** Beside them. */
  extraFar?: number[];
  frr?: number[];
  dcf?: core.CostModel[];
}

/** All that decides a report, besides the scores. */
export interface Request extends Settings {
  /** One for all systems, or one each. Where there is none, the EER point's. */
  thresholds?: Threshold | (Threshold | undefined)[];
  /** A longer curve is thinned. */
  mostPoints?: number;
  intervals?: boolean;
  worst?: boolean;
  /** Only these, by name. Default: all but those that wait to be asked for. */
  sections?: readonly string[];
}

export function isRate(value: number): boolean {
  return value >= 0 && value <= 1;
}

export function isCostModel({ pTarget, cMiss, cFa }: core.CostModel): boolean {
  return pTarget < 1 && [pTarget, cMiss, cFa].every((value) => value >= 1e-12 && value <= 1e12);
}

export function toCoreSettings({
  far = [],
  extraFar = [],
  frr = [],
  dcf = [],
  mostPoints = 2000,
}: Request): core.Settings {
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
