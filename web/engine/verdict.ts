import type { FarTarget, OperatingPoint, SystemReport } from "./report.js";

export interface Deployment {
  verdict: "people" | "independent" | "sampleOnly" | "sampleOnlyAtAnySize" | "rejectsAll" | "notMeasurable";
  /** None where the data cannot support a threshold. */
  point: OperatingPoint | null;
}

/** The threshold to use for a FAR target, and how far the data backs it. */
export function deployment(system: SystemReport, entry: FarTarget): Deployment {
  if (!entry.measurable && entry.target > 0) return { verdict: "notMeasurable", point: null };
  if (entry.threshold === null) return { verdict: "rejectsAll", point: null };
  const byPeople = system.intervals?.people
    ? system.intervals.atFar.find(({ target }) => target === entry.target)
    : undefined;
  const { safe } = byPeople ?? entry;
  if (safe && safe.threshold !== null) return { verdict: byPeople ? "people" : "independent", point: safe };
  const needsMore = entry.impostorsNeeded !== null && entry.impostorsNeeded > system.impostor;
  return { verdict: needsMore ? "sampleOnly" : "sampleOnlyAtAnySize", point: entry };
}
