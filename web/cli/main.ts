#!/usr/bin/env node
import { writeFile } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import packageJson from "../../package.json" with { type: "json" };
import type { Core } from "../engine/core.js";
import { sweepCsv } from "../engine/exports/csv.js";
import { oneLine, writeDocument } from "../engine/exports/document.js";
import { latex, LATEX_PREAMBLE_NOTE } from "../engine/exports/latex.js";
import { markdown } from "../engine/exports/markdown.js";
import { makeLink, makeResultFile } from "../engine/link/link.js";
import { localHost } from "../engine/local-host.js";
import type { Language } from "../engine/messages/index.js";
import { EerlabError } from "../engine/problem.js";
import { LONGEST_NOTE } from "../engine/report.js";
import { type Flags, HELP, numberOption, parseArguments, UsageError } from "./arguments.js";
import { explain } from "./explain.js";
import { badOption } from "./flags.js";
import { asJson } from "./output.js";
import { type Result, resultOf } from "./result.js";
import { checkSavePath } from "./save.js";
import { serve } from "./serve.js";
import { terminal } from "./terminal.js";

function outputOf(core: Core, { report, sweep }: Result, flags: Flags, language: Language): Iterable<string> {
  if (flags.json) return [asJson(report)];
  if (flags.csv) return sweepCsv(sweep, report.systems);
  if (flags.link !== undefined) return [`${makeLink(core, report, flags.link, flags.include?.split(","))}\n`];
  if (flags.latex && !flags.markdown) return [LATEX_PREAMBLE_NOTE, writeDocument(report, language, latex)];
  return [writeDocument(report, language, flags.markdown ? markdown : terminal)];
}

async function run(paths: string[], flags: Flags, language: Language): Promise<Iterable<string>> {
  if (flags.help) return [HELP];
  if (flags.version) return [`${packageJson.version}\n`];
  if (flags.lang !== undefined && flags.lang !== language) throw badOption("lang", flags.lang);
  if (paths.length === 0) {
    if (Object.keys(flags).some((flag) => flag !== "port")) throw new EerlabError({ code: "noFiles" });
    const site = fileURLToPath(new URL(/* @vite-ignore */ "../dist", import.meta.url));
    return [
      `eerlab is at ${await serve(site, flags.port === undefined ? undefined : numberOption("port", flags.port))}\n`,
    ];
  }
  if (flags.save !== undefined) await checkSavePath(flags.save);
  if (Array.from(flags.note ?? "").length > LONGEST_NOTE)
    throw new UsageError(`--note takes at most ${LONGEST_NOTE} characters.`);

  const host = await localHost();
  const result = await resultOf(host, paths, flags);
  if (flags.save) await writeFile(flags.save, makeResultFile(result.report));
  return outputOf(host.core, result, flags, language);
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
  process.exitCode = code === "EPIPE" ? 0 : 2;
}
