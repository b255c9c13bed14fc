// The deeper parts of a result, which a link holds only when the sender asks.
import type { SystemReport } from "../report.js";

export const SECTIONS = ["paper", "intervals", "eval", "ranks", "groups"] as const;
export type Section = (typeof SECTIONS)[number];

export function hasSection(system: SystemReport, section: Section): boolean {
  return (
    {
      paper: system.minDcf,
      intervals: system.intervals,
      eval: system.eval,
      ranks: system.cmc,
      groups: system.groups,
    }[section] !== undefined
  );
}
