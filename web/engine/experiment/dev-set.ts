// Each system's threshold from one set, tried on its other sets.
import { entriesOf, setNamesOf, systemOf } from "../base/entries.js";
import { EerlabError } from "../base/problem.js";
import { pointOf, type Report, type SystemReport, thresholdOf } from "../base/report.js";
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

/**
 * What changes in each system. One with scores moves to that threshold. A shared one stays where its sender left it,
 * and has no figures there if its curve lacks the point.
 */
export async function movesToDev(
  report: Report,
  devSet: string,
  sweep: Counts,
  onProgress?: OnProgress,
): Promise<Partial<SystemReport>[]> {
  const sets = setNamesOf(entriesOf(report));
  if (!sets.includes(devSet)) throw new EerlabError({ code: "noSuchSet", args: [devSet, sets.join(", ")] });
  const moveOf = async (place: number, system: SystemReport, dev: SystemReport) => {
    const threshold = thresholdOf(dev);
    const staysPut = system.isShared ?? !report.reading;
    // Any other threshold may cost a reading of the file.
    const atHand = [system.atThreshold, ...(staysPut ? [system.atDev] : [])];
    const known = atHand.find((point) => point?.threshold === threshold);
    if (known) return { atDev: pointOf(known) };
    const position = await sweep.position(place, threshold);
    return {
      ...(!staysPut && position),
      atDev: position.between ? undefined : pointOf(position.atThreshold),
    };
  };
  const moves = [];
  for (const [place, system] of report.systems.entries()) {
    const dev = onDevSet(report, system, devSet);
    // A link may hold the sender's figures, and not the entry that gave their threshold.
    const asSent = system.isShared && report.devSet === devSet ? system.atDev : undefined;
    moves.push(dev ? await moveOf(place, system, dev) : { atDev: asSent });
    onProgress?.((place + 1) / report.systems.length);
  }
  return moves;
}
