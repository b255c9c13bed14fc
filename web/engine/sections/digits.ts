// The thresholds that a report names, each with the fewest digits that give the same counts.
import * as v from "valibot";
import { roundedTo, spelledAs } from "../base/floats.js";
import { shortestUpTo } from "../base/format.js";
import { real } from "./common/forms.js";
import { at, type SystemReport } from "../base/report.js";
import { FAR_SETTINGS } from "../analysis/settings.js";
import { pointsAsStrictAs } from "../analysis/shared-result.js";
import deploy from "./deploy.js";
import { always, defineSection, forEach } from "./section.js";

type Shortened = [exact: number, short: number];

function namedThresholds({ eerPoint, atFar, leftOut }: SystemReport): number[] {
  // Spoof scores are judged at the threshold too, and could lie between it and a shorter one.
  if (leftOut.some(({ reason }) => reason === "spoof")) return [];
  const points = [eerPoint, ...atFar.flatMap((entry) => [entry, entry.deploy ?? entry])];
  return [...new Set(points.flatMap(({ threshold }) => threshold ?? []))];
}

/** `next` has the first score on its lenient side in each set of trials that it must hold for. */
function shortened(exact: number, next: number[], { higherIsGenuine, scoreType }: SystemReport): Shortened[] {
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

export default defineSection({
  name: "digits",
  words: {
    en: { title: "Digits", hint: "The fewest that give the same counts" },
    zh: { title: "位数", hint: "计数不变的最少位数" },
  },
  eager: always,
  uses: FAR_SETTINGS,
  needs: [deploy],

  compute: ({ scores: { trials, evalTrials }, facts, systems }) =>
    forEach(systems, async (index, system) => {
      const partner = facts.evalPartners?.[index];
      const found = namedThresholds(system).map(async (exact) => {
        const points = [
          ...(await trials.ask("pointsAfter", index, exact, 1)),
          ...(evalTrials && partner !== undefined
            ? await evalTrials.ask("pointsAfter", partner, exact, 1)
            : []),
        ];
        return shortened(
          exact,
          points.flatMap(({ threshold }) => threshold ?? []),
          system,
        );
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
