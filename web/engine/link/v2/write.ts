import {
  LONGEST_NOTE,
  type OperatingPoint,
  type Report,
  type SystemReport,
  thresholdOf,
  type Unread,
} from "../../base/report.js";
import type { Section } from "../../sections/section.js";
import { pointsAsStrictAs } from "../../analysis/shared-result.js";
import { shortened, writeCounts, writeLeftOut } from "../../sections/common/forms.js";
import { differences, packNumbers } from "../../sections/common/numbers.js";
import type { WireResult, WireSystem } from "./schema.js";

/** Where runs of points with and without a gap before them change over. */
function gapRuns(gaps: boolean[]): number[] {
  return differences(gaps.flatMap((gap, index) => (gap === (gaps[index - 1] ?? false) ? [] : [index])));
}

/** A newer eerlab's sections are passed on as they came. */
function byName(sections: Section[], write: (section: Section) => unknown, unread?: Unread): Unread {
  const written = sections.map((section) => [section.name, write(section)] as const);
  return { ...unread, ...Object.fromEntries(written.filter(([, form]) => form !== undefined)) };
}

function writeSystem(system: SystemReport, sections: Section[]): WireSystem {
  const indexOf = (point: OperatingPoint) => pointsAsStrictAs(system, point.threshold) - 1;
  const points = system.curve.slice(1);
  const { edges, genuine, impostor } = system.distribution;
  const sign = system.higherIsGenuine ? -1 : 1;
  return {
    name: shortened(system.name),
    lower: !system.higherIsGenuine || undefined,
    direction: system.directionReason,
    unlisted: system.unlistedAreImpostors || undefined,
    leftOut: system.leftOut.length > 0 ? writeLeftOut(system.leftOut) : undefined,
    counts: writeCounts(system, system.asShared ?? system.atThreshold, system.missingGenuine),
    moved: system.asShared && thresholdOf(system),
    eer: [system.eer, indexOf(system.eerPoint)],
    auc: system.auc,
    atFar: system.atFar.map((entry) => [
      entry.target,
      indexOf(entry),
      entry.tarInterpolated === entry.tar ? null : entry.tarInterpolated,
      entry.safe && indexOf(entry.safe),
    ]),
    curve: [
      packNumbers(points.map(({ threshold }) => sign * (threshold ?? 0))),
      differences(points.map((point) => point.falseAccepts)),
      differences(points.map((point) => system.genuine - point.falseRejects)),
      gapRuns(points.map((point) => point.afterGap)),
    ],
    bins: [packNumbers(edges), genuine, impostor],
    sections: byName(sections, ({ wire }) => wire?.write(system), system.unread),
  };
}

/** Holds no file path, line number, or trial's name. Each curve must have the points that figures name. */
export function write(report: Report, sections: Section[]): WireResult {
  const across = byName(sections, ({ wireAcross }) => wireAcross?.write(report), report.unread);
  return {
    title: shortened(report.title) || undefined,
    note: shortened(report.note, LONGEST_NOTE) || undefined,
    filtered: report.filtered || undefined,
    filters: report.filters?.map(({ column, value }) => [shortened(column), shortened(value)]),
    llrs: report.scoresAreLlrs || undefined,
    selected: report.selected || undefined,
    baseline: report.baseline || undefined,
    table: (report.table?.columns ?? report.table?.sort) && report.table,
    systems: report.systems.map((system) => writeSystem(system, sections)),
    sections: Object.keys(across).length > 0 ? across : undefined,
  };
}
