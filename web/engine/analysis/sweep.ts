import type { Core } from "../core/core.js";
import type { CostModel, OperatingPoint, Position, Rates, Threshold, Totals } from "../base/report.js";

/** Moves along the systems' curves. Files give every count; a shared result gives those it kept. */
export abstract class Sweep {
  constructor(protected readonly core: Core) {}

  abstract totals(system: number): Totals;

  abstract position(system: number, threshold: Threshold): Position;
  /** Up to `limit` operating points on the lenient side of a threshold, the strictest first. */
  abstract pointsAfter(system: number, threshold: Threshold, limit: number): OperatingPoint[];
  abstract stricterThan(system: number, threshold: Threshold): OperatingPoint;

  ratesOf(system: number, points: OperatingPoint[]): Rates[] {
    const totals = this.totals(system);
    return points.map((point) => this.core.rates(point, totals));
  }

  costsOf(system: number, points: OperatingPoint[], model: CostModel): number[] {
    const totals = this.totals(system);
    return points.map((point) => this.core.normalisedDcf(point, totals, model));
  }

  /** For each threshold, its exact rates, or else those of the kept points on either side. */
  ratesAround(system: number, thresholds: number[]): Rates[][] {
    return thresholds.map((threshold) => {
      const { between, atThreshold } = this.position(system, threshold);
      return between ? [between.strict, between.lenient] : [atThreshold];
    });
  }

  /** The operating point some steps away: lenient if positive, strict if negative. Stops at either end. */
  step(system: number, from: Threshold, steps: number): Threshold {
    if (steps > 0) return this.pointsAfter(system, from, steps).at(-1)?.threshold ?? from;
    let threshold = from;
    for (let left = -steps; left > 0 && threshold !== null; left--)
      threshold = this.stricterThan(system, threshold).threshold;
    return threshold;
  }

  /** Every operating point, from reject-all on, a page at a time. */
  *pages(system: number): Generator<OperatingPoint[]> {
    let page = [this.stricterThan(system, null)];
    while (page.length > 0) {
      yield page;
      page = this.pointsAfter(system, page.at(-1)?.threshold ?? null, 20_000);
    }
  }
}

export const MOST_GRID_ROWS = 2000;

/** From `from` to `to` in steps, as the decimals that a person would type. Empty if that is not a sane grid. */
export function gridThresholds(from: number, to: number, step: number): number[] {
  const rows = Math.floor((to - from) / step + 1e-9) + 1;
  if (!(step > 0 && rows >= 1 && rows <= MOST_GRID_ROWS)) return [];
  const decimals = Math.min(100, Math.max(0, 9 - Math.floor(Math.log10(step))));
  return Array.from({ length: rows }, (_, row) => Number((from + row * step).toFixed(decimals)) + 0);
}
