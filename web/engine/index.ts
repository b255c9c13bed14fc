// The package's public face, described in `docs/module.md`.
import { Analysis } from "./analysis/analysis.js";
import type { Input } from "./input/input.js";
import { evaluate } from "./sections/evaluate.js";
import { localHost } from "./input/local-host.js";
import * as links from "./link/link.js";
import type { ReadOptions } from "./input/options.js";
import { standingsOf } from "./base/entries.js";
import { EerlabError } from "./base/problem.js";
import { costPreset, foldsFrom, type Settings } from "./analysis/settings.js";
import type { Report as Figures } from "./base/report.js";
import { type AnalyseOptions, checkOptions } from "./module/options.js";
import { decisionsOf, withBaseline } from "./module/decisions.js";
import { inputsOf, type ScoresAndLabels, type Sources, withGivenNames } from "./module/sources.js";
import { hasSets } from "./present/sets-table.js";
import { conclusionOf } from "./present/conclusion.js";
import { planOf, type PlanRequest, type TestPlan } from "./present/plan.js";

export type { AnalyseOptions, Input, PlanRequest, ReadOptions, ScoresAndLabels, Settings, TestPlan };
/** The name of a section that a link can add, such as `"paper"`. */
export type Section = string;
export { withChoice } from "./input/options.js";
export { type Choice, EerlabError, type Problem } from "./base/problem.js";
export type { OperatingPoint, Rates, SystemReport, Threshold } from "./base/report.js";

export interface Report extends Figures, Partial<ReturnType<typeof standingsOf>> {
  /** What the figures come to, in a few sentences. */
  conclusion: string;
}

type Wording = Pick<AnalyseOptions, "lang">;

function concluded(figures: Figures, { lang = "en" }: Wording): Report {
  return {
    conclusion: conclusionOf(figures, lang),
    ...figures,
    ...(hasSets(figures) && standingsOf(figures)),
  };
}

/** Reads files or arrays and gives every figure that they allow. Throws `EerlabError` if they cannot be read. */
export async function analyse(sources: Sources, options: AnalyseOptions = {}): Promise<Report> {
  const files = inputsOf(sources);
  checkOptions(options);
  const { folds, fold = options.fold } = foldsFrom(options.folds);
  const dcf = options.dcf?.map((given) => {
    if (typeof given !== "string") return given;
    const model = costPreset(given);
    if (!model) throw new EerlabError({ code: "badOption", args: ["dcf", given] });
    return model;
  });
  const [second, asv] = [inputsOf(options.eval ?? []), inputsOf(options.asv ?? [])];
  const purpose = (options.intervals ?? options.match) ? "details" : undefined;
  const analysis = await Analysis.open(await localHost(), files, {
    ...options,
    fold,
    eval: second,
    asv,
    purpose,
  });
  await analysis.setVerifier(asv);
  await analysis.setEval(second);
  const decisions = decisionsOf(sources, options, () => analysis.report({ mostPoints: 2 }).systems);
  const figures = await evaluate(analysis, { ...options, dcf, folds, ...decisions });
  return concluded(
    withBaseline({ ...figures, systems: withGivenNames(sources, figures.systems) }, options),
    options,
  );
}

/** How many people and trials would prove these limits. It needs no scores. */
export async function planTest(options: PlanRequest & Wording): Promise<TestPlan> {
  checkOptions(options, ["require", "expect", "confidence", "lang"]);
  return planOf((await localHost()).core, options, options.lang ?? "en");
}

/** Without `sections`, it has the groups, or of a report that came in a link, all that the link had. */
export async function makeLink(report: Report, baseUrl: string, sections?: Section[]): Promise<string> {
  return links.makeLink((await localHost()).core, report, baseUrl, sections);
}

export async function openLink(link: string, options: Wording = {}): Promise<Report> {
  checkOptions(options, ["lang"]);
  return concluded(links.openLink((await localHost()).core, link).report, options);
}
