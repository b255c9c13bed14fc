// Version 1 of the result format, which `docs/links.md` describes. Released links must open for ever, so
// this schema never changes: a new version gets a new one, and a migration from this.
import * as v from "valibot";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const positiveCount = v.pipe(count, v.minValue(1));
const real = v.pipe(v.number(), v.finite());
const rate = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const text = v.pipe(v.string(), v.maxLength(400));
const flag = v.picklist([0, 1]);
const interval = v.strictTuple([real, real]);
const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));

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
  minDcf: list(v.object({ pTarget: rate, cMiss: real, cFa: real, value: real, point, actual: real }), 100),
  dPrime: v.nullable(real),
  cllr: v.nullable(real),
  minCllr: real,
  frrAtFar: list(targetRate, 100),
  farAtFrr: list(targetRate, 100),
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
  minDcf: list(interval, 100),
  atFar: list(v.object({ target: rate, tar: interval, safe: v.nullable(point) }), 100),
  det: list(v.object({ far: rate, frr: interval }), 100),
  threshold,
  atThreshold: rateIntervals,
  groups: list(rateIntervals, 200),
});

const deeper = v.strictObject({
  paper: v.optional(paper),
  ranks: v.optional(v.strictTuple([positiveCount, positiveCount, list(count, 1000)])),
  groups: v.optional(list(v.strictTuple([text, v.nullable(rate), counted]), 200)),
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
    list(v.strictTuple([indexInto(LEFT_OUT_REASONS), count]), 100),
  ]),
  counted,
  v.strictTuple([rate, rate, count]),
  list(v.strictTuple([rate, count, v.nullable(real), v.nullable(count)]), 100),
  v.strictTuple([packedNumbers, v.array(count), v.array(count), v.array(count)]),
  v.strictTuple([packedNumbers, list(count, 200), list(count, 200)]),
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
  v.pipe(list(system, 64), v.minLength(1)),
  v.nullable(list(difference, 2016)),
]);

export type WireResult = v.InferOutput<typeof resultSchema>;
export type WireSystem = v.InferOutput<typeof system>;
export type WireCounts = v.InferOutput<typeof counted>;
export type PackedNumbers = v.InferOutput<typeof packedNumbers>;
