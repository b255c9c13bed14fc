import type { Core } from "./core.js";
import {
  at,
  type CurvePoint,
  type OperatingPoint,
  type Position,
  type Report,
  type SystemReport,
  type Threshold,
  type Totals,
  totalsOf,
} from "./report.js";
import { Sweep } from "./sweep.js";

/** How many of the curve's points are at least as strict as the threshold. Reject-all always is. */
export function pointsAsStrictAs(
  { curve, higherIsGenuine }: Pick<SystemReport, "curve" | "higherIsGenuine">,
  threshold: Threshold,
): number {
  if (threshold === null) return 1;
  let [low, high] = [1, curve.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const score = at(curve, middle).threshold ?? threshold;
    if (higherIsGenuine ? score >= threshold : score <= threshold) low = middle + 1;
    else high = middle;
  }
  return low;
}

function bare({ threshold, falseAccepts, falseRejects }: CurvePoint): OperatingPoint {
  return { threshold, falseAccepts, falseRejects };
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
    const system = at(this.report.systems, index);
    if (threshold === system.atThreshold.threshold)
      return { atThreshold: system.atThreshold, groups: system.groups, eval: system.eval };
    const passed = pointsAsStrictAs(system, threshold);
    const strict = at(system.curve, passed - 1);
    const lenient = system.curve[passed];
    if (threshold !== null && threshold !== strict.threshold && lenient?.afterGap) {
      const rates = this.ratesOf(index, [strict, lenient]);
      return { between: { threshold, strict: at(rates, 0), lenient: at(rates, 1) } };
    }
    return {
      atThreshold: this.core.ratesWithIntervals(
        { ...strict, threshold },
        totalsOf(system),
        system.missingGenuine,
      ),
    };
  }

  pointsAfter(index: number, threshold: Threshold, limit: number): OperatingPoint[] {
    const system = at(this.report.systems, index);
    const first = pointsAsStrictAs(system, threshold);
    return system.curve.slice(first, first + limit).map(bare);
  }

  stricterThan(index: number, threshold: Threshold): OperatingPoint {
    const system = at(this.report.systems, index);
    const last = pointsAsStrictAs(system, threshold) - 1;
    return bare(
      at(system.curve, last > 0 && at(system.curve, last).threshold === threshold ? last - 1 : last),
    );
  }
}
