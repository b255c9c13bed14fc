// From a gesture to a threshold.
import { at, type SystemReport, type Threshold } from "../../engine/base/report.js";
import { pointsAsStrictAs } from "../../engine/analysis/shared-result.js";
import { clamp } from "../../engine/base/clamp.js";

/** With no more digits than the gesture can mean. */
function tidy(value: number, resolution: number): number {
  const digits = Math.ceil(Math.log10(Math.abs(value) || 1)) - Math.floor(Math.log10(resolution));
  return digits < 1 ? 0 : Number(value.toPrecision(Math.min(17, digits)));
}

/** A shared result has no counts inside its gaps, so there the nearest kept point is taken. */
export function thresholdNear(
  system: SystemReport,
  value: number,
  resolution: number,
  hasAllCounts: boolean,
): Threshold {
  const threshold = tidy(value, resolution);
  const passed = pointsAsStrictAs(system, threshold);
  const [strict, lenient] = [at(system.curve, passed - 1).threshold, system.curve[passed]];
  if (hasAllCounts || !lenient?.afterGap || strict === null || lenient.threshold === null) return threshold;
  return Math.abs(strict - threshold) < Math.abs(lenient.threshold - threshold) ? strict : lenient.threshold;
}

/** Some points of the curve up or down the score axis. */
export function thresholdAfterSteps(system: SystemReport, from: Threshold, stepsUp: number): Threshold {
  const { curve } = system;
  const here = pointsAsStrictAs(system, from) - 1;
  const lenientSteps = system.higherIsGenuine ? -stepsUp : stepsUp;
  // From between two points, the first strict step is onto the one that has the same counts.
  const start = lenientSteps < 0 && at(curve, here).threshold !== from ? here + 1 : here;
  return at(curve, clamp(start + lenientSteps, 0, curve.length - 1)).threshold;
}

export const STEPS_BY_KEY: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 20,
  PageDown: -20,
};
