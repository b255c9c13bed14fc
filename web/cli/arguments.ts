import { parseArgs } from "node:util";
import { parseTyped } from "../engine/base/format.js";
import { COST_PRESETS, costPreset, foldsFrom, type Request } from "../engine/analysis/settings.js";
import { badOption, ofType } from "./flags.js";
import { OUTPUT_FLAGS, OUTPUT_HELP } from "./output-flags.js";
import { READING_FLAGS, READING_HELP } from "./reading-flags.js";

export const HELP = `eerlab: exact FAR, FRR, EER, ROC and DET from comparison scores

  eerlab                      serve the page on this computer and print its address
  eerlab FILE... | LINK       print the result ("-" reads standard input)

${OUTPUT_HELP}
Figures
  --threshold T               default: the EER point's
  --far LIST   --frr LIST     targets, such as 0.01,0.001 or 1%,0.1%
  --dcf P,CMISS,CFA | NAME    a cost model, or ${Object.keys(COST_PRESETS).join(", ")}; may be repeated
  --group COLUMN              break the result down by this column
  --where COLUMN=VALUE        use only these rows; may be repeated
  --eval FILE                 a second set at the same threshold; repeat for its key or other list
  --intervals                 bootstrap intervals and paired differences
  --baseline NAME             the system that the others are compared with
  --llr                       the scores are log-likelihood ratios: show Cllr and actual DCF
  --worst                     list the worst errors by name and line
  --who-fails                 name the people with the largest share of the errors

Benchmarks
  --asv FILE                  a verifier behind this countermeasure, for min t-DCF; repeat for its key
  --folds N|COLUMN            accuracy over held-out folds, as LFW reports it
  --calibrate                 turn scores into log-likelihood ratios and chances
  --genuine-share SHARE       state those chances at this share of genuine trials; default: 50%
  --fuse                      add a system fused from those that scored the same trials

${READING_HELP}`;

const OPTIONS = {
  ...READING_FLAGS,
  ...OUTPUT_FLAGS,
  ...ofType(["help", "version", "intervals", "llr", "worst", "who-fails", "calibrate", "fuse"], {
    type: "boolean",
  }),
  ...ofType(["baseline", "port", "threshold", "far", "frr", "folds", "genuine-share"], {
    type: "string",
  }),
  ...ofType(["dcf", "asv"], {
    type: "string",
    multiple: true,
  }),
};

export class UsageError extends Error {}

export type Flags = ReturnType<typeof parseArguments>["values"];

export function parseArguments(words: string[]) {
  // parseArgs would take the -1 of `--negative -1` for an option.
  const args = words.reduce<string[]>((joined, word) => {
    const last = joined.at(-1) ?? "";
    return /^-(\.?\d|inf)/iu.test(word) && /^--[a-z-]+$/u.test(last)
      ? [...joined.slice(0, -1), `${last}=${word}`]
      : [...joined, word];
  }, []);
  const parsed = parseArgs({
    args,
    options: { ...OPTIONS, help: { type: "boolean", short: "h" } },
    allowPositionals: true,
    tokens: true,
  });
  // parseArgs would keep the last, and so drop a filter or a target in silence.
  const single = parsed.tokens.flatMap((token) =>
    token.kind === "option" && typeof parsed.values[token.name] === "string" ? token.name : [],
  );
  const repeated = single.find((name, index) => single.indexOf(name) < index);
  if (repeated) throw new UsageError(`--${repeated} can be given only once.`);
  return parsed;
}

export function numberOption(option: string, text: string): number {
  const value = parseTyped(text);
  if (Number.isNaN(value) || text.includes(",")) throw badOption(option, text);
  return value;
}

/** A fraction, or a percentage. */
export function rateOption(option: string, text: string): number {
  return numberOption(option, text.replace(/^([\d.]+)%$/u, "$1e-2"));
}

export function requestOf(flags: Flags): Request {
  const numbers = (option: string, list?: string) => list?.split(",").map((text) => rateOption(option, text));
  const dcf = flags.dcf?.map((text) => {
    const preset = costPreset(text);
    if (preset) return preset;
    const [pTarget, cMiss, cFa, extra] = numbers("dcf", text) ?? [];
    if (pTarget === undefined || cMiss === undefined || cFa === undefined || extra !== undefined)
      throw badOption("dcf", text);
    return { pTarget, cMiss, cFa };
  });
  const { intervals, worst, calibrate, "who-fails": whoFails } = flags;
  const { folds } = foldsFrom(flags.folds);
  return {
    far: numbers("far", flags.far),
    frr: numbers("frr", flags.frr),
    dcf,
    folds,
    intervals,
    worst,
    calibrate,
    whoFails,
  };
}
