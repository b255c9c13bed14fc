import { roundedTo } from "../base/floats.js";
import type { Core } from "../core/core.js";
import {
  at,
  pointOf,
  type OperatingPoint,
  type Position,
  type Report,
  shortThreshold,
  type SystemReport,
  type Threshold,
  type Totals,
  totalsOf,
} from "../base/report.js";
import { Sweep } from "./sweep.js";

/** How many of the curve's points are at least as strict as the threshold. Reject-all always is. */
export function pointsAsStrictAs(
  { curve, higherIsGenuine, scoreType }: Pick<SystemReport, "curve" | "higherIsGenuine" | "scoreType">,
  typed: Threshold,
): number {
  if (typed === null) return 1;
  const threshold = roundedTo(scoreType, typed);
  let [low, high] = [1, curve.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const score = at(curve, middle).threshold ?? threshold;
    if (higherIsGenuine ? score >= threshold : score <= threshold) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** What a shared system's kept points say of any threshold. */
export function positionIn(core: Core, system: SystemReport, typed: Threshold): Position {
  const threshold = typed === null ? null : roundedTo(system.scoreType, typed);
  const asShared = system.asShared ?? system.atThreshold;
  if (threshold === asShared.threshold)
    return { atThreshold: asShared, between: undefined, asShared: undefined };
  const totals = totalsOf(system);
  const passed = pointsAsStrictAs(system, threshold);
  const strict = at(system.curve, passed - 1);
  const lenient = system.curve[passed];
  const isKnown = shortThreshold(system, threshold) === shortThreshold(system, strict.threshold);
  if (threshold !== null && !isKnown && lenient?.afterGap) {
    const between = { threshold, strict: core.rates(strict, totals), lenient: core.rates(lenient, totals) };
    return { atThreshold: asShared, between, asShared };
  }
  const atThreshold = core.ratesWithIntervals({ ...strict, threshold }, totals, system.missingGenuine);
  return { atThreshold, between: undefined, asShared };
}

/** A result from a link or a result file. It has real points of each curve, but perhaps not all. */
export class SharedResult extends Sweep {
  constructor(
    core: Core,
    readonly report: Report,
  ) {
    super(core);
  }

  totals(system: number): Totals {
    return totalsOf(at(this.report.systems, system));
  }

  position(index: number, threshold: Threshold): Position {
    return positionIn(this.core, at(this.report.systems, index), threshold);
  }

  pointsAfter(index: number, threshold: Threshold, limit: number): OperatingPoint[] {
    const system = at(this.report.systems, index);
    const first = pointsAsStrictAs(system, threshold);
    return system.curve.slice(first, first + limit).map(pointOf);
  }

  stricterThan(index: number, threshold: Threshold): OperatingPoint {
    const system = at(this.report.systems, index);
    const last = pointsAsStrictAs(system, threshold) - 1;
    return pointOf(
      at(system.curve, last > 0 && at(system.curve, last).threshold === threshold ? last - 1 : last),
    );
  }
}
