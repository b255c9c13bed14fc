#!/usr/bin/env node
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import packageJson from "../../package.json" with { type: "json" };
import { Analysis } from "../engine/analysis/analysis.js";
import type { Core } from "../engine/core/core.js";
import { oneLine, render } from "../engine/exports/document.js";
import { latexOf } from "../engine/exports/latex.js";
import { markdown } from "../engine/exports/markdown.js";
import { sweepCsv } from "../engine/experiment/parts.js";
import { EXPORT_WORDS } from "../engine/exports/words.js";
import { hasComputedScores, scoreList } from "../engine/exports/score-list.js";
import { TERMS } from "../engine/base/messages/terms.js";
import { fittingLink } from "../engine/link/link.js";
import { localHost } from "../engine/input/local-host.js";
import type { Language } from "../engine/base/messages/index.js";
import { documentOf } from "../engine/present/document.js";
import { EerlabError } from "../engine/base/problem.js";
import { LONGEST_NOTE, type Report } from "../engine/base/report.js";
import { quotedTicks } from "../engine/sections/index.js";
import { type Flags, HELP, numberOption, parseArguments, UsageError } from "./arguments.js";
import { briefOf } from "./brief.js";
import { contentsOf, columnsOf, ticksOf } from "./contents.js";
import { exitStatusOf, planOutput } from "./decisions.js";
import { errorsCsvOf } from "./errors.js";
import { explain } from "./explain.js";
import { badOption } from "./flags.js";
import { checkOutFlags, writeOutFiles } from "./out.js";
import { asJson } from "./output.js";
import { type Result, resultOf } from "./result.js";
import { terminal, withControlsSpelt } from "./terminal.js";

/** What `--include` names must fit. The rest may give way. */
function linkOf(core: Core, report: Report, flags: Flags, language: Language): string {
  const included = flags.include?.split(",") ?? [];
  const optional = ticksOf(report, flags).filter((tick) => !included.includes(tick));
  const { link, dropped, curvesLeftOut } = fittingLink(
    core,
    report,
    flags.link ?? "",
    [...included, ...optional],
    optional,
  );
  if (dropped.length > 0)
    console.error(`eerlab: ${EXPORT_WORDS[language].notInLink(quotedTicks(dropped, language))}`);
  if (curvesLeftOut > 0)
    console.error(`eerlab: ${TERMS[language].sets.curvesLeftOut(String(curvesLeftOut))}`);
  return link;
}

type Output = Iterable<string> | AsyncIterable<string | Blob>;

function outputOf(core: Core, { report, parts: read }: Result, flags: Flags, language: Language): Output {
  if (flags.json) return [withControlsSpelt(asJson(report, language))];
  if (flags.csv) return sweepCsv(read, report.systems);
  if (flags.link !== undefined) return [`${linkOf(core, report, flags, language)}\n`];
  const contents = contentsOf(report, flags);
  if (!flags.markdown && !flags.latex && !flags.all) return [briefOf(report, language, contents)];
  const parts = documentOf(report, language, contents);
  return [
    flags.latex && !flags.markdown ? latexOf(parts) : render(parts, flags.markdown ? markdown : terminal),
  ];
}

async function scoresOf({ report, sweep }: Result): Promise<string[]> {
  if (!(sweep instanceof Analysis && hasComputedScores(sweep.previews)))
    throw new UsageError("--scores needs embeddings; other input holds its scores already, or not at all.");
  if (report.systems.length > 1) throw new UsageError("--scores takes one system at a time.");
  return (await scoreList(sweep.trials, 0)).map(withControlsSpelt);
}

async function run(paths: string[], flags: Flags, language: Language): Promise<Output> {
  if (flags.help) return [HELP];
  if (flags.version) return [`${packageJson.version}\n`];
  if (flags.lang !== undefined && flags.lang !== language) throw badOption("lang", flags.lang);
  if (flags.plan) return [planOutput((await localHost()).core, paths, flags, language)];
  if (paths.length === 0) {
    if (Object.keys(flags).some((flag) => flag !== "port")) throw new EerlabError({ code: "noFiles" });
    const { serve } = await import("./serve.js");
    const site = fileURLToPath(new URL(/* @vite-ignore */ "../dist", import.meta.url));
    return [
      `eerlab is at ${await serve(site, flags.port === undefined ? undefined : numberOption("port", flags.port))}\n`,
    ];
  }
  await checkOutFlags(paths, flags);
  columnsOf(flags);
  if (Array.from(flags.note ?? "").length > LONGEST_NOTE)
    throw new UsageError(`--note takes at most ${LONGEST_NOTE} characters.`);

  const host = await localHost();
  const result = await resultOf(host, paths, flags);
  // Nothing is written until everything has been made.
  const list = flags.scores ? await scoresOf(result) : await errorsCsvOf(result, flags);
  const output = list ?? outputOf(host.core, result, flags, language);
  await writeOutFiles(result, paths, flags, language);
  process.exitCode = exitStatusOf(result.report, flags);
  return output;
}

let language: Language = "en";
try {
  const { values, positionals } = parseArguments(process.argv.slice(2));
  if (values.lang === "zh") language = "zh";
  await pipeline(await run(positionals, values, language), process.stdout, { end: false });
} catch (error) {
  // Node's own errors, about arguments, ports and files, carry a code and a readable message.
  const code = error instanceof Error && "code" in error ? error.code : undefined;
  if (error instanceof EerlabError) console.error(explain(error.problem, language));
  else if (!(error instanceof UsageError || (error instanceof Error && code))) throw error;
  else if (code !== "EPIPE") console.error(`eerlab: ${oneLine(error.message)}`);
  if (code !== "EPIPE") process.exitCode = 2;
}
