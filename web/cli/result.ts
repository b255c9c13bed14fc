// From the command's arguments to a report, by way of files or of a shared result.
import { Analysis } from "../engine/analysis/analysis.js";
import { evaluate } from "../engine/sections/evaluate.js";
import type { Input } from "../engine/input/input.js";
import { isResultFile } from "../engine/input/is-result-file.js";
import type { Host } from "../engine/input/members.js";
import { isResultLink } from "../engine/link/detect.js";
import { MOST_POINTS_IN_FILE, openLink, openResultFile } from "../engine/link/link.js";
import { isShare } from "../engine/sections/common/llr.js";
import type { Report } from "../engine/base/report.js";
import { foldsFrom } from "../engine/analysis/settings.js";
import type { SharedResult } from "../engine/analysis/shared-result.js";
import type { Sweep } from "../engine/analysis/sweep.js";
import { type Flags, numberOption, rateOption, requestOf, UsageError } from "./arguments.js";
import { tableOf } from "./contents.js";
import { inputAt } from "./files.js";
import { badOption } from "./flags.js";
import { OUTPUT_FLAGS } from "./output-flags.js";
import { readOptionsOf } from "./reading-flags.js";

export interface Result {
  report: Report;
  sweep: Sweep;
}

const FLAGS_FOR_SHARED = [...Object.keys(OUTPUT_FLAGS), "baseline", "threshold", "llr", "genuine-share"];

function fromShared(shared: SharedResult, flags: Flags, threshold?: number): Result {
  const needsScores = Object.keys(flags).find((flag) => !FLAGS_FOR_SHARED.includes(flag));
  if (needsScores)
    throw new UsageError(`--${needsScores} needs the score files, and a shared result does not hold them.`);
  const systems = shared.report.systems.map((system, index) =>
    threshold === undefined ? system : { ...system, ...shared.position(index, threshold) },
  );
  return { report: { ...shared.report, systems }, sweep: shared };
}

async function fromFiles(host: Host, inputs: Input[], flags: Flags, threshold?: number): Promise<Result> {
  const request = requestOf(flags);
  const asv = await Promise.all((flags.asv ?? []).map(inputAt));
  const analysis = await Analysis.open(host, inputs, {
    ...readOptionsOf(flags),
    fold: foldsFrom(flags.folds).fold,
    fuse: flags.fuse,
    asv,
  });
  await analysis.setVerifier(asv);
  await analysis.setEval(await Promise.all((flags.eval ?? []).map(inputAt)));
  const mostPoints = flags.save ? Math.floor(MOST_POINTS_IN_FILE / analysis.systemCount) : undefined;
  return {
    report: await evaluate(analysis, { ...request, thresholds: threshold, mostPoints }),
    sweep: analysis,
  };
}

async function opened(host: Host, paths: string[], flags: Flags): Promise<Result> {
  const threshold = flags.threshold === undefined ? undefined : numberOption("threshold", flags.threshold);
  const only = paths.length === 1 ? (paths[0] ?? "") : "";
  if (isResultLink(only) || /^https?:\/\//u.test(only))
    return fromShared(openLink(host.core, only), flags, threshold);
  const inputs = await Promise.all(paths.map(inputAt));
  if (inputs[0] && only && (await isResultFile(inputs[0])))
    return fromShared(await openResultFile(host.core, inputs[0]), flags, threshold);
  return fromFiles(host, inputs, flags, threshold);
}

function genuineShareOf(report: Report, { "genuine-share": text }: Flags): number | undefined {
  if (text === undefined) return report.genuineShare;
  const share = rateOption("genuine-share", text);
  if (!isShare(share)) throw badOption("genuine-share", text);
  if (!report.systems.some(({ reliability }) => reliability))
    throw new UsageError("--genuine-share needs --calibrate.");
  return share;
}

export async function resultOf(host: Host, paths: string[], flags: Flags): Promise<Result> {
  const { report, sweep } = await opened(host, paths, flags);
  const { title = report.title, note = report.note, llr = report.scoresAreLlrs } = flags;
  const baseline =
    flags.baseline === undefined
      ? report.baseline
      : report.systems.findIndex(({ name }) => name === flags.baseline);
  if (baseline < 0) throw badOption("baseline", flags.baseline ?? "");
  const genuineShare = genuineShareOf(report, flags);
  const table = tableOf(report, flags);
  return { report: { ...report, genuineShare, title, note, baseline, table, scoresAreLlrs: llr }, sweep };
}
