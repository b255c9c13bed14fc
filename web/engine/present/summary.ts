// The tables of the main figures.
import { basisNotes, intervalName } from "../sections/common/basis.js";
import { ruleOf, table, type Table } from "../sections/common/tables.js";
import { byName, count, percent } from "../base/format.js";
import type { Terms } from "../base/messages/terms.js";
import { entriesOf, rankedOn } from "../base/entries.js";
import { at, type Entry, type Report, type SystemReport } from "../base/report.js";
import { against } from "../sections/comparison.js";
import { type Figure, figuresOf, isPicked, usualColumns } from "./columns.js";

export interface Sort {
  key: string;
  descending: boolean;
}

export interface Comparison extends Table {
  /** What each column sorts by, if it can. */
  keys: (string | undefined)[];
  /** Each row's system, or -1 if a link has only its figures. */
  places: number[];
}

/** A list has an item for each system. */
interface Column {
  heading: string;
  cells: string[];
  key?: string;
  values?: (number | undefined)[];
  best?: number;
}

function columnsFor(t: Terms, figure: Figure, report: Report, picked: readonly string[]): Column[] {
  const { systems, baseline, differences = [] } = report;
  const entries = entriesOf(report);
  const values = entries.map((system) => figure.value(system));
  const ranked = rankedOn(entries, undefined);
  const known = ranked.flatMap((system) => figure.value(system) ?? []);
  // An entry that lacks the figure might have been the best.
  const hasBest = known.length === ranked.length && new Set(known).size > 1;
  const interval = intervalName(t, ...systems);
  const paired = entries.map((system) => {
    const entry = against(baseline, differences).find(({ second }) => systems[second] === system);
    return entry && picked.includes("differences") ? figure.difference?.(entry) : undefined;
  });
  const ifAny = (heading: string, cells: (string | undefined)[], rest?: Partial<Column>): Column[] =>
    cells.some(Boolean) ? [{ heading, cells: cells.map((cell) => cell ?? "–"), ...rest }] : [];
  return [
    {
      heading: figure.heading,
      cells: entries.map((system) => figure.text(system)),
      key: figure.key,
      values,
      best: hasBest ? Math[figure.lowerIsBetter ? "min" : "max"](...known) : undefined,
    },
    ...ifAny(interval, picked.includes("intervals") ? entries.map((system) => figure.interval(system)) : []),
    ...ifAny(
      `Δ ${figure.heading}`,
      paired.map((entry) => entry?.text),
      { key: `Δ${figure.key}`, values: paired.map((entry) => entry?.value) },
    ),
    ...ifAny(
      `Δ ${interval}`,
      paired.map((entry) => entry?.interval),
    ),
  ];
}

function orderOf(systems: Entry[], columns: Column[], sort?: Sort): number[] {
  const places = systems.map((_, place) => place);
  const column = sort && columns.find(({ key }) => key === sort.key);
  if (!column) return places;
  const sign = sort.descending ? -1 : 1;
  const { values, cells } = column;
  if (!values) return places.sort((a, b) => sign * byName(at(cells, a), at(cells, b)));
  const rank = (place: number) => (values[place] === undefined ? Number.MAX_VALUE : sign * values[place]);
  return places.sort((a, b) => rank(a) - rank(b));
}

/** What the parts that came from links do not have. */
export function lackNotes(t: Terms, { systems, figuresOnly = [] }: Report, figures: Figure[]): string[] {
  const shared = systems.filter(({ isShared }) => isShared);
  const lacking = figures.filter((figure) => shared.some((system) => figure.text(system) === "–"));
  return [
    ...(lacking.length > 0 ? [t.sets.notShared(lacking.map(({ heading }) => heading))] : []),
    ...(figuresOnly.length > 0 ? [t.sets.figuresOnly(count(figuresOnly.length))] : []),
  ];
}

/** The comparison table: a row for each system, with the best of each figure in bold. */
export function summaryTable(t: Terms, report: Report, picked?: readonly string[], sort?: Sort): Comparison {
  const systems = entriesOf(report);
  picked ??= usualColumns(systems);
  const figures = figuresOf(t, systems).filter(({ key }) => isPicked(key, picked));
  const trials = new Set(systems.map(({ genuine, impostor }) => t.trials(count(genuine), count(impostor))));
  const isShared = systems.length > 1 && trials.size === 1;
  const counted = picked.includes("trials") && !isShared ? (["genuine", "impostor"] as const) : [];
  const columns: Column[] = [
    { heading: t.system, cells: systems.map(({ name }) => name), key: "name" },
    ...figures.flatMap((figure) => columnsFor(t, figure, report, picked)),
    ...counted.map((side) => ({
      heading: t[side],
      cells: systems.map((system) => count(system[side])),
      key: side,
      values: systems.map((system) => system[side]),
    })),
  ];
  const places = orderOf(systems, columns, sort);
  const hasDifferences = columns.some(({ key }) => key?.startsWith("Δ"));
  const resampled =
    hasDifferences || picked.includes("intervals") ? report.systems.filter(({ intervals }) => intervals) : [];
  const notes = [
    ...(picked.includes("trials") && isShared ? [t.trialsOfEach([...trials].join(""))] : []),
    ...figures.flatMap(({ note }) => note ?? []),
    ...(hasDifferences ? [t.differencesFrom(at(report.systems, report.baseline).name)] : []),
    ...basisNotes(t, ...resampled),
    ...(rankedOn(systems, undefined).length < systems.length ? [t.sets.sideBySide] : []),
    ...lackNotes(t, report, figures),
  ];
  return {
    ...table(
      t,
      systems.length > 1 ? t.comparison : t.summary,
      columns.map(({ heading }) => heading),
      places.map((place) => columns.map(({ cells }) => at(cells, place))),
      notes,
    ),
    bold: columns.flatMap(({ values, best }, column) =>
      places.flatMap((place, row): [number, number][] =>
        best !== undefined && values?.[place] === best ? [[row, column]] : [],
      ),
    ),
    keys: columns.map(({ key }) => key),
    places: places.map((place) => report.systems.indexOf(at(systems, place) as SystemReport)),
  };
}

const DERIVED = [
  "accuracy",
  "precision",
  "recall",
  "specificity",
  "f1",
  "falseDiscoveryRate",
  "falseOmissionRate",
] as const;

export function derivedTable(t: Terms, system: SystemReport): Table {
  const rows = DERIVED.map((key) => [key === "f1" ? "F1" : t[key], percent(system.atThreshold[key])]);
  return table(t, t.otherRates(ruleOf(t, system, system.atThreshold)), [t.figure, t.value], rows);
}
