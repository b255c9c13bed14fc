// What a claim of confidence rests on: people, names that recur, or bare trials.
import { count } from "../../base/format.js";
import type { Terms } from "../../base/messages/terms.js";
import type { RateIntervals, RatesWithIntervals, SystemReport, Totals } from "../../base/report.js";
import { ENOUGH_PEOPLE } from "../../wasm/enough.js";
import { bothRates, optionalRange } from "./tables.js";

/** A system, or its eval set. */
export type Sampled = Pick<SystemReport, "people" | "recurrence">;

/** How many people there are, or names in their place. Zero for bare trials. */
export function unitsOf({ people, recurrence }: Sampled): number {
  return (people ?? 0) + (recurrence?.names ?? 0);
}

/** Such as “10 people”, or “60 names”. */
export function unitsName(t: Terms, set: Sampled, units = unitsOf(set)): string {
  return (set.recurrence?.names ? t.names : t.people)(count(units));
}

export function isFew(set: Sampled): boolean {
  return set.recurrence?.lopsided === true || isFewInNumber(set);
}

/** Few by their number, and not only because one of them is in so many trials. */
export function isFewInNumber(set: Sampled): boolean {
  return unitsOf(set) > 0 && unitsOf(set) < ENOUGH_PEOPLE;
}

/** Nothing is called 95% if any of these sets has too few people. */
export function intervalName(t: Terms, ...sets: Sampled[]): string {
  return sets.some(isFew) ? t.cautiousRange : t.interval;
}

function noteOn(t: Terms, set: Sampled): string {
  if (isFewInNumber(set)) return t.fewPeople(unitsName(t, set));
  if (isFew(set)) return t.lopsided;
  return unitsOf(set) > 0 ? t.unseenPeople(unitsName(t, set), count(unitsOf(set))) : t.ifIndependent;
}

/** What the intervals of these sets cannot see, or why they are not called 95%. */
export function basisNotes(t: Terms, ...sets: Sampled[]): string[] {
  const few = sets.filter(isFew);
  return [...new Set((few.length > 0 ? few.slice(0, 1) : sets).map((set) => noteOn(t, set)))];
}

/** Each rate and its interval, which is over people wherever the trials name them. */
export function rateCells(
  t: Terms,
  set: Totals & { atThreshold: RatesWithIntervals; overPeople?: RateIntervals },
  basis: Sampled,
): Record<"far" | "frr", [rate: string, interval: string]> {
  const [far, frr] = bothRates(t, set.atThreshold, set);
  const intervals =
    unitsOf(basis) > 0
      ? set.overPeople
      : { far: set.atThreshold.farInterval, frr: set.atThreshold.frrInterval };
  return { far: [far, optionalRange(intervals?.far)], frr: [frr, optionalRange(intervals?.frr)] };
}
