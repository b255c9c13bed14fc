// What a report holds of a requirement, and of one system in the place of another.
import type * as core from "../wasm/core.js";

export type Check = core.Check;
export type Verdict = Check["verdict"];

export const LIMITED = ["far", "frr", "eer"] as const;
/** The highest rates that are acceptable, as fractions. They are checked in the order of the keys. */
export type Limits = Partial<Record<(typeof LIMITED)[number], number>>;

/** From the best to the worst. */
export const VERDICTS = ["met", "unproven", "missed"] as const;

export function worstOf(verdicts: readonly Verdict[]): Verdict {
  return VERDICTS.findLast((verdict) => verdicts.includes(verdict)) ?? "met";
}

/** A threshold with fewer digits that gives the same counts, if there is one. */
interface Shortened {
  shortThreshold?: number;
}

export interface Requirement extends Shortened {
  /** The worst of its checks. With none, it is unproven. */
  verdict: Verdict;
  threshold: number | null;
  /** Whether the user set the threshold, or it is the one advised for the FAR limit, or else the EER's. */
  thresholdFrom: "user" | "advice" | "eer";
  confidence: number;
  /** The checks are on the eval set. There are none if that lacks the system. */
  onEval: boolean;
  /** Those on all the trials, and then each group's. A link without its groups has only the first. */
  checks: Check[];
  /** How many groups have each verdict as their worst. */
  groups?: Record<Verdict, number>;
  /** The groups of the first set that the eval set lacks the trials to check. A link has only their number. */
  unchecked?: { groups: number; names: string[] };
  /** Both rates on all the checked trials, since a limit on one alone can be met at any cost in the other. */
  rates?: { far: number; frr: number };
  /** Some of their genuine attempts had no score, and count as rejected. */
  hasUnscored: boolean;
}

export interface Matched extends core.Matched, Shortened {
  /** The name of the system that it would replace, on the same set. */
  baseline: string;
  /** Where that system stands. The other keys hold against this point alone. */
  today: core.CountedPoint & { missingGenuine: number; higherIsGenuine: boolean };
}
