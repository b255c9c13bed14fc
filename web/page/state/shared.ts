// Loaded on demand, with the link codec.
import { sweepRows } from "../../engine/exports/csv.js";
import type { Report } from "../../engine/base/report.js";
import { makeResultFile, openLink, openResultFile } from "../../engine/link/link.js";
import { localCore } from "./local-core.js";
import type { Loaded } from "./loaded.js";

export async function loadShared(source: string | File): Promise<Loaded> {
  const core = await localCore();
  const shared = typeof source === "string" ? openLink(core, source) : await openResultFile(core, source);
  return {
    report: shared.report,
    sweep: shared,
    link: typeof source === "string" ? source : undefined,
    rows: (systems, indices) => sweepRows(shared, systems, indices),
  };
}

/** A shared result as a file, which can stand among others. */
export function asResultFile(report: Report): File {
  const name = report.title || (report.systems[report.selected] ?? report.references?.[0])?.name;
  return new File([makeResultFile(report)], `${name ?? "result"}.eerlab.json`);
}
