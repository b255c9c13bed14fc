// `--out`: a report, a table or a chart, by the file's extension. `--save`: a result file.
import { extname } from "node:path";
import { ranking, systemOf } from "../engine/base/entries.js";
import { at, type Report, type SystemReport } from "../engine/base/report.js";
import { TABLE_FORMATS, type TableFormat, tablesIn } from "../engine/exports/formats.js";
import { reportAsHtml } from "../engine/exports/report.js";
import { EXPORT_WORDS } from "../engine/exports/words.js";
import type { Language } from "../engine/base/messages/index.js";
import { makeResultFile } from "../engine/link/link.js";
import { CHART_NAMES, type ChartName } from "../engine/present/charts/catalogue.js";
import { usuallyDrawn } from "../engine/present/charts/drawn.js";
import { documentOf, tablesOf } from "../engine/present/document.js";
import { figureAsPdf, figureAsSvg, FigureError } from "../engine/present/figure/figure.js";
import { type Flags, UsageError } from "./arguments.js";
import { contentsOf } from "./contents.js";
import type { Content } from "./own-files.js";
import type { Result } from "./result.js";
import { type Guard, placesOf, type Target, writeFiles } from "./write.js";

type Writer = (result: Result, flags: Flags, language: Language) => Content | Promise<Content>;

function chartOf({ chart = "det" }: Flags): ChartName {
  const found = CHART_NAMES.find((name) => name === chart);
  if (!found) throw new UsageError(`--chart has no “${chart}”. It takes ${CHART_NAMES.join(", ")}.`);
  return found;
}

/** `--draw` names systems, or a set, or `all` for every system on that set. With no system named, the best few are drawn. */
function drawnBy(report: Report, { draw }: Flags): { systems?: number[] } {
  const { systems } = report;
  if (!draw || systems.length === 0) return {};
  const sets = draw.filter((name) => systems.some(({ set }) => set === name));
  const names = draw.filter((name) => !sets.includes(name));
  const isNamed = (system: SystemReport, name: string) =>
    [system.name, systemOf(system), "all"].includes(name);
  const unknown = names.find((name) => !systems.some((system) => isNamed(system, name)));
  if (unknown !== undefined) throw new UsageError(`--draw: there is no system or set “${unknown}”.`);
  const isOnSet = ({ name, set }: SystemReport) =>
    names.includes(name) ||
    (sets.length > 0 ? sets.includes(set ?? "") : set === at(systems, report.selected).set);
  const onSets = ranking(report).filter((place) => isOnSet(at(systems, place)));
  if (names.length === 0) return { systems: usuallyDrawn(report, at(onSets, 0), onSets) };
  return { systems: onSets.filter((place) => names.some((name) => isNamed(at(systems, place), name))) };
}

function tablesAs(format: TableFormat): Writer {
  return ({ report }, flags, language) => {
    const contents = contentsOf(report, flags);
    // A CSV holds one table, so the differences go into that.
    if (format === "csv" && !flags.columns) contents.columns = [...(contents.columns ?? []), "differences"];
    const parts = (flags.all ? documentOf : tablesOf)(report, language, contents);
    if (format === "csv" && tablesIn(parts).length > 1 && (flags.all ?? !flags.columns))
      console.error(`eerlab: ${EXPORT_WORDS[language].csvHoldsOne}`);
    return TABLE_FORMATS[format](parts);
  };
}

const WRITERS = new Map<string, Writer>([
  [
    ".html",
    ({ report }, flags, language) =>
      reportAsHtml(report, language, { ...contentsOf(report, flags), sections: undefined }),
  ],
  [
    ".docx",
    async ({ report, sweep }, flags, language) => {
      const { reportAsDocx } = await import("../engine/exports/word-report.js");
      return reportAsDocx(report, language, contentsOf(report, flags), sweep);
    },
  ],
  ...(["tex", "md", "csv"] as const).map((format) => [`.${format}`, tablesAs(format)] as const),
  [
    ".svg",
    ({ report }, flags, language) => figureAsSvg(report, chartOf(flags), language, drawnBy(report, flags)),
  ],
  [
    ".pdf",
    ({ report }, flags, language) => figureAsPdf(report, chartOf(flags), language, drawnBy(report, flags)),
  ],
]);

function writerOf(path: string): Writer {
  const writer = WRITERS.get(extname(path).toLowerCase());
  if (!writer) throw new UsageError(`--out ${path}: the name must end in ${[...WRITERS.keys()].join(", ")}.`);
  return writer;
}

function targetsOf({ out = [], save }: Flags): Target[] {
  const targets = out.map((path): Target => ({ option: "out", path }));
  return save === undefined ? targets : [...targets, { option: "save", path: save }];
}

function guardOf(paths: string[], flags: Flags): Guard {
  // Every other option that takes a list may name an input, as --eval does.
  const named = Object.values({ ...flags, out: [], draw: [], marks: [flags.marks ?? []].flat() }).flatMap(
    (value) => (Array.isArray(value) ? value.map(String) : []),
  );
  return {
    inputs: [...paths, ...named].map((path) => (path === "-" ? "/dev/stdin" : path)),
    force: flags.force,
  };
}

/** Before any work, so that a refusal comes at once. */
export async function checkOutFlags(paths: string[], flags: Flags): Promise<void> {
  const { out = [], save } = flags;
  chartOf(flags);
  const forChart = ["chart", "draw"].find((flag) => flag in flags);
  if (forChart && !out.some((path) => /\.(svg|pdf)$/iu.test(path)))
    throw new UsageError(`--${forChart} needs --out with a name that ends in .svg or .pdf.`);
  for (const path of out) writerOf(path);
  if (save?.endsWith(".json") === false) throw new UsageError("--save needs a name that ends in .json.");
  if (flags.force && targetsOf(flags).length === 0) throw new UsageError("--force needs --out or --save.");
  await placesOf(targetsOf(flags), guardOf(paths, flags));
}

export async function writeOutFiles(
  result: Result,
  paths: string[],
  flags: Flags,
  language: Language,
): Promise<void> {
  const files = [];
  for (const { option, path } of targetsOf(flags)) {
    try {
      const content =
        option === "save" ? makeResultFile(result.report) : await writerOf(path)(result, flags, language);
      files.push({ option, path, content });
    } catch (error) {
      throw error instanceof FigureError ? new UsageError(`--out ${path}: ${error.message}`) : error;
    }
  }
  await writeFiles(files, guardOf([...paths, ...result.inFolders], flags));
}
