// The pieces that wire forms are made of.
import * as v from "valibot";
import type { Core } from "../../core/core.js";
import { type LeftOut, LONGEST_NAME, type OperatingPoint, type Totals } from "../../base/report.js";
import type { Recurrence } from "../../wasm/core.js";

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const rate = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
export const real = v.union([
  v.number(),
  v.pipe(
    v.picklist(["inf", "-inf"]),
    v.transform((sign) => (sign === "inf" ? Infinity : -Infinity)),
  ),
]);
export const threshold = v.nullable(real);
export const interval = v.strictTuple([real, real]);
export const pointFields = { threshold, falseAccepts: count, falseRejects: count };
export const point = v.object(pointFields);
export const recurrence = v.strictTuple([count, v.picklist([0, 1])]);
export const rateIntervals = v.object({ far: v.nullable(interval), frr: v.nullable(interval) });

/** A character may take two code units. */
export const textUpTo = (characters: number) => v.pipe(v.string(), v.maxLength(2 * characters));
export const text = textUpTo(LONGEST_NAME);

export function shortened(words: string, characters = LONGEST_NAME): string {
  return Array.from(words).slice(0, characters).join("");
}

export function require(holds: boolean): void {
  if (!holds) throw new RangeError("the numbers contradict each other");
}

/** Genuine, impostor, threshold, false accepts, false rejects, unscored genuine trials. */
export const counts = v.strictTuple([count, count, threshold, count, count, count]);
export type Counts = v.InferOutput<typeof counts>;

export function writeCounts(totals: Totals, at: OperatingPoint, missingGenuine = 0): Counts {
  return [totals.genuine, totals.impostor, at.threshold, at.falseAccepts, at.falseRejects, missingGenuine];
}

export function readCounts(
  [genuine, impostor, at, falseAccepts, falseRejects, missingGenuine]: Counts,
  core: Core,
) {
  require(falseAccepts <= impostor && falseRejects <= genuine);
  const atThreshold = core.ratesWithIntervals(
    { threshold: at, falseAccepts, falseRejects },
    { genuine, impostor },
    missingGenuine,
  );
  return { genuine, impostor, missingGenuine, atThreshold };
}

export function writeRecurrence({ names, lopsided }: Recurrence): v.InferOutput<typeof recurrence> {
  return [names, lopsided ? 1 : 0];
}

export function readRecurrence([names, lopsided]: v.InferOutput<typeof recurrence>): Recurrence {
  return { names, lopsided: lopsided === 1 };
}

/** Reasons go by name, so a newer eerlab can add some. */
export const leftOut = v.array(v.strictTuple([text, count]));

export function writeLeftOut(entries: LeftOut[]): v.InferOutput<typeof leftOut> {
  return entries.map((entry) => [entry.reason, entry.count]);
}

export function readLeftOut(form: v.InferOutput<typeof leftOut>): { skipped: number; leftOut: LeftOut[] } {
  return {
    skipped: form.reduce((sum, [, trials]) => sum + trials, 0),
    leftOut: form.map(([reason, trials]) => ({
      reason: reason as LeftOut["reason"],
      count: trials,
      file: "",
      lines: [],
    })),
  };
}
