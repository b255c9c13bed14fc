// From the command's arguments to a report, by way of files or of a shared result.
import { Analysis } from "../engine/analysis.js";
import { evaluate } from "../engine/evaluate.js";
import { count } from "../engine/format.js";
import type { Input } from "../engine/input/input.js";
import { isResultFile } from "../engine/input/is-result-file.js";
import { isResultLink } from "../engine/link/detect.js";
import { MOST_POINTS_IN_FILE, openLink, openResultFile } from "../engine/link/link.js";
import type { Host } from "../engine/input/members.js";
import type { BetweenPoints, Report, WorstErrors } from "../engine/report.js";
import type { SharedResult } from "../engine/shared-result.js";
import type { Sweep } from "../engine/sweep.js";
import { type Flags, numberOption, settingsOf, UsageError } from "./arguments.js";
import { inputAt } from "./files.js";
import { readOptionsOf } from "./reading-flags.js";

export interface Result {
  report: Report;
  sweep: Sweep;
  /** For each system whose kept points do not settle the counts at the chosen threshold. */
  between: (BetweenPoints | undefined)[];
  worstErrors?: WorstErrors[];
  notes: string[];
}

const FLAGS_FOR_SHARED = [
  "json",
  "markdown",
  "latex",
  "csv",
  "link",
  "include",
  "save",
  "title",
  "lang",
  "threshold",
  "llr",
];

const NO_RANKS = {
  probeUnknown:
    "Every probe meets the same gallery. For identification rates, say which name is the probe with --probe COLUMN.",
  tooManyForDetail: `Identification rates are left out: they take at most ${count(20_000_000)} scores.`,
};

function fromShared(shared: SharedResult, flags: Flags, threshold?: number): Result {
  const needsScores = Object.keys(flags).find((flag) => !FLAGS_FOR_SHARED.includes(flag));
  if (needsScores)
    throw new UsageError(`--${needsScores} needs the score files, and a shared result does not hold them.`);
  const positions = shared.report.systems.map((system, index) =>
    shared.position(index, threshold ?? system.atThreshold.threshold),
  );
  const systems = shared.report.systems.map((system, index) => {
    const position = positions[index];
    return position && "atThreshold" in position
      ? { ...system, groups: undefined, eval: undefined, ...position }
      : system;
  });
  const between = positions.map((position) => ("between" in position ? position.between : undefined));
  return { report: { ...shared.report, systems }, sweep: shared, between, notes: [] };
}

async function fromFiles(host: Host, inputs: Input[], flags: Flags, threshold?: number): Promise<Result> {
  const settings = settingsOf(flags);
  const analysis = await Analysis.open(host, inputs, readOptionsOf(flags));
  await analysis.setEval(await Promise.all((flags.eval ?? []).map(inputAt)));
  const mostPoints = flags.save ? Math.floor(MOST_POINTS_IN_FILE / analysis.systemCount) : undefined;
  const { report, ranksMissing } = await evaluate(analysis, {
    ...settings,
    thresholds: threshold,
    intervals: flags.intervals,
    mostPoints,
  });
  const worstErrors = flags.worst ? await analysis.worstErrors() : undefined;
  return {
    report,
    sweep: analysis,
    between: [],
    worstErrors,
    notes: ranksMissing ? [NO_RANKS[ranksMissing]] : [],
  };
}

export async function resultOf(host: Host, paths: string[], flags: Flags): Promise<Result> {
  const threshold = flags.threshold === undefined ? undefined : numberOption("threshold", flags.threshold);
  const only = paths.length === 1 ? (paths[0] ?? "") : "";
  if (isResultLink(only) || /^https?:\/\//u.test(only))
    return fromShared(openLink(host.core, only), flags, threshold);
  const inputs = await Promise.all(paths.map(inputAt));
  if (inputs[0] && only && (await isResultFile(inputs[0])))
    return fromShared(await openResultFile(host.core, inputs[0]), flags, threshold);
  return fromFiles(host, inputs, flags, threshold);
}
