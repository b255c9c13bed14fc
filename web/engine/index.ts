// The package's public face, described in `docs/module.md`.
import { Analysis } from "./analysis.js";
import type { Input } from "./bytes.js";
import { instantiateCore } from "./core.js";
import { evaluate } from "./evaluate.js";
import * as links from "./link/link.js";
import type { Section } from "./link/to-wire.js";
import type { ReadOptions, Settings } from "./options.js";
import type { Report, Threshold } from "./report.js";
import { wasmModule } from "./wasm-module.js";

export type { Input, ReadOptions, Section, Settings };
export { EerlabError, type Problem } from "./problem.js";
export type { OperatingPoint, Rates, Report, SystemReport, Threshold } from "./report.js";

export interface AnalyseOptions extends ReadOptions, Settings {
  /** For every system. Default: each one's EER point. */
  threshold?: Threshold;
  /** A second set of trials, reported at the same threshold. */
  eval?: Input[];
  intervals?: boolean;
}

/** Each call has a core of its own, so its memory is freed with it. */
async function newCore() {
  return instantiateCore(await wasmModule());
}

/** Reads the files and gives every figure that they allow. Throws `EerlabError` if they cannot be read. */
export async function analyse(files: Input[], options: AnalyseOptions = {}): Promise<Report> {
  const analysis = await Analysis.open(await newCore(), files, options);
  await analysis.setEval(options.eval ?? []);
  return (await evaluate(analysis, { ...options, thresholds: options.threshold })).report;
}

export async function makeLink(report: Report, baseUrl: string, sections: Section[] = []): Promise<string> {
  return links.makeLink(await newCore(), report, baseUrl, sections);
}

export async function openLink(link: string): Promise<Report> {
  return links.openLink(await newCore(), link).report;
}
