import * as v from "valibot";
import type { Core } from "../core.js";
import { EerlabError } from "../problem.js";
import { at, type CurvePoint, type Report, type SystemReport, type Totals } from "../report.js";
import { runningSums, unpackNumbers } from "./numbers.js";
import {
  DIRECTION_REASONS,
  LEFT_OUT_REASONS,
  resultSchema,
  type WireCounts,
  type WireSystem,
} from "./schema.js";

function require(holds: boolean): void {
  if (!holds) throw new RangeError("the numbers contradict each other");
}

function ascends(values: number[]): boolean {
  return values.every((value, index) => (index === 0 ? !Number.isNaN(value) : value > at(values, index - 1)));
}

function countsFromWire(
  core: Core,
  [genuine, impostor, threshold, falseAccepts, falseRejects, missingGenuine]: WireCounts,
) {
  require(falseAccepts <= impostor && falseRejects <= genuine);
  const atThreshold = core.ratesWithIntervals(
    { threshold, falseAccepts, falseRejects },
    { genuine, impostor },
    missingGenuine,
  );
  return { genuine, impostor, missingGenuine, atThreshold };
}

function curveFromWire(
  [packed, acceptSteps, rejectSteps, gapRuns]: WireSystem[5],
  totals: Totals,
  higherIsGenuine: boolean,
): CurvePoint[] {
  const leniencies = unpackNumbers(packed);
  const falseAccepts = runningSums(acceptSteps);
  const trueAccepts = runningSums(rejectSteps);
  require(
    ascends(leniencies) && [falseAccepts, trueAccepts].every(({ length }) => length === leniencies.length),
  );
  require(falseAccepts.at(-1) === totals.impostor && trueAccepts.at(-1) === totals.genuine);
  const changes = new Set(runningSums(gapRuns));
  let afterGap = false;
  const points = leniencies.map((leniency, index) => ({
    threshold: higherIsGenuine ? 0 - leniency : leniency + 0,
    falseAccepts: at(falseAccepts, index),
    falseRejects: totals.genuine - at(trueAccepts, index),
    afterGap: (afterGap = afterGap !== changes.has(index)),
  }));
  return [{ threshold: null, falseAccepts: 0, falseRejects: totals.genuine, afterGap: false }, ...points];
}

function deeperFromWire(core: Core, wire: WireSystem[7]): Partial<SystemReport> {
  const deeper: Partial<SystemReport> = { ...wire.paper };
  if (wire.ranks) {
    const [cmcProbes, cmcGallery, found] = wire.ranks;
    Object.assign(deeper, {
      cmc: runningSums(found).map((count) => count / cmcProbes),
      cmcProbes,
      cmcGallery,
    });
  }
  if (wire.groups) {
    deeper.groups = wire.groups.map(([name, eer, counts]) => {
      const { genuine, impostor, atThreshold } = countsFromWire(core, counts);
      return { name, genuine, impostor, eer, atThreshold };
    });
  }
  if (wire.eval) deeper.eval = countsFromWire(core, wire.eval);
  if (wire.intervals) Object.assign(deeper, { eerInterval: wire.intervals.eer, intervals: wire.intervals });
  return deeper;
}

function systemFromWire(core: Core, wire: WireSystem): SystemReport {
  const [
    name,
    [higher, reason, unlisted, leftOut],
    counts,
    [eer, auc, eerIndex],
    targets,
    packedCurve,
    bins,
    deeper,
  ] = wire;
  const counted = countsFromWire(core, counts);
  const totals = { genuine: counted.genuine, impostor: counted.impostor };
  const curve = curveFromWire(packedCurve, totals, higher === 1);
  const distribution = { edges: unpackNumbers(bins[0]), genuine: bins[1], impostor: bins[2] };
  require(
    totals.genuine > 0 &&
      totals.impostor > 0 &&
      ascends(distribution.edges) &&
      distribution.edges.every(Number.isFinite),
  );
  require([bins[1], bins[2]].every(({ length }) => length > 0 && length + 1 === distribution.edges.length));
  return {
    name,
    ...counted,
    skipped: leftOut.reduce((sum, [, count]) => sum + count, 0),
    leftOut: leftOut.map(([index, count]) => ({
      reason: at(LEFT_OUT_REASONS, index),
      count,
      file: "",
      lines: [],
    })),
    higherIsGenuine: higher === 1,
    directionReason: at(DIRECTION_REASONS, reason),
    unlistedAreImpostors: unlisted === 1,
    eer,
    eerPoint: core.rates(at(curve, eerIndex), totals),
    auc,
    atFar: targets.map(([target, index, tarInterpolated, safe]) => {
      const entry = core.farTarget(
        { target, point: at(curve, index), tarInterpolated: 0, safe: safe === null ? null : at(curve, safe) },
        totals,
      );
      return { ...entry, tarInterpolated: tarInterpolated ?? entry.tar };
    }),
    curve,
    distribution,
    ...deeperFromWire(core, deeper),
  };
}

/** Refuses anything that is not a whole, consistent result. */
export function fromWire(core: Core, parse: () => unknown): Report {
  try {
    const [title, filtered, llrs, systems, differences] = v.parse(resultSchema, parse());
    require((differences ?? []).every(({ first, second }) => first < second && second < systems.length));
    return {
      title,
      filtered: filtered === 1,
      scoresAreLlrs: llrs === 1,
      systems: systems.map((system) => systemFromWire(core, system)),
      ...(differences && { differences }),
    };
  } catch (error) {
    throw error instanceof EerlabError ? error : new EerlabError({ code: "resultDamaged" });
  }
}
