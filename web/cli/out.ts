// `--out`: a report, a table or a chart, by the file's extension.
import { stat } from "node:fs/promises";
import { dirname, extname } from "node:path";
import { TABLE_FORMATS, type TableFormat } from "../engine/exports/formats.js";
import { reportAsHtml } from "../engine/exports/report.js";
import type { Language } from "../engine/base/messages/index.js";
import { CHART_NAMES, type ChartName } from "../engine/present/charts/catalogue.js";
import { documentOf, tablesOf } from "../engine/present/document.js";
import { figureAsPdf, figureAsSvg, FigureError } from "../engine/present/figure/figure.js";
import type { Report } from "../engine/base/report.js";
import { type Flags, UsageError } from "./arguments.js";
import { contentsOf } from "./contents.js";

type Content = string | Uint8Array;
type Writer = (report: Report, flags: Flags, language: Language) => Content | Promise<Content>;

function chartOf({ chart = "det" }: Flags): ChartName {
  const found = CHART_NAMES.find((name) => name === chart);
  if (!found) throw new UsageError(`--chart has no “${chart}”. It takes ${CHART_NAMES.join(", ")}.`);
  return found;
}

function tablesAs(format: TableFormat): Writer {
  return (report, flags, language) => {
    const contents = contentsOf(report, flags);
    // A CSV holds one table, so the differences go into that.
    if (format === "csv" && !flags.columns) contents.columns = [...(contents.columns ?? []), "differences"];
    return TABLE_FORMATS[format]((flags.all ? documentOf : tablesOf)(report, language, contents));
  };
}

const WRITERS = new Map<string, Writer>([
  [
    ".html",
    (report, flags, language) =>
      reportAsHtml(report, language, { ...contentsOf(report, flags), sections: undefined }),
  ],
  ...(Object.keys(TABLE_FORMATS) as TableFormat[]).map((format) => [`.${format}`, tablesAs(format)] as const),
  [".svg", (report, flags, language) => figureAsSvg(report, chartOf(flags), language)],
  [".pdf", (report, flags, language) => figureAsPdf(report, chartOf(flags), language)],
]);

function writerOf(path: string): Writer {
  const writer = WRITERS.get(extname(path).toLowerCase());
  if (!writer) throw new UsageError(`--out ${path}: the name must end in ${[...WRITERS.keys()].join(", ")}.`);
  return writer;
}

const infoOf = (path: string) => stat(path, { bigint: true }).catch(() => undefined);

/** Before any work. An input is known by the file itself, whatever path or link leads to it. */
export async function checkOutFlags(paths: string[], flags: Flags): Promise<void> {
  const { out = [], ...others } = flags;
  chartOf(flags);
  if (flags.chart && !out.some((path) => /\.(svg|pdf)$/iu.test(path)))
    throw new UsageError("--chart needs --out with a name that ends in .svg or .pdf.");
  // Every option that takes a list may name an input, as --eval does.
  const named = Object.values(others).flatMap((value) => (Array.isArray(value) ? value.map(String) : []));
  const inputs = await Promise.all(
    [...paths.map((path) => (path === "-" ? "/dev/stdin" : path)), ...named].map(infoOf),
  );
  for (const path of out) {
    writerOf(path);
    const [found, folder] = await Promise.all([infoOf(path), infoOf(dirname(path))]);
    if (!folder?.isDirectory()) throw new UsageError(`--out ${path}: there is no such folder.`);
    if (found && inputs.some((input) => input?.dev === found.dev && input.ino === found.ino))
      throw new UsageError(`${path} is an input, so --out will not replace it. Choose another name.`);
  }
}

export async function outFilesOf(
  report: Report,
  flags: Flags,
  language: Language,
): Promise<Map<string, Content>> {
  const files = new Map<string, Content>();
  for (const path of flags.out ?? []) {
    try {
      files.set(path, await writerOf(path)(report, flags, language));
    } catch (error) {
      throw error instanceof FigureError ? new UsageError(`--out ${path}: ${error.message}`) : error;
    }
  }
  return files;
}
