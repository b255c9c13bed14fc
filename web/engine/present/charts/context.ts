import { count, percent, rule } from "../../base/format.js";
import type { Terms } from "../../base/messages/terms.js";
import { at, type Entry, type OperatingPoint, type Reference, type SystemReport } from "../../base/report.js";
import type { ChartWords } from "./words.js";

export interface Numbered {
  system: SystemReport;
  /** Picks its colour and dashes. */
  number: number;
}

/** What every chart of a result is made from. */
export interface ChartContext extends Surroundings {
  selected: Numbered;
}

/** The same for a result that may have no system. */
export interface Surroundings {
  selected?: Numbered;
  /** Those that are drawn, with the selected one. */
  all: Numbered[];
  references?: Reference[];
  /** The whole table, drawn or not. */
  entries?: Entry[];
  words: ChartWords;
  terms: Terms;
}

export const farOf = (point: OperatingPoint, system: SystemReport) => point.falseAccepts / system.impostor;
export const frrOf = (point: OperatingPoint, system: SystemReport) => point.falseRejects / system.genuine;

/** A label that says whose it is, where there are several systems. */
export function ofSelected({ all, selected, words }: Surroundings, label: string): string {
  return selected && all.length > 1 ? label + words.comma + selected.system.name : label;
}

/** The labels of an axis whose rate has a name and an abbreviation. */
export function labelsOf(words: ChartWords, fullLabel: string, shortLabel: string) {
  return { label: words.aside(fullLabel, shortLabel), fullLabel, shortLabel };
}

export const systemKey = ({ name }: SystemReport) => `system:${name}`;

/** A system's entry in the legend. One that is drawn alone needs no name. */
export function entryOf(system: SystemReport, drawn: unknown[]): { key: string; label: string } {
  return { key: systemKey(system), label: drawn.length > 1 ? system.name : "" };
}

export function tipFor(
  { terms, all }: Surroundings,
  system: SystemReport,
  point: OperatingPoint,
): () => string[] {
  const rate = (errors: number, trials: number) =>
    terms.withCounts(percent(errors / trials), terms.countOf(count(errors), count(trials)));
  return () => [
    ...(all.length > 1 ? [system.name] : []),
    `${terms.threshold} ${rule(point.threshold, system.higherIsGenuine, terms.rejectAll)}`,
    `FAR ${rate(point.falseAccepts, system.impostor)}`,
    `FRR ${rate(point.falseRejects, system.genuine)}`,
  ];
}

export function scoreRange({ distribution }: SystemReport): [number, number] {
  return [at(distribution.edges, 0), at(distribution.edges, -1)];
}
