// A shared curve keeps every point that a figure names, and then as many as there is room for.
import type { Core } from "../core/core.js";
import { at, pointOf, type SystemReport, totalsOf } from "../base/report.js";
import { adviceOf } from "../sections/deploy.js";
import { pointsAsStrictAs } from "../analysis/shared-result.js";

const ALWAYS_WHOLE = 101;

const advisedIn = (system: SystemReport) => [
  ...adviceOf(system),
  ...(system.matched ? [system.matched] : []),
];

/** The thresholds to deploy are found after the curve was thinned, so it may lack their points. */
export function withAdvisedPoints(system: SystemReport): SystemReport {
  const whole = { ...system, curve: [...system.curve] };
  for (const point of advisedIn(system)) {
    const place = pointsAsStrictAs(whole, point.threshold);
    if (at(whole.curve, place - 1).threshold !== point.threshold)
      whole.curve.splice(place, 0, { ...pointOf(point), afterGap: true });
  }
  return whole;
}

/** Thins one system's curve to any size. */
export function thinner(core: Core, system: SystemReport): (freePoints: number) => SystemReport {
  const { curve, atFar, distribution } = system;
  if (curve.length <= ALWAYS_WHOLE) return () => system;
  const named = [
    system.eerPoint,
    system.atThreshold,
    ...atFar,
    ...atFar.flatMap(({ safe }) => safe ?? []),
    ...advisedIn(system),
  ];
  const indices = named.map(({ threshold }) => pointsAsStrictAs(system, threshold) - 1);
  if (system.asShared) {
    // A moved threshold's counts come from the points on either side of it.
    const lenient = pointsAsStrictAs(system, (system.between ?? system.atThreshold).threshold);
    indices.push(lenient - 1, Math.min(lenient, curve.length - 1));
  }
  const required = [...new Set([0, 1, ...indices, curve.length - 1])].sort((a, b) => a - b);
  const order = core.orderByVisibility(curve, totalsOf(system), required, [
    at(distribution.edges, 0),
    at(distribution.edges, -1),
  ]);
  return (freePoints) => {
    const kept = order.slice(0, required.length + freePoints).sort((a, b) => a - b);
    const points = kept.map((index, place) => {
      const point = at(curve, index);
      return { ...point, afterGap: point.afterGap || index > (kept[place - 1] ?? 0) + 1 };
    });
    return { ...system, curve: points };
  };
}
