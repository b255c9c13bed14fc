// Tables of text, and the cells and notes that sections make them of.
import { count, oddsOf, percent, plain, plainPercent, range, rule } from "../../base/format.js";
import type { Terms } from "../../base/messages/terms.js";
import {
  type CostModel,
  type Entry,
  type Interval,
  type OperatingPoint,
  shortThreshold,
  type SystemReport,
  type Totals,
} from "../../base/report.js";
import { ENOUGH_ERRORS } from "../../wasm/enough.js";

export interface Table {
  title: string;
  head: string[];
  /** A heading above each of those. Neighbours that have the same one share it. */
  over?: string[];
  rows: string[][];
  /** Columns of words. The others hold figures. */
  textColumns: number[];
  notes: string[];
  bold?: [row: number, column: number][];
}

export function isBold({ bold = [] }: Table, row: number, column: number): boolean {
  return bold.some((cell) => cell[0] === row && cell[1] === column);
}

/** The upper headings of some columns, each with the number of columns under it. */
export function spansOf({ over }: Table, columns: number[]): { text: string; span: number }[] {
  const spans: { text: string; span: number }[] = [];
  for (const column of over ? columns : []) {
    const [text = "", last] = [over?.[column], spans.at(-1)];
    if (last?.text === text) last.span++;
    else spans.push({ text, span: 1 });
  }
  return spans;
}

/** For a format that cannot join cells: each upper heading over the first of its columns. */
export function upperRow(table: Table): string[] {
  return spansOf(table, [...table.head.keys()]).flatMap(({ text, span }) => [
    text,
    ...Array.from({ length: span - 1 }, () => ""),
  ]);
}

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

export const ruleOf = (t: Terms, system: SystemReport, { threshold }: Pick<OperatingPoint, "threshold">) =>
  rule(shortThreshold(system, threshold), system.higherIsGenuine, t.rejectAll);

/** Such as “1 in 16”, rounded. The rate must be above 0. */
export function oneIn(t: Terms, rate: number): string {
  const [part, whole] = oddsOf(rate);
  return t.odds(count(part), count(whole));
}

/** Such as “0.01% (1 in 10,000)”. */
export function targetName(t: Terms, target: number): string {
  return target > 0 && target < 1
    ? t.withCounts(plainPercent(target), oneIn(t, target))
    : plainPercent(target);
}

export const tarOf = (t: Terms, entry?: Entry["atFar"][number]) =>
  entry?.measurable ? marked(entry.tar, entry.rough) : t.notMeasurable;

export function costParameters(t: Terms, { pTarget, cMiss, cFa }: CostModel): string {
  return t.costParameters(plain(pTarget), plain(cMiss), plain(cFa));
}

export function costName(t: Terms, name: string, model: CostModel): string {
  return `${name} (${costParameters(t, model)})`;
}

/** Chinese puts no space between sentences. */
export function joined(notes: string[]): string {
  return notes.join(" ").replaceAll("。 ", "。");
}
