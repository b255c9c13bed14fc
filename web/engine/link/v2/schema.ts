// Format 2, which `docs/links.md` describes. It grows by sections and optional keys. What is here never changes.
import * as v from "valibot";
import { LONGEST_NOTE } from "../../base/report.js";
import {
  count,
  counts,
  leftOut,
  rate,
  real,
  text,
  textUpTo,
  threshold,
} from "../../sections/common/forms.js";

const packedNumbers = v.union([
  v.strictTuple([
    v.literal("d"),
    v.pipe(count, v.maxValue(22)),
    v.array(v.pipe(v.number(), v.safeInteger())),
  ]),
  v.strictTuple([v.literal("b"), v.pipe(count, v.maxValue(63)), v.pipe(v.string(), v.regex(/^[-\d,]*$/u))]),
]);
const sections = v.record(text, v.unknown());
const flag = v.optional(v.boolean());

const system = v.object({
  name: text,
  lower: flag,
  direction: text,
  unlisted: flag,
  leftOut: v.optional(leftOut),
  counts,
  moved: v.optional(threshold),
  eer: v.strictTuple([rate, count]),
  auc: rate,
  atFar: v.array(v.strictTuple([rate, count, v.nullable(real), v.nullable(count)])),
  curve: v.strictTuple([packedNumbers, v.array(count), v.array(count), v.array(count)]),
  bins: v.strictTuple([packedNumbers, v.array(count), v.array(count)]),
  sections,
});

export const resultSchema = v.object({
  title: v.optional(text),
  note: v.optional(textUpTo(LONGEST_NOTE)),
  filtered: flag,
  filters: v.optional(v.array(v.strictTuple([text, text]))),
  llrs: flag,
  selected: v.optional(count),
  baseline: v.optional(count),
  table: v.optional(
    v.object({
      columns: v.optional(v.array(text)),
      sort: v.optional(v.object({ key: text, descending: v.boolean() })),
    }),
  ),
  systems: v.array(system),
  sections: v.optional(sections),
});

export type WireResult = v.InferOutput<typeof resultSchema>;
export type WireSystem = v.InferOutput<typeof system>;
