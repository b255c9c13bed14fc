// What was typed into the fields of a requirement or a plan, as rates, or else the first field that is wrong.
import type { Limits } from "../../engine/base/decisions.js";
import { isConfidence, isLimit } from "../../engine/sections/common/limits.js";
import type { decisionWords } from "../text/decisions.js";
import { typedRate } from "../widgets/percent-field.js";

type Figure = keyof Limits;
export type Field = Figure | `expected ${Figure}` | "confidence";
export type Typed = Partial<Record<Field, string>>;

export interface Fault {
  field?: Field;
  say: (words: typeof decisionWords.value) => string;
}

export function limitsTyped(
  typed: Typed,
  figures: readonly Figure[],
): { require: Limits; expect: Limits; confidence: number } | Fault {
  const textIn = (field: Field) => typed[field]?.trim() ?? "";
  const [require, expect]: [Limits, Limits] = [{}, {}];
  for (const figure of figures) {
    const [name, field] = [figure.toUpperCase(), `expected ${figure}` as const];
    const [limit, expected] = [textIn(figure), textIn(field)];
    if (limit && !isLimit(typedRate(limit))) return { field: figure, say: (t) => t.badLimit(name, limit) };
    if (expected && !(typedRate(expected) >= 0)) return { field, say: (t) => t.badExpected(name, expected) };
    if (expected && !limit) return { field: figure, say: (t) => t.needsLimit(name) };
    if (limit) require[figure] = typedRate(limit);
    if (expected) expect[figure] = typedRate(expected);
  }
  if (Object.keys(require).length === 0) return { say: (t) => t.noLimit };
  const level = textIn("confidence");
  if (!isConfidence(typedRate(level))) return { field: "confidence", say: (t) => t.badConfidence(level) };
  return { require, expect, confidence: typedRate(level) };
}
