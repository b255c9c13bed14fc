// The module's options, checked by name, since a program in JavaScript has no types to catch a slip.
import * as v from "valibot";
import type { CostPreset, Settings } from "../analysis/settings.js";
import type { Language } from "../base/messages/index.js";
import { EerlabError } from "../base/problem.js";
import type { CostModel } from "../base/report.js";
import type { Input } from "../input/input.js";
import { LISTS, type ReadOptions, SINGLES } from "../input/options.js";
import type { DecisionOptions } from "./decisions.js";
import { isSource, type Sources } from "./sources.js";

export interface AnalyseOptions
  extends
    Omit<ReadOptions, "eval" | "asv" | "unfused" | "purpose">,
    Omit<Settings, "dcf" | "folds" | "neededFar" | "requireAtThreshold" | "match">,
    DecisionOptions {
  dcf?: (CostModel | CostPreset)[];
  /** A number of runs of trials, or the column that names each trial's fold. */
  folds?: number | string;
  /** A verifier's files, for the t-DCF. */
  asv?: Sources;
  calibrate?: boolean;
  whoFails?: boolean;
  /** A second set of trials, reported at the same threshold. */
  eval?: Sources;
  intervals?: boolean;
  worst?: boolean;
  errors?: boolean;
  suspects?: boolean;
  /** A file of marks, as the page saves it. */
  marks?: Input;
  /** Of the conclusion. Default: `"en"`. */
  lang?: Language;
}

/** What a value must be, and that as a type for the message. */
type Rule = [schema: v.GenericSchema, type: string];

const oneOrMore = (item: v.GenericSchema) => v.union([item, v.array(item)]);
const FLAG: Rule = [v.boolean(), "boolean"];
const TEXTS: Rule = [v.array(v.string()), "string[]"];
const TEXT: Rule = [oneOrMore(v.string()), "string | string[]"];
const RATES: Rule = [v.array(v.number()), "number[]"];
const SOURCES: Rule = [oneOrMore(v.custom(isSource)), "File[] | {scores, labels}"];
const COSTS = v.strictObject({ pTarget: v.number(), cMiss: v.number(), cFa: v.number() });
const THRESHOLD = v.nullable(v.number());
const byName = (value: v.GenericSchema) =>
  v.pipe(
    v.custom((given) => !Array.isArray(given)),
    v.record(v.string(), v.optional(value)),
  );

/** `expect` is the planner's. */
type Option = keyof AnalyseOptions | "expect";

const OTHERS: Record<Exclude<Option, (typeof LISTS | typeof SINGLES)[number]>, Rule> = {
  direction: TEXTS,
  fold: TEXT,
  setLike: [v.string(), "string"],
  where: [
    oneOrMore(v.strictObject({ column: v.string(), value: v.string() })),
    "{column: string, value: string}",
  ],
  far: RATES,
  extraFar: RATES,
  frr: RATES,
  dcf: [v.array(v.union([v.string(), COSTS])), "({pTarget, cMiss, cFa} | string)[]"],
  folds: [v.union([v.number(), v.string()]), "number | string"],
  threshold: [v.union([THRESHOLD, byName(THRESHOLD)]), "number | null | {[system]: number}"],
  require: [byName(v.number()), "{far?: number, frr?: number, eer?: number}"],
  expect: [byName(v.number()), "{far?: number, frr?: number}"],
  confidence: [v.number(), "number"],
  baseline: [v.string(), "string"],
  match: FLAG,
  eval: SOURCES,
  asv: SOURCES,
  skipBadRows: FLAG,
  pool: FLAG,
  poolEach: FLAG,
  fuse: FLAG,
  calibrate: FLAG,
  whoFails: FLAG,
  intervals: FLAG,
  worst: FLAG,
  errors: FLAG,
  suspects: FLAG,
  marks: [v.object({ name: v.string(), stream: v.function() }), "File"],
  lang: [v.picklist(["en", "zh"]), '"en" | "zh"'],
};

const RULES = new Map<string, Rule>([
  ...LISTS.map((name) => [name, TEXTS] as const),
  ...SINGLES.map((name) => [name, TEXT] as const),
  ...Object.entries(OTHERS),
]);

/** The known name that differs from this one only in case, in dashes, or by a letter or two in one place. */
function meantBy(given: string, known: string[]): string {
  const typed = given.toLowerCase().replace(/[-_ ]/gu, "");
  const slip = (name: string) => {
    let [a, b] = [typed, name.toLowerCase()];
    while (a && a.charAt(0) === b.charAt(0)) [a, b] = [a.slice(1), b.slice(1)];
    while (a && a.at(-1) === b.at(-1)) [a, b] = [a.slice(0, -1), b.slice(0, -1)];
    return Math.max(a.length, b.length);
  };
  const near = known.filter((name) => slip(name) <= Math.min(2, name.length / 3));
  return near.sort((a, b) => slip(a) - slip(b))[0] ?? "";
}

/** Throws `EerlabError` for an option that is not among the `known`, or whose value has the wrong type. */
export function checkOptions(
  options: unknown,
  known = [...RULES.keys()].filter((name) => name !== "expect"),
): void {
  if (typeof options !== "object" || options === null || Symbol.iterator in options)
    throw new EerlabError({ code: "wrongArguments" });
  for (const [name, value] of Object.entries(options)) {
    const rule = known.includes(name) ? RULES.get(name) : undefined;
    if (!rule) throw new EerlabError({ code: "unknownOption", args: [name, meantBy(name, known)] });
    if (value !== undefined && !v.is(rule[0], value))
      throw new EerlabError({ code: "wrongType", args: [name, rule[1]] });
  }
}
