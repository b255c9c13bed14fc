// Each system's threshold from one set, tried on its other sets.
import { entriesOf, setNamesOf, systemOf } from "../base/entries.js";
import { EerlabError } from "../base/problem.js";
import { type Entry, pointOf, type Report, type SystemReport, thresholdOf } from "../base/report.js";
import type { OnProgress } from "../input/reading.js";
import type { Counts } from "./parts.js";

/** The same system on the development set. */
export function onDevSet(
  { systems }: Report,
  system: SystemReport,
  devSet: string,
): SystemReport | undefined {
  return systems.find((other) => other.set === devSet && systemOf(other) === systemOf(system));
}

/** For each system's place. A shared curve that lacks the point gives none. */
export async function pointsAtDev(
  report: Report,
  devSet: string,
  sweep: Counts,
  onProgress?: OnProgress,
): Promise<Entry["atDev"][]> {
  const sets = setNamesOf(entriesOf(report));
  if (!sets.includes(devSet)) throw new EerlabError({ code: "noSuchSet", args: [devSet, sets.join(", ")] });
  const pointAt = async (place: number, system: SystemReport, dev: SystemReport) => {
    const threshold = thresholdOf(dev);
    // Any other threshold may cost a reading of the file.
    const known = [system.atDev, system.atThreshold].find((point) => point?.threshold === threshold);
    if (known) return pointOf(known);
    const { between, atThreshold } = await sweep.position(place, threshold);
    return between ? undefined : pointOf(atThreshold);
  };
  const points = [];
  for (const [place, system] of report.systems.entries()) {
    const dev = onDevSet(report, system, devSet);
    // A link may hold the sender's figures, and not the entry that gave their threshold.
    const asSent = system.isShared && report.devSet === devSet ? system.atDev : undefined;
    points.push(dev ? await pointAt(place, system, dev) : asSent);
    onProgress?.((place + 1) / report.systems.length);
  }
  return points;
}
