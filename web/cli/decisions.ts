// The options that lead to a decision: a requirement, a plan, a threshold for each system, and a match.
import type { Request } from "../engine/analysis/settings.js";
import { LIMITED, type Limits, worstOf } from "../engine/base/decisions.js";
import { entriesOf } from "../engine/base/entries.js";
import { parseTyped } from "../engine/base/format.js";
import type { Language } from "../engine/base/messages/index.js";
import { EerlabError } from "../engine/base/problem.js";
import { at, type Report, toJson } from "../engine/base/report.js";
import type { Core } from "../engine/core/core.js";
import { PLANNED, planOf } from "../engine/present/plan.js";
import { badLimit, isConfidence, isLimit, systemNamed } from "../engine/sections/common/limits.js";
import { matchRefusal } from "../engine/sections/matched.js";
import { type Flags, numberOption, UsageError } from "./arguments.js";
import { terminal } from "./terminal.js";

const EXIT_STATUS = { met: 0, missed: 3, unproven: 4 };
const FLAGS_FOR_PLAN = ["plan", "expect", "confidence", "json", "lang"];

/** A fraction or a percentage. NaN if it is neither. */
const rateIn = (text: string) => parseTyped(text.trim().replace(/^([\d.]+) ?%$/u, "$1e-2"));

/** From lists such as `far=0.1%,frr=5%`. */
function ratesIn(
  lists: string[],
  accepts: (figure: string, rate: number) => boolean,
  refusal: (text: string) => Error,
) {
  const rates = new Map<string, number>();
  for (const text of lists.flatMap((list) => list.split(","))) {
    const [, name = "", value = ""] = /^(.*?)=(.*)$/su.exec(text) ?? [];
    const [figure, rate] = [name.trim().toLowerCase(), rateIn(value)];
    if (!accepts(figure, rate)) throw refusal(text);
    if (rates.has(figure)) throw new EerlabError({ code: "limitTwice", args: [figure.toUpperCase()] });
    rates.set(figure, rate);
  }
  return Object.fromEntries(rates);
}

function limitsIn(lists: string[], figures: readonly string[]): Limits {
  const accepts = (figure: string, rate: number) => figures.includes(figure) && isLimit(rate);
  return ratesIn(lists, accepts, (text) => badLimit(text, figures));
}

function confidenceOf({ confidence: text }: Flags): number | undefined {
  if (text === undefined) return undefined;
  if (!isConfidence(rateIn(text))) throw new EerlabError({ code: "badConfidence", args: [text] });
  return rateIn(text);
}

/** `T` is for every system that has no `SYSTEM:T`. A name may hold colons of its own. */
function thresholdsOf({ threshold = [] }: Flags): Pick<Request, "thresholds" | "thresholdsByName"> {
  const given = new Map<string | undefined, number>();
  for (const text of threshold) {
    const colon = text.lastIndexOf(":");
    const name = colon < 0 ? undefined : text.slice(0, colon);
    if (given.has(name))
      throw new UsageError(
        `--threshold can be given only once${name ? ` for ${name}` : ", or once for each system as SYSTEM:T"}.`,
      );
    given.set(name, numberOption("threshold", text.slice(colon + 1)));
  }
  const named = [...given].flatMap(([name, value]) => (name === undefined ? [] : [[name, value] as const]));
  return { thresholds: given.get(undefined), thresholdsByName: named };
}

export function decisionsOf(flags: Flags): Request {
  if (flags.expect) throw new UsageError("--expect needs --plan, and no file.");
  if (flags.confidence !== undefined && !flags.require)
    throw new UsageError("--confidence needs --require or --plan.");
  return {
    ...thresholdsOf(flags),
    require: flags.require && limitsIn(flags.require, LIMITED),
    confidence: confidenceOf(flags),
    match: flags.match && (flags.baseline ?? true),
  };
}

/** Refuses a name that no system has, and a match that has no answer. Gives the baseline's place. */
export function checkSystems(report: Report, flags: Flags): number {
  for (const [name] of thresholdsOf(flags).thresholdsByName ?? []) systemNamed(report.systems, name);
  const baseline =
    flags.baseline === undefined ? report.baseline : systemNamed(report.systems, flags.baseline);
  const refusal = flags.match && matchRefusal(report, at(report.systems, baseline).name);
  if (refusal) throw refusal;
  return baseline;
}

/** The worst verdict of any system, so that a build passes only if all that it tested do. */
export function exitStatusOf(report: Report, { require }: Flags): number {
  // A shared result's verdict is on its sender's limits.
  const tested = require ? report.systems.filter(({ isShared }) => !isShared) : entriesOf(report);
  return EXIT_STATUS[worstOf(tested.flatMap(({ requirement }) => requirement?.verdict ?? []))];
}

export function planOutput(core: Core, paths: string[], flags: Flags, language: Language): string {
  if (paths.length > 0)
    throw new UsageError("--plan takes no file. To check a file against limits, use --require.");
  const stray = Object.keys(flags).find((flag) => !FLAGS_FOR_PLAN.includes(flag));
  if (stray) throw new UsageError(`--${stray} does not go with --plan.`);
  const require = limitsIn(flags.plan ?? [], PLANNED);
  const expect = ratesIn(
    flags.expect ?? [],
    (figure, rate) => Object.hasOwn(require, figure) && rate >= 0,
    (text) => new EerlabError({ code: "badExpected", args: [text] }),
  );
  const plan = planOf(core, { require, expect, confidence: confidenceOf(flags) }, language);
  return `${flags.json ? toJson(plan, 2) : terminal.paragraph(plan.conclusion)}\n`;
}
