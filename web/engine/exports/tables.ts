// Tables of text, and the cells and notes that sections make them of.
import { count, percent, range, rule } from "../format.js";
import type { Terms } from "../messages/terms.js";
import type {
  CostModel,
  Interval,
  OperatingPoint,
  RateIntervals,
  RatesWithIntervals,
  SystemReport,
  Totals,
} from "../report.js";
import type { FarTarget } from "../wasm/core.js";

export interface Table {
  title: string;
  head: string[];
  rows: string[][];
  /** Columns of words. The others hold figures. */
  textColumns: number[];
  notes: string[];
}

export const ENOUGH_ERRORS = 30;
export const ENOUGH_PEOPLE = 100;

export function table(
  t: Terms,
  title: string,
  head: string[],
  rows: string[][],
  notes: string[] = [],
  textColumns = [0],
): Table {
  const hasRough = rows.some((row) =>
    row.some((cell, column) => !textColumns.includes(column) && cell.includes("%*")),
  );
  return { title, head, rows, textColumns, notes: hasRough ? [t.roughNote, ...notes] : notes };
}

export function marked(rate: number | null, rough: boolean): string {
  return `${percent(rate)}${rough && rate !== null ? "*" : ""}`;
}

export function isRough(errors: number): boolean {
  return errors < ENOUGH_ERRORS;
}

export function errorRate(t: Terms, errors: number, trials: number): string {
  return trials === 0
    ? "–"
    : t.withCounts(marked(errors / trials, isRough(errors)), t.countOf(count(errors), count(trials)));
}

export function bothRates(t: Terms, point: OperatingPoint, totals: Totals): [far: string, frr: string] {
  return [
    errorRate(t, point.falseAccepts, totals.impostor),
    errorRate(t, point.falseRejects, totals.genuine),
  ];
}

export const optionalRange = (interval: Interval | null | undefined) => (interval ? range(interval) : "–");
export const ruleOf = (t: Terms, system: SystemReport, point: OperatingPoint) =>
  rule(point.threshold, system.higherIsGenuine, t.rejectAll);
export const tarOf = (t: Terms, entry?: FarTarget) =>
  entry?.measurable ? marked(entry.tar, entry.rough) : t.notMeasurable;

export function costName(t: Terms, name: string, { pTarget, cMiss, cFa }: CostModel): string {
  return `${name} (${t.costParameters(String(pTarget), String(cMiss), String(cFa))})`;
}

/** How many people the trials name, if that is known. */
type People = number | null | undefined;

export function isFew(people: People): boolean {
  return typeof people === "number" && people > 0 && people < ENOUGH_PEOPLE;
}

/** Nothing is called 95% if any of these sets has too few people. */
export function intervalName(t: Terms, ...sets: People[]): string {
  return sets.some(isFew) ? t.cautiousRange : t.interval;
}

/** What a claim that rests on this many people cannot see, or why none is made. */
export function peopleNote(t: Terms, people: People): string[] {
  return people ? [(isFew(people) ? t.fewPeople : t.unseenPeople)(count(people))] : [];
}

/** How the intervals on FAR and FRR of these sets were made. */
export function rateNotes(t: Terms, ...sets: People[]): string[] {
  const named = sets.flatMap((people) => (people ? [people] : []));
  if (named.length === 0) return [t.ifIndependent];
  return [
    t.overPeople,
    ...peopleNote(t, Math.min(...named)),
    ...(named.length < sets.length ? [t.othersIndependent] : []),
  ];
}

/** Each rate and its interval, which is over people wherever the trials name them. */
export function rateCells(
  t: Terms,
  set: Totals & { atThreshold: RatesWithIntervals; overPeople?: RateIntervals },
  people: People,
): Record<"far" | "frr", [rate: string, interval: string]> {
  const [far, frr] = bothRates(t, set.atThreshold, set);
  const intervals = people
    ? set.overPeople
    : { far: set.atThreshold.farInterval, frr: set.atThreshold.frrInterval };
  return { far: [far, optionalRange(intervals?.far)], frr: [frr, optionalRange(intervals?.frr)] };
}
