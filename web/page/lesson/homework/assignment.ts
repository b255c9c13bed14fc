// A student's scores from a seed, and the answers for a list of seeds.
import type { Analysis } from "../../../engine/analysis/analysis.js";
import type { Core } from "../../../engine/core/core.js";
import { score } from "../../../engine/base/format.js";
import { at, type OperatingPoint, type SystemReport } from "../../../engine/base/report.js";
import { sampleOf } from "../data.js";
import type { Values } from "../script.js";

export const MOST_DIGITS = 100;
export const MOST_SEEDS = 1000;
const FAR_TARGET = 0.01;
const IMPOSTOR_COPIES = 10;

/** The seed as it was typed, leading zeros and all, or `undefined` if that is no whole number. */
export function seedIn(typed: string): string | undefined {
  const seed = typed.normalize("NFKC").trim();
  return /^-?\d+$/u.test(seed) && seed.length <= MOST_DIGITS ? seed : undefined;
}

export type SeedList = { seeds: string[] } | { line: number; notASeed: string } | { tooMany: number };

/** Seeds in a column or a row, as a spreadsheet or a message would have them. */
export function seedsIn(pasted: string): SeedList {
  const seeds: string[] = [];
  for (const [index, line] of pasted.normalize("NFKC").split("\n").entries()) {
    for (const typed of line.match(/[^\s,;、]+/gu) ?? []) {
      const seed = seedIn(typed);
      if (seed === undefined) return { line: index + 1, notASeed: typed };
      seeds.push(seed);
    }
  }
  return seeds.length > MOST_SEEDS ? { tooMany: seeds.length } : { seeds };
}

/** The mean, spread and number of each class's scores. */
export type Shape = Pick<Values<"playground">, "gm" | "gs" | "gn" | "im" | "is" | "in">;

export function scoresFor(shape: Shape, seed: string): File {
  return sampleOf(
    { genuine: { mean: shape.gm, spread: shape.gs }, impostor: { mean: shape.im, spread: shape.is } },
    { genuine: shape.gn, impostor: shape.in },
    BigInt(seed),
    `score-${seed}.csv`,
  );
}

/**
 * Past the best point, a more lenient threshold has as few false rejects, so it is right too until its FAR is over
 * the target. Gives the last point that is right, and the first that is not.
 */
function lenientEnd(core: Core, analysis: Analysis, system: SystemReport, best: OperatingPoint) {
  const totals = { genuine: system.genuine, impostor: system.impostor };
  // Each of these points has another false accept.
  const points = analysis.pointsAfter(0, best.threshold, Math.ceil(FAR_TARGET * system.impostor) + 2);
  const over = points.findIndex((point) => (core.rates(point, totals).far ?? 0) > FAR_TARGET);
  return { last: points[over - 1] ?? best, beyond: at(points, over) };
}

/** Begins with a word, so that no spreadsheet takes it for a formula. */
function rangeInWords(higherIsGenuine: boolean, strictest: OperatingPoint, beyond: OperatingPoint): string {
  const [open, closed] = higherIsGenuine ? ["above", "at most"] : ["below", "at least"];
  const from = `${open} ${score(beyond.threshold ?? NaN)}`;
  return strictest.threshold === null ? from : `${from} and ${closed} ${score(strictest.threshold)}`;
}

/** One student's row of the key, by heading. */
export function answersFor(core: Core, analysis: Analysis): Record<string, string | number | null> {
  const system = at(analysis.report({ mostPoints: 50 }).systems, 0);
  const { genuine, impostor, eer, eerPoint, auc } = system;
  const target = at(
    system.atFar.filter((entry) => entry.target === FAR_TARGET),
    0,
  );
  const ratesWith = (copies: number) =>
    core.rates(
      {
        threshold: target.threshold,
        falseAccepts: copies * target.falseAccepts,
        falseRejects: target.falseRejects,
      },
      { genuine, impostor: copies * impostor },
    );
  const [once, repeated] = [ratesWith(1), ratesWith(IMPOSTOR_COPIES)];
  const { last, beyond } = lenientEnd(core, analysis, system, target);
  return {
    genuine,
    impostor,
    accept_when: `score ${system.higherIsGenuine ? ">=" : "<="} threshold`,
    q1_eer: eer,
    q1_nearest_threshold: eerPoint.threshold,
    q1_auc: auc,
    q2_measurable: target.measurable ? "yes" : "no",
    q2_threshold: target.threshold === null ? "reject all" : score(target.threshold),
    q2_right_thresholds: rangeInWords(system.higherIsGenuine, target, beyond),
    q2_false_accepts: once.falseAccepts,
    q2_most_false_accepts: last.falseAccepts,
    q2_false_rejects: once.falseRejects,
    q2_far: once.far,
    q2_frr: once.frr,
    q3_accuracy_before: once.accuracy,
    q3_accuracy_after: repeated.accuracy,
    q3_precision_before: once.precision,
    q3_precision_after: repeated.precision,
  };
}
