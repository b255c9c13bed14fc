// The table that papers print: a row for each system, and its figures under each set.
import {
  completeSystems,
  entriesOf,
  meanOf,
  rankedOn,
  setNamesOf,
  systemNamesOf,
  systemOf,
} from "../base/entries.js";
import { byName, count, percent } from "../base/format.js";
import type { Terms } from "../base/messages/terms.js";
import { at, type Entry, type Report } from "../base/report.js";
import { isRough, marked, table, type Table } from "../sections/common/tables.js";
import { type Figure, figuresOf, isPicked, usualColumns } from "./columns.js";
import { lackNotes, type Sort, summaryTable } from "./summary.js";

export interface SetsTable extends Table {
  over: string[];
  /** What each column sorts by. */
  keys: string[];
  /** For each row and column, the entry whose figure stands there. */
  entries: (Entry | undefined)[][];
}

interface Column {
  over: string;
  heading: string;
  key: string;
  cells: { text: string; value?: number; entry?: Entry }[];
  /** The rows that hold the best value. */
  best: number[];
}

type Shown = Pick<Figure, "key" | "heading" | "value" | "text"> & { lowerIsBetter?: boolean };

/** A lower FAR may cost a higher FRR, so neither has a best. */
function atDev(
  side: "impostor" | "genuine",
  errors: "falseAccepts" | "falseRejects",
  heading: string,
): Shown {
  const value = (entry: Entry) => entry.atDev && entry.atDev[errors] / entry[side];
  return {
    key: heading.toLowerCase(),
    heading,
    value,
    text: (entry) => marked(value(entry) ?? null, isRough(entry.atDev?.[errors] ?? 0)),
  };
}

function bestOf(values: (number | undefined)[], lowerIsBetter?: boolean): number[] {
  const known = values.filter((value) => value !== undefined);
  if (lowerIsBetter === undefined || new Set(known).size < 2) return [];
  const best = Math[lowerIsBetter ? "min" : "max"](...known);
  return [...values.keys()].filter((row) => values[row] === best);
}

function columnsUnder(set: string, entries: Entry[], figures: Shown[], withIntervals: Figure[]): Column[] {
  const own = new Map(entries.filter((entry) => entry.set === set).map((entry) => [systemOf(entry), entry]));
  const rows = systemNamesOf(entries).map((system) => own.get(system));
  const ranked = new Set(rankedOn(entries, set));
  return figures.map((figure) => {
    const interval = (entry: Entry) => withIntervals.find((other) => other === figure)?.interval(entry);
    const cells = rows.map((entry) => {
      const range = entry && interval(entry);
      const text = entry
        ? `${figure.text(entry)}${ranked.has(entry) ? "" : "†"}${range ? ` [${range}]` : ""}`
        : "–";
      return { entry, text, value: entry && figure.value(entry) };
    });
    const values = cells.map(({ entry, value }) => (entry && ranked.has(entry) ? value : undefined));
    return {
      over: set,
      heading: figure.heading,
      key: `${figure.key} ${set}`,
      cells,
      // An entry that lacks the figure might have been the best.
      best: [...ranked].every((entry) => figure.value(entry) !== undefined)
        ? bestOf(values, figure.lowerIsBetter)
        : [],
    };
  });
}

function meanColumn(t: Terms, entries: Entry[], figure: Figure): Column {
  const complete = completeSystems(entries);
  const values = systemNamesOf(entries).map((system) => {
    const own = complete.get(system)?.map((entry) => figure.value(entry));
    return own?.every((value) => value !== undefined) ? meanOf(own) : undefined;
  });
  return {
    over: t.sets.mean,
    heading: figure.heading,
    key: figure.key,
    cells: values.map((value) => ({ value, text: value === undefined ? "–" : figure.show(value) })),
    best:
      values.filter((value) => value !== undefined).length === complete.size
        ? bestOf(values, figure.lowerIsBetter)
        : [],
  };
}

export function notesOf(t: Terms, report: Report, picked: readonly string[]): string[] {
  const entries = entriesOf(report);
  const figures = figuresOf(t, entries).filter(({ key }) => isPicked(key, picked));
  const sets = setNamesOf(entries);
  const sizes = sets.flatMap((set) =>
    rankedOn(entries, set)
      .sort((a, b) => a.skipped - b.skipped)
      .slice(0, 1)
      .map(({ genuine, impostor }) => t.sets.trialsOf(set, count(genuine), count(impostor))),
  );
  const hasOdd = sets.flatMap((set) => rankedOn(entries, set)).length < entries.length;
  return [
    ...(hasOdd ? [t.sets.otherTrials] : []),
    ...(report.devSet === undefined ? [] : [t.sets.atDev(report.devSet)]),
    ...(picked.includes("trials") && sizes.length > 0 ? [t.sets.trials(sizes)] : []),
    ...figures.flatMap(({ note }) => note ?? []),
    ...lackNotes(t, report, figures),
  ];
}

export function setsTable(t: Terms, report: Report, picked?: readonly string[], sort?: Sort): SetsTable {
  const entries = entriesOf(report);
  const chosen = picked ?? usualColumns(entries);
  const figures = figuresOf(t, entries).filter(({ key }) => isPicked(key, chosen));
  const errors = [atDev("impostor", "falseAccepts", "FAR"), atDev("genuine", "falseRejects", "FRR")];
  const shown = [...figures, ...(report.devSet === undefined ? [] : errors)];
  const names = systemNamesOf(entries);
  const columns: Column[] = [
    { over: "", heading: t.system, key: "name", cells: names.map((text) => ({ text })), best: [] },
    ...setNamesOf(entries).flatMap((set) =>
      columnsUnder(set, entries, shown, chosen.includes("intervals") ? figures : []),
    ),
    ...(completeSystems(entries).size > 0 ? figures : []).map((figure) => meanColumn(t, entries, figure)),
  ];
  const sorted = sort && columns.find(({ key }) => key === sort.key);
  const sign = sort?.descending ? -1 : 1;
  const rank = (row: number) => sign * (sorted?.cells[row]?.value ?? sign * Number.MAX_VALUE);
  const order = [...names.keys()];
  if (sorted)
    order.sort((a, b) =>
      sorted.key === "name" ? sign * byName(at(names, a), at(names, b)) : rank(a) - rank(b),
    );
  const cellsOf = (row: number) => columns.map(({ cells }) => at(cells, row));
  return {
    ...table(
      t,
      names.length > 1 ? t.sets.title : t.sets.titleOfOne,
      columns.map(({ heading }) => heading),
      order.map((row) => cellsOf(row).map(({ text }) => text)),
      notesOf(t, report, chosen),
    ),
    over: columns.map(({ over }) => over),
    keys: columns.map(({ key }) => key),
    bold: columns.flatMap(({ best }, column) =>
      best.map((row): [number, number] => [order.indexOf(row), column]),
    ),
    entries: order.map((row) => cellsOf(row).map(({ entry }) => entry)),
  };
}

export const hasSets = ({ systems }: Pick<Report, "systems">) => systems.some(({ set }) => set !== undefined);

export function referencesTable(t: Terms, { references = [] }: Report): Table[] {
  const rows = references.map(({ name, eer, points }) => [name, percent(eer), count(points.length)]);
  const notes = [
    t.references.given,
    ...(references.some(({ eer }) => eer === null) ? [t.references.noCrossing] : []),
  ];
  return rows.length > 0
    ? [table(t, t.references.title, [t.references.curve, "EER", t.references.points], rows, notes)]
    : [];
}

/** The systems' table, if there are any, and that of the curves that came with no scores. */
export function mainTables(t: Terms, report: Report, picked?: readonly string[], sort?: Sort): Table[] {
  const ofSystems =
    report.systems.length > 0 ? [(hasSets(report) ? setsTable : summaryTable)(t, report, picked, sort)] : [];
  return [...ofSystems, ...referencesTable(t, report)];
}
