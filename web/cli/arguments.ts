import { parseArgs } from "node:util";
import { parseTyped } from "../engine/base/format.js";
import { COST_PRESETS, costPreset, foldsFrom, type Request } from "../engine/analysis/settings.js";
import { DECISION_FLAGS, DECISION_HELP } from "./decision-flags.js";
import { ERROR_FLAGS, ERROR_HELP } from "./error-flags.js";
import { badOption, ofType } from "./flags.js";
import { OUTPUT_FLAGS, OUTPUT_HELP } from "./output-flags.js";
import { READING_FLAGS, READING_HELP } from "./reading-flags.js";

export const HELP = `eerlab computes exact FAR, FRR, EER, ROC and DET from a file of comparison scores.

Usage
  eerlab FILE... [OPTIONS]    evaluate score files ("-" is standard input)
  eerlab FOLDER [OPTIONS]     make the table of a whole experiment: systems by test sets
  eerlab LINK [OPTIONS]       print the result that a link holds; add files or links to compare
  eerlab                      serve the page on this computer, and print its address
  eerlab --port NUMBER        do the same on a port of your choice
  eerlab --help | --version

Examples
  eerlab score.csv                      how good is this system?
  eerlab score.csv --far 1%             which threshold lets in at most 1% of impostors?
  eerlab old.csv new.csv --intervals    is the new system really better?
  eerlab score.csv --out report.docx    write a Word report, with figures and tables

${OUTPUT_HELP}
What to compute
  --threshold T               give FAR and FRR at this threshold (default: the EER's); repeat it
                              as SYSTEM:T to give each system its own
  --far LIST                  find a threshold for each of these FARs, as in 1%,0.1% or 0.01,0.001
  --frr LIST                  give the FAR at each of these FRRs
  --eval FILE                 test the threshold on a second set of trials; repeat it for each file
  --group COLUMN              give the errors of each group that this column names
  --where COLUMN=VALUE        count only the rows with this value; may be repeated
  --intervals                 say how sure each figure is, and each difference between systems
  --baseline NAME             compare the other systems with this one (default: the first)

${DECISION_HELP}
${ERROR_HELP}
For benchmarks and papers
  --dcf P,CMISS,CFA | NAME    set minDCF's share of genuine trials and its costs of a false reject
                              and a false accept, or use ${Object.keys(COST_PRESETS).join(", ")}; may be repeated
  --llr                       take the scores as log-likelihood ratios, and give Cllr and actual DCF
  --dev SET                   try each system's threshold from this set on its other sets
  --set-like NAME             name one test set, where a folder's trials do not show its sets
  --asv FILE                  give a spoof detector's min t-DCF in front of the verifier whose scores
                              these are; repeat it for the verifier's labels
  --folds N|COLUMN            give the accuracy over held-out folds, as LFW reports it
  --calibrate                 turn a score into the chance that it is the same person
  --genuine-share SHARE       assume this share of genuine trials for that chance (default: 50%)
  --fuse                      combine the systems that scored the same trials into one more system

${READING_HELP}`;

const OPTIONS = {
  ...READING_FLAGS,
  ...OUTPUT_FLAGS,
  ...DECISION_FLAGS,
  ...ERROR_FLAGS,
  ...ofType(["help", "version", "intervals", "llr", "calibrate", "fuse"], {
    type: "boolean",
  }),
  ...ofType(["baseline", "port", "far", "frr", "folds", "genuine-share", "dev", "set-like"], {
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
  const { intervals, calibrate } = flags;
  const { folds } = foldsFrom(flags.folds);
  return {
    far: numbers("far", flags.far),
    frr: numbers("frr", flags.frr),
    dcf,
    folds,
    intervals,
    calibrate,
  };
}
