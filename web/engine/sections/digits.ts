// The thresholds that a report names, each with the fewest digits that give the same counts.
import * as v from "valibot";
import { roundedTo, spelledAs } from "../base/floats.js";
import { shortestUpTo } from "../base/format.js";
import { real } from "./common/forms.js";
import { at, type SystemReport, type Threshold } from "../base/report.js";
import { FAR_SETTINGS } from "../analysis/settings.js";
import { pointsAsStrictAs } from "../analysis/shared-result.js";
import deploy from "./deploy.js";
import { always, defineSection, forEach, type Job } from "./section.js";

type Shortened = [exact: number, short: number];

function namedThresholds({ eerPoint, atFar }: SystemReport): number[] {
  const points = [eerPoint, ...atFar.flatMap((entry) => [entry, entry.deploy ?? entry])];
  return [...new Set(points.flatMap(({ threshold }) => threshold ?? []))];
}

/** `next` has the first score on its lenient side in each set of trials that it must hold for. */
function shortened(exact: number, next: number[], system: SystemReport): Shortened[] {
  const { higherIsGenuine, scoreType, leftOut } = system;
  // Spoof scores are judged at the threshold too, and could lie between it and a shorter one.
  if (leftOut.some(({ reason }) => reason === "spoof")) return [];
  const sign = higherIsGenuine ? 1 : -1;
  const [spelled, floor] = [spelledAs(scoreType, exact), Math.max(...next.map((score) => sign * score))];
  const short = sign * shortestUpTo(sign * spelled, floor) + 0;
  // In a narrow type, a number just short of the next score rounds to it.
  return short === spelled || sign * roundedTo(scoreType, short) <= floor ? [] : [[exact, short]];
}

/** For a result that has only its curve. Where that lacks a point's neighbour, every digit stays. */
export function shortenedOnCurve(system: SystemReport): Shortened[] {
  return namedThresholds(system).flatMap((exact) => {
    const place = pointsAsStrictAs(system, exact);
    const next = system.curve[place];
    if (system.eval || next?.afterGap || at(system.curve, place - 1).threshold !== exact) return [];
    return shortened(exact, [next?.threshold ?? []].flat(), system);
  });
}

/** None if no shorter threshold gives the same counts, in the eval set too. */
export async function shortestOf(
  { scores: { trials, evalTrials }, facts }: Pick<Job, "scores" | "facts">,
  index: number,
  system: SystemReport,
  exact: Threshold,
): Promise<number | undefined> {
  if (exact === null) return undefined;
  const partner = facts.evalPartners?.[index];
  const points = [
    ...(await trials.ask("pointsAfter", index, exact, 1)),
    ...(evalTrials && partner !== undefined ? await evalTrials.ask("pointsAfter", partner, exact, 1) : []),
  ];
  const next = points.flatMap(({ threshold }) => threshold ?? []);
  return shortened(exact, next, system)[0]?.[1];
}

export default defineSection({
  name: "digits",
  words: {
    en: { title: "Digits", hint: "The fewest that give the same counts" },
    zh: { title: "位数", hint: "计数不变的最少位数" },
  },
  eager: always,
  uses: FAR_SETTINGS,
  needs: [deploy],

  compute: (job) =>
    forEach(job.systems, async (index, system) => {
      const found = namedThresholds(system).map(async (exact): Promise<Shortened[]> => {
        const short = await shortestOf(job, index, system, exact);
        return short === undefined ? [] : [[exact, short]];
      });
      const shortThresholds = (await Promise.all(found)).flat();
      return shortThresholds.length > 0 ? { shortThresholds } : undefined;
    }),

  shared: "always",
  wire: {
    schema: v.array(real),
    write: ({ shortThresholds }) => shortThresholds?.map(([, short]) => short),
    read: (shorts, system) => ({
      shortThresholds: shorts.map((short) => [
        at(system.curve, pointsAsStrictAs(system, short) - 1).threshold ?? short,
        short,
      ]),
    }),
  },
});
