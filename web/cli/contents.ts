// What the options ask a document to hold.
import { COLUMN_KINDS, usualColumns } from "../engine/present/columns.js";
import type { Contents } from "../engine/present/document.js";
import type { Report } from "../engine/base/report.js";
import { type SectionName, SECTIONS } from "../engine/sections/index.js";
import { type Flags, UsageError } from "./arguments.js";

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
  // Intervals double the width, so some figures make room.
  const tars = far ? ["tar"] : usual.filter((key) => key.startsWith("tar@")).slice(-1);
  return ["eer", "auc", ...tars, ...(dcf ? ["mindcf"] : []), "intervals", "trials"];
}

export function contentsOf(report: Report, flags: Flags): Contents {
  const columns = columnsOf(flags);
  const resampled = columns?.find((column) => column === "intervals" || column === "differences");
  if (resampled && !report.systems.some(({ intervals }) => intervals))
    throw new UsageError(`--columns ${resampled} needs --intervals, or a shared result that includes them.`);
  return {
    all: flags.all,
    columns: columns ?? defaultColumns(report, flags),
    sections: SECTIONS.filter(
      ({ name }) =>
        flags.all ??
        ((PRINTED_FOR[name] ?? []).some((flag) => flag in flags) ||
          (MAIN.includes(name) && report.systems.length === 1)),
    ),
  };
}
