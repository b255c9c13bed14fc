// What the options ask a document to hold.
import { COLUMN_KINDS, EXTRA_COLUMNS, figuresOf, isPicked, usualColumns } from "../engine/present/columns.js";
import type { Contents } from "../engine/present/document.js";
import { hasSets } from "../engine/present/sets-table.js";
import { entriesOf } from "../engine/base/entries.js";
import { TERMS } from "../engine/base/messages/terms.js";
import { usualTicks } from "../engine/link/link.js";
import type { Report } from "../engine/base/report.js";
import { type SectionName, SECTIONS, tickOf } from "../engine/sections/index.js";
import { type Flags, UsageError } from "./arguments.js";
import { READING_FLAGS } from "./reading-flags.js";

/** Without `--all`, a section is printed only if one of its options is given. */
const PRINTED_FOR: Partial<Record<string, string[]>> = {
  deploy: ["far"],
  errors: ["threshold"],
  eval: ["eval"],
  calibration: ["calibrate", "genuine-share"],
  spoof: ["spoof", "attack"],
  groups: ["group"],
  attacks: ["group"],
  whoFails: ["who-fails"],
  worst: ["worst"],
  suspects: ["suspects"],
  marks: ["marks"],
  comparison: ["intervals"],
  fusion: ["fuse"],
  paper: ["dcf", "frr", "llr"],
  accuracy: ["folds"],
  tandem: ["asv"],
  ranks: ["probe"],
  openSet: ["probe"],
} satisfies Partial<Record<SectionName, string[]>>;

/** Where these have figures they are main ones, so a lone system prints them with no option. */
const MAIN: string[] = ["spoof", "openSet"] satisfies SectionName[];

/** A result has these only if someone asked, so they are printed from a link too. */
const ONLY_IF_ASKED: string[] = ["requirement", "matched"] satisfies SectionName[];

const FLAGS_OF_BRIEF = [...Object.keys(READING_FLAGS), "far", "columns", "title", "note", "lang"];

/** Whether nothing but the conclusion, the summary table and sections that are always at hand will be printed. */
export function isBrief(flags: Flags): boolean {
  return Object.keys(flags).every((flag) => FLAGS_OF_BRIEF.includes(flag));
}

export function columnsOf({ columns }: Flags): string[] | undefined {
  const picked = columns?.toLowerCase().split(",");
  const unknown = picked?.find((column) => !COLUMN_KINDS.includes(column));
  if (unknown !== undefined)
    throw new UsageError(`--columns has no “${unknown}”. It takes ${COLUMN_KINDS.join(", ")}.`);
  return picked;
}

function defaultColumns({ systems }: Report, { far, dcf }: Flags): string[] {
  const usual = [...usualColumns(systems), ...(far ? ["tar"] : []), ...(dcf ? ["mindcf"] : [])];
  if (!systems.some(({ intervals }) => intervals)) return usual;
  if (hasSets({ systems })) return ["eer", "intervals", "trials"];
  // Intervals double the width, so some figures make room.
  const tars = far ? ["tar"] : usual.filter((key) => key.startsWith("tar@")).slice(-1);
  return ["eer", "auc", ...tars, ...(dcf ? ["mindcf"] : []), "intervals", "trials"];
}

export function contentsOf(report: Report, flags: Flags): Contents {
  const columns = columnsOf(flags);
  const resampled = columns?.find((column) => column === "intervals" || column === "differences");
  if (resampled && !report.systems.some(({ intervals }) => intervals))
    throw new UsageError(`--columns ${resampled} needs --intervals, or a shared result that includes them.`);
  // A table of several systems has what these ask for. A table for each as well would bury it.
  const isInTable = (flag: string) =>
    report.systems.length > 1 &&
    (flag === "dcf" || (flag === "far" && (hasSets(report) || columns !== undefined)));
  return {
    all: flags.all,
    columns: columns ?? report.table?.columns ?? defaultColumns(report, flags),
    sort: report.table?.sort,
    sections: SECTIONS.filter(
      ({ name }) =>
        flags.all ??
        (ONLY_IF_ASKED.includes(name) ||
          (PRINTED_FOR[name] ?? []).some((flag) => flag in flags && !isInTable(flag)) ||
          (MAIN.includes(name) && report.systems.length === 1)),
    ),
  };
}

/** The comparison table as a link or a result file keeps it, with each of `--columns` spelt out. */
export function tableOf(report: Report, flags: Flags): Report["table"] {
  const { table } = report;
  const picked = columnsOf(flags);
  if (!picked) return table;
  const keys = [...figuresOf(TERMS.en, entriesOf(report)).map(({ key }) => key), ...EXTRA_COLUMNS];
  return { ...table, columns: keys.filter((key) => isPicked(key, picked)) };
}

/** What the options would print goes into a link too. */
export function ticksOf(report: Report, flags: Flags): string[] {
  const asked = SECTIONS.filter(({ name }) => PRINTED_FOR[name]?.some((flag) => flag in flags));
  return [...usualTicks(report), ...asked.flatMap((section) => tickOf(section) ?? [])];
}
