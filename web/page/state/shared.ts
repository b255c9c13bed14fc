// Loaded on demand, with the link codec.
import { sweepCsv } from "../../engine/exports/csv.js";
import { openLink, openResultFile } from "../../engine/link/link.js";
import { localCore } from "./local-core.js";
import type { Loaded } from "./result.js";

export async function loadShared(source: string | File): Promise<Loaded> {
  const core = await localCore();
  const shared = typeof source === "string" ? openLink(core, source) : await openResultFile(core, source);
  return {
    report: shared.report,
    sweep: shared,
    link: typeof source === "string" ? source : undefined,
    csv: (systems, indices) => Promise.resolve(new Blob([...sweepCsv(shared, systems, indices)])),
  };
}
