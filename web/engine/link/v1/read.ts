// Frozen, like its schema. It rewrites format 1 as format 2, whose released forms never change either.
import * as v from "valibot";
import { ranking } from "../../base/entries.js";
import type { Core } from "../../core/core.js";
import { isFew } from "../../sections/common/basis.js";
import { at, type RateIntervals, type Report, type SystemReport } from "../../base/report.js";
import { withSharedAdvice } from "../../sections/deploy.js";
import { shortenedOnCurve } from "../../sections/digits.js";
import { contendersOf } from "../../sections/leads.js";
import type { Deployment } from "../../wasm/core.js";
import { read as readFormat2 } from "../v2/read.js";
import type * as v2 from "../v2/schema.js";
import { DIRECTION_REASONS, LEFT_OUT_REASONS, resultSchema, type WireSystem } from "./schema.js";

type Resampled = WireSystem[7]["intervals"];

function inFormat2(wire: WireSystem): v2.WireSystem {
  const [
    name,
    [higher, reason, unlisted, leftOut],
    counts,
    [eer, auc, eerIndex],
    atFar,
    curve,
    bins,
    deeper,
  ] = wire;
  const { paper, ranks, intervals } = deeper;
  // Its intervals over people hold only if they were resampled at the threshold that was shared.
  const overPeople = intervals?.people && intervals.threshold === counts[2] ? intervals : undefined;
  const sections = {
    errors: overPeople?.atThreshold,
    eval: deeper.eval && { counts: deeper.eval, leftOut: [], people: 0 },
    intervals,
    groups: deeper.groups?.map(([group, groupEer, groupCounts]) => ({
      name: group,
      eer: groupEer,
      counts: groupCounts,
      overPeople: overPeople?.groups.find((entry) => entry.group === group) satisfies
        RateIntervals | undefined,
    })),
    paper,
    conventions: paper?.eerConventions,
    ranks: ranks && { probes: ranks[0], gallery: ranks[1], found: ranks[2] },
  };
  return {
    name,
    lower: higher === 0,
    direction: at(DIRECTION_REASONS, reason),
    unlisted: unlisted === 1,
    leftOut: leftOut.map(([index, count]) => [at(LEFT_OUT_REASONS, index), count]),
    counts,
    eer: [eer, eerIndex],
    auc,
    atFar,
    curve,
    bins,
    sections: Object.fromEntries(Object.entries(sections).filter(([, form]) => form !== undefined)),
  };
}

/** The threshold that its reader was advised, under a verdict that is true of how it was found. */
function adviceOf(
  core: Core,
  system: SystemReport,
  entry: SystemReport["atFar"][number],
  resampled: Resampled,
): Deployment {
  if (!entry.measurable && entry.target > 0) return core.advised(at(system.curve, 0), "unmeasurable", entry);
  const byPeople = resampled?.people
    ? resampled.atFar.find(({ target }) => target === entry.target)
    : undefined;
  const { safe } = byPeople ?? entry;
  if (!safe || safe.threshold === null) return core.advised(entry, "sample", entry);
  return core.advised(
    safe,
    isFew({ people: resampled?.people }) ? "fewPeople" : byPeople ? "resampled" : "trials",
    entry,
  );
}

export function read(core: Core, result: unknown): Report {
  const [title, filtered, llrs, systems, differences] = v.parse(resultSchema, result);
  const report = readFormat2(core, {
    title,
    filtered: filtered === 1,
    llrs: llrs === 1,
    systems: systems.map(inFormat2),
    sections: differences ? { comparison: differences } : {},
  } satisfies v2.WireResult);
  const advised = report.systems.map((system, index): SystemReport => {
    const resampled = at(systems, index)[7].intervals;
    return {
      ...withSharedAdvice(
        core,
        system,
        system.atFar.map((entry) => adviceOf(core, system, entry, resampled)),
      ),
      people: resampled?.people ?? null,
      // Whole, since its rates may have been resampled at another threshold, and then no other key has them.
      ...(resampled && { intervals: { ...resampled, fewPeople: isFew(resampled) } }),
    };
  });
  return {
    ...report,
    selected: ranking(report)[0] ?? 0,
    systems: advised.map((system) => ({ ...system, shortThresholds: shortenedOnCurve(system) })),
    ...(advised.length > 1 &&
      report.differences && { leads: core.clearLeads(contendersOf(advised), report.differences) }),
  };
}
