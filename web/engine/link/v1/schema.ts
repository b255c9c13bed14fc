// Format 1, which nothing writes any more. Its links and files must open for ever, so this never changes.
import * as v from "valibot";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const positiveCount = v.pipe(count, v.minValue(1));
const real = v.pipe(v.number(), v.finite());
const rate = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const text = v.pipe(v.string(), v.maxLength(400));
const flag = v.picklist([0, 1]);
const interval = v.strictTuple([real, real]);

const threshold = v.nullable(
  v.union([
    real,
    v.pipe(
      v.picklist(["inf", "-inf"]),
      v.transform((sign) => (sign === "inf" ? Infinity : -Infinity)),
    ),
  ]),
);
const pointFields = { threshold, falseAccepts: count, falseRejects: count };
const point = v.object(pointFields);
const counted = v.strictTuple([count, count, threshold, count, count, count]);

const packedNumbers = v.union([
  v.strictTuple([
    v.literal("d"),
    v.pipe(count, v.maxValue(22)),
    v.array(v.pipe(v.number(), v.safeInteger())),
  ]),
  v.strictTuple([v.literal("b"), v.pipe(count, v.maxValue(63)), v.pipe(v.string(), v.regex(/^[-\d,]*$/u))]),
]);

const targetRate = v.object({
  ...pointFields,
  target: rate,
  rate,
  measurable: v.boolean(),
  rough: v.boolean(),
});
const paper = v.object({
  minDcf: v.array(v.object({ pTarget: rate, cMiss: real, cFa: real, value: real, point, actual: real })),
  dPrime: v.nullable(real),
  cllr: v.nullable(real),
  minCllr: real,
  frrAtFar: v.array(targetRate),
  farAtFrr: v.array(targetRate),
  eerConventions: v.object({
    hull: rate,
    nearestMean: rate,
    nearestMax: rate,
    fvc: rate,
    kaldi: rate,
    grid: v.nullable(rate),
  }),
});

const rateIntervals = v.object({ group: text, far: v.nullable(interval), frr: v.nullable(interval) });
const intervals = v.object({
  people: count,
  resamples: count,
  eer: interval,
  auc: interval,
  minDcf: v.array(interval),
  atFar: v.array(v.object({ target: rate, tar: interval, safe: v.nullable(point) })),
  det: v.array(v.object({ far: rate, frr: interval })),
  threshold,
  atThreshold: rateIntervals,
  groups: v.array(rateIntervals),
});

const deeper = v.strictObject({
  paper: v.optional(paper),
  ranks: v.optional(v.strictTuple([positiveCount, positiveCount, v.array(count)])),
  groups: v.optional(v.array(v.strictTuple([text, v.nullable(rate), counted]))),
  eval: v.optional(counted),
  intervals: v.optional(intervals),
});

export const LEFT_OUT_REASONS = [
  "missingScore",
  "badRow",
  "missingLabel",
  "spoof",
  "otherLabel",
  "noScoreForKey",
  "notInKey",
  "repeat",
  "summary",
] as const;
export const DIRECTION_REASONS = ["usual", "told", "columnName", "scoresAreLower"] as const;
const indexInto = (names: readonly string[]) => v.pipe(count, v.maxValue(names.length - 1));

const system = v.strictTuple([
  text,
  v.strictTuple([
    flag,
    indexInto(DIRECTION_REASONS),
    flag,
    v.array(v.strictTuple([indexInto(LEFT_OUT_REASONS), count])),
  ]),
  counted,
  v.strictTuple([rate, rate, count]),
  v.array(v.strictTuple([rate, count, v.nullable(real), v.nullable(count)])),
  v.strictTuple([packedNumbers, v.array(count), v.array(count), v.array(count)]),
  v.strictTuple([packedNumbers, v.array(count), v.array(count)]),
  deeper,
]);

const difference = v.object({
  first: count,
  second: count,
  eer: real,
  eerInterval: interval,
  auc: real,
  aucInterval: interval,
});

export const resultSchema = v.strictTuple([
  text,
  flag,
  flag,
  v.pipe(v.array(system), v.minLength(1)),
  v.nullable(v.array(difference)),
]);

export type WireSystem = v.InferOutput<typeof system>;
