import {
  hasPaperFigures,
  type Intervals,
  type OperatingPoint,
  type Report,
  type SystemReport,
  type Totals,
} from "../report.js";
import { pointsAsStrictAs } from "../shared-result.js";
import { differences, packNumbers } from "./numbers.js";
import {
  DIRECTION_REASONS,
  LEFT_OUT_REASONS,
  type WireCounts,
  type WireResult,
  type WireSystem,
} from "./schema.js";
import type { Section } from "./sections.js";

const flag = (value: boolean) => (value ? 1 : 0);
const short = (text: string) => Array.from(text).slice(0, 200).join("");

function counted(totals: Totals, point: OperatingPoint, missingGenuine = 0): WireCounts {
  return [
    totals.genuine,
    totals.impostor,
    point.threshold,
    point.falseAccepts,
    point.falseRejects,
    missingGenuine,
  ];
}

/** Group names stay out unless the groups go in. */
function intervalsFor(intervals: Intervals, sections: readonly Section[]): Intervals {
  return {
    ...intervals,
    groups: sections.includes("groups")
      ? intervals.groups.map((entry) => ({ ...entry, group: short(entry.group) }))
      : [],
  };
}

function deeper(system: SystemReport, sections: readonly Section[]): WireSystem[7] {
  const wire: WireSystem[7] = {};
  if (sections.includes("paper") && hasPaperFigures(system)) {
    const { minDcf, dPrime, cllr, minCllr, frrAtFar, farAtFrr, eerConventions } = system;
    wire.paper = { minDcf, dPrime, cllr, minCllr, frrAtFar, farAtFrr, eerConventions };
  }
  const { cmc, cmcProbes = 0, cmcGallery = 0 } = system;
  if (sections.includes("ranks") && cmc)
    wire.ranks = [cmcProbes, cmcGallery, differences(cmc.map((rate) => Math.round(rate * cmcProbes)))];
  if (sections.includes("groups"))
    wire.groups = system.groups?.map((group) => [
      short(group.name),
      group.eer,
      counted(group, group.atThreshold),
    ]);
  if (sections.includes("eval") && system.eval)
    wire.eval = counted(system.eval, system.eval.atThreshold, system.eval.missingGenuine);
  if (sections.includes("intervals") && system.intervals)
    wire.intervals = intervalsFor(system.intervals, sections);
  return wire;
}

/** Where runs of points with and without a gap before them change over. */
function gapRuns(gaps: boolean[]): number[] {
  return differences(gaps.flatMap((gap, index) => (gap === (gaps[index - 1] ?? false) ? [] : [index])));
}

function systemToWire(system: SystemReport, sections: readonly Section[]): WireSystem {
  const indexOf = (point: OperatingPoint) => pointsAsStrictAs(system, point.threshold) - 1;
  const points = system.curve.slice(1);
  const { edges, genuine, impostor } = system.distribution;
  const sign = system.higherIsGenuine ? -1 : 1;
  return [
    short(system.name),
    [
      flag(system.higherIsGenuine),
      DIRECTION_REASONS.indexOf(system.directionReason),
      flag(system.unlistedAreImpostors),
      system.leftOut.map(({ reason, count }) => [LEFT_OUT_REASONS.indexOf(reason), count]),
    ],
    counted(system, system.atThreshold, system.missingGenuine),
    [system.eer, system.auc, indexOf(system.eerPoint)],
    system.atFar.map((entry) => [
      entry.target,
      indexOf(entry),
      entry.tarInterpolated === entry.tar ? null : entry.tarInterpolated,
      entry.safe && indexOf(entry.safe),
    ]),
    [
      packNumbers(points.map(({ threshold }) => sign * (threshold ?? 0))),
      differences(points.map((point) => point.falseAccepts)),
      differences(points.map((point) => system.genuine - point.falseRejects)),
      gapRuns(points.map((point) => point.afterGap)),
    ],
    [packNumbers(edges), genuine, impostor],
    deeper(system, sections),
  ];
}

/** Holds no file path, line number, or probe or model name. */
export function toWire(report: Report, sections: readonly Section[]): WireResult {
  return [
    short(report.title),
    flag(report.filtered),
    flag(report.scoresAreLlrs),
    report.systems.map((system) => systemToWire(system, sections)),
    (sections.includes("intervals") && report.differences) || null,
  ];
}
