// Each system's threshold from one set, tried on its other sets.
import { entriesOf, setNamesOf, systemOf } from "../base/entries.js";
import { EerlabError } from "../base/problem.js";
import { type Entry, pointOf, type Report, type SystemReport, thresholdOf } from "../base/report.js";
import type { OnProgress } from "../input/reading.js";
import type { Counts } from "./parts.js";

/** For each system's place. A shared curve that lacks the point gives none. */
export async function pointsAtDev(
  report: Report,
  devSet: string,
  sweep: Counts,
  thresholdOnDev: (system: SystemReport) => ReturnType<typeof thresholdOf> = thresholdOf,
  onProgress?: OnProgress,
): Promise<Entry["atDev"][]> {
  const { systems } = report;
  const sets = setNamesOf(entriesOf(report));
  if (!sets.includes(devSet)) throw new EerlabError({ code: "noSuchSet", args: [devSet, sets.join(", ")] });
  const points = [];
  for (const [place, system] of systems.entries()) {
    const dev = systems.find((other) => other.set === devSet && systemOf(other) === systemOf(system));
    const threshold = dev && thresholdOnDev(dev);
    const isKnown = threshold === undefined || threshold === system.atDev?.threshold;
    const found = isKnown ? undefined : await sweep.position(place, threshold);
    points.push(found ? (found.between ? undefined : pointOf(found.atThreshold)) : dev && system.atDev);
    onProgress?.((place + 1) / systems.length);
  }
  return points;
}
