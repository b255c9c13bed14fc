// The package's public face, described in `docs/module.md`.
import { Analysis } from "./analysis/analysis.js";
import type { Input } from "./input/input.js";
import { evaluate } from "./sections/evaluate.js";
import { localHost } from "./input/local-host.js";
import * as links from "./link/link.js";
import type { ReadOptions } from "./input/options.js";
import { EerlabError } from "./base/problem.js";
import { type CostPreset, costPreset, foldsFrom, type Settings } from "./analysis/settings.js";
import type { CostModel, Report, Threshold } from "./base/report.js";

export type { Input, ReadOptions, Settings };
/** The name of a section that a link can add, such as `"paper"`. */
export type Section = string;
export { withChoice } from "./input/options.js";
export { type Choice, EerlabError, type Problem } from "./base/problem.js";
export type { OperatingPoint, Rates, Report, SystemReport, Threshold } from "./base/report.js";

export interface AnalyseOptions extends ReadOptions, Omit<Settings, "dcf" | "folds"> {
  dcf?: (CostModel | CostPreset)[];
  /** A number of runs of trials, or the column that names each trial's fold. */
  folds?: number | string;
  /** A verifier's files, for the t-DCF. */
  asv?: Input[];
  calibrate?: boolean;
  whoFails?: boolean;
  /** For every system. Default: each one's EER point. */
  threshold?: Threshold;
  /** A second set of trials, reported at the same threshold. */
  eval?: Input[];
  intervals?: boolean;
  worst?: boolean;
}

/** Reads the files and gives every figure that they allow. Throws `EerlabError` if they cannot be read. */
export async function analyse(files: Input[], options: AnalyseOptions = {}): Promise<Report> {
  const { folds, fold = options.fold } = foldsFrom(options.folds);
  const dcf = options.dcf?.map((given) => {
    if (typeof given !== "string") return given;
    const model = costPreset(given);
    if (!model) throw new EerlabError({ code: "badOption", args: ["dcf", given] });
    return model;
  });
  const analysis = await Analysis.open(await localHost(), files, { ...options, fold });
  await analysis.setVerifier(options.asv ?? []);
  await analysis.setEval(options.eval ?? []);
  return evaluate(analysis, { ...options, dcf, folds, thresholds: options.threshold });
}

export async function makeLink(report: Report, baseUrl: string, sections: Section[] = []): Promise<string> {
  return links.makeLink((await localHost()).core, report, baseUrl, sections);
}

export async function openLink(link: string): Promise<Report> {
  return links.openLink((await localHost()).core, link).report;
}
