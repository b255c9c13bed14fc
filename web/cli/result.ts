// From the command's arguments to a report, by way of files or of a shared result.
import { Analysis } from "../engine/analysis/analysis.js";
import { evaluate } from "../engine/sections/evaluate.js";
import type { Input } from "../engine/input/input.js";
import { isResultFile } from "../engine/input/is-result-file.js";
import type { Host } from "../engine/input/members.js";
import { isResultLink } from "../engine/link/detect.js";
import { MOST_POINTS_IN_FILE, openLink, openResultFile } from "../engine/link/link.js";
import { isShare } from "../engine/sections/common/llr.js";
import { at, type Report, type SystemReport, thresholdOf } from "../engine/base/report.js";
import { settingsLike, targetOnDev } from "../engine/analysis/joining.js";
import { chosenThreshold, foldsFrom, type Request } from "../engine/analysis/settings.js";
import { SharedResult } from "../engine/analysis/shared-result.js";
import { atNamedThresholds } from "../engine/experiment/named-thresholds.js";
import { movesToDev, onDevSet } from "../engine/experiment/dev-set.js";
import { filesToJoin, type Folder, isTooManyAtOnce, readFolder } from "../engine/experiment/folder.js";
import {
  type Counts,
  openedHere,
  type Part,
  Parts,
  sharedPart,
  standingPart,
} from "../engine/experiment/parts.js";
import type { ReadOptions } from "../engine/input/options.js";
import { leadingAdvice } from "../engine/present/conclusion.js";
import { type Flags, rateOption, requestOf, UsageError } from "./arguments.js";
import { isBrief, tableOf } from "./contents.js";
import { checkSystems, decisionsOf } from "./decisions.js";
import { errorRequestOf } from "./errors.js";
import { inputAt } from "./files.js";
import { badOption } from "./flags.js";
import { filesUnder, folderAt, isFolder } from "./folders.js";
import { progressLine } from "./progress.js";
import { OUTPUT_FLAGS } from "./output-flags.js";
import { readOptionsOf } from "./reading-flags.js";

export interface Result {
  report: Report;
  sweep: Counts;
  parts: Parts;
  /** The paths of the files in its folders that were used. */
  inFolders: string[];
}

const FLAGS_FOR_SHARED = [
  ...Object.keys(OUTPUT_FLAGS),
  "baseline",
  "threshold",
  "llr",
  "genuine-share",
  "dev",
];
/** These join files to each other, so a folder's files are then read together. */
const NEED_ONE_READING = ["fuse", "pool", "enrol", "eval", "asv", "match"];

/** A shared result at the reader's threshold. */
function sharedAt(shared: SharedResult, request: Request): Part {
  const systems = shared.report.systems.map((system, index) => {
    const threshold = chosenThreshold(request, index, system);
    return threshold === undefined ? system : { ...system, ...shared.position(index, threshold) };
  });
  return { ...sharedPart(shared), main: { ...shared.report, systems } };
}

async function sourceAt(host: Host, path: string): Promise<SharedResult | Input | Folder> {
  if (isResultLink(path) || /^https?:\/\//u.test(path)) return openLink(host.core, path);
  if (await isFolder(path)) return folderAt(path);
  const input = await inputAt(path);
  return (await isResultFile(input)) ? openResultFile(host.core, input) : input;
}

/** The files, read together. */
async function fromFiles(
  host: Host,
  inputs: Input[],
  flags: Flags,
  options: ReadOptions,
  request: Request,
): Promise<Part> {
  const asv = await Promise.all((flags.asv ?? []).map(inputAt));
  const analysis = await Analysis.open(host, inputs, { ...options, asv });
  await analysis.setVerifier(asv);
  await analysis.setEval(await Promise.all((flags.eval ?? []).map(inputAt)));
  const mostPoints = flags.save
    ? Math.floor(MOST_POINTS_IN_FILE / Math.max(1, analysis.systemCount))
    : undefined;
  return standingPart(await evaluate(analysis, { ...request, mostPoints }), openedHere(analysis));
}

async function ownParts(
  host: Host,
  own: (Input | Folder)[],
  flags: Flags,
  request: Request,
): Promise<Part[]> {
  const files = own.flatMap((source) => ("litter" in source ? source.files : source));
  const told = readOptionsOf(flags);
  const options: ReadOptions = {
    ...told,
    unused: told.unused?.flatMap((value) => filesUnder(value, files) ?? value),
    fold: foldsFrom(flags.folds).fold,
    fuse: flags.fuse,
    setLike: flags["set-like"],
    purpose: flags.scores ? "list" : (flags.intervals ?? flags.match) ? "details" : undefined,
  };
  const litter = own.flatMap((source) => ("litter" in source ? source.litter : []));
  const isTogether = NEED_ONE_READING.some((flag) => flag in flags);
  const hasFolder = own.some((source) => "litter" in source);
  const open = async (inputs: Input[], scoped: ReadOptions) =>
    openedHere(await Analysis.open(host, inputs, scoped));
  if (isTogether || !hasFolder) {
    const { folder, files: inputs } = hasFolder
      ? await filesToJoin(open, { files, litter }, options)
      : { files, folder: undefined };
    try {
      const part = await fromFiles(host, inputs, flags, options, request);
      return [{ ...part, main: { ...part.main, ...(folder && { folder }) } }];
    } catch (error) {
      if (isTogether || files.length === 1 || !isTooManyAtOnce(error)) throw error;
    }
  }
  const loose = hasFolder ? files.filter((file) => own.includes(file)) : [];
  const unnamed = { ...request, thresholdsByName: undefined };
  const parts = await readFolder(open, { files, litter, loose }, options, unnamed, progressLine());
  return parts.map((part) => ({ ...part, main: part.findings.addTo(part.main, unnamed) }));
}

async function opened(host: Host, paths: string[], flags: Flags): Promise<Result> {
  const sources = await Promise.all(paths.map((path) => sourceAt(host, path)));
  const shared = sources.filter((source) => source instanceof SharedResult);
  const own = sources.flatMap((source) => (source instanceof SharedResult ? [] : source));
  const needsScores = Object.keys(flags).find((flag) => !FLAGS_FOR_SHARED.includes(flag));
  if (own.length === 0 && needsScores)
    throw new UsageError(`--${needsScores} needs the score files, and a shared result does not hold them.`);

  const asked = { ...requestOf(flags), ...decisionsOf(flags), ...(await errorRequestOf(flags)) };
  const like = settingsLike(shared.map(({ report }) => report));
  const request = { ...asked, dcf: asked.dcf ?? like.dcf, extraFar: like.extraFar, brief: isBrief(flags) };
  // Systems get their last names only when all the parts are known.
  const first = sources.length > own.length ? { ...request, thresholdsByName: undefined } : request;
  const all = shared.map((result) => sharedAt(result, first));
  // The files stand together, where the first of them was named.
  if (own.length > 0)
    all.splice(sources.indexOf(at(own, 0)), 0, ...(await ownParts(host, own, flags, first)));
  const isNamedAlready = first === request && !at(all, 0).files;
  const parts = new Parts(isNamedAlready ? all : await atNamedThresholds(all, request));
  const sweep = all.length === 1 && !at(all, 0).files ? (await at(all, 0).open()).sweep : parts;
  const inFolders = all.flatMap(({ files = [] }) => files.map(({ name }) => name));
  const result = { report: parts.joined(), sweep, parts, inFolders };
  // Files beside a link are tried as its own systems were.
  const devSet = flags.dev ?? (own.length > 0 ? result.report.devSet : undefined);
  return devSet === undefined ? result : withDevSet(result, devSet, flags, request);
}

/** Each system's threshold on that set, or the one advised there for a limit or a target, becomes its own on every set. */
async function withDevSet(result: Result, devSet: string, flags: Flags, request: Request): Promise<Result> {
  const hasTarget = flags.far !== undefined || targetOnDev(result.report) !== undefined;
  const onDev = (system: SystemReport) =>
    system.requirement?.threshold ??
    (hasTarget && !flags.threshold ? leadingAdvice(result.report, system)?.deploy.threshold : undefined) ??
    thresholdOf(system);
  const thresholdsByName = result.report.systems.flatMap((system) => {
    const dev = onDevSet(result.report, system, devSet);
    return dev && !system.isShared && result.report.reading ? [[system.name, onDev(dev)] as const] : [];
  });
  const parts = new Parts(await atNamedThresholds(result.parts.all, { ...request, thresholdsByName }));
  const report = parts.joined();
  const moves = await movesToDev(report, devSet, parts);
  const systems = report.systems.map((system, place) => ({ ...system, ...moves[place] }));
  return { ...result, parts, report: { ...report, devSet, systems } };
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
  const result = await opened(host, paths, flags);
  const { report } = result;
  const { title = report.title, note = report.note, llr = report.scoresAreLlrs } = flags;
  const baseline = checkSystems(report, flags);
  const genuineShare = genuineShareOf(report, flags);
  const table = tableOf(report, flags);
  return { ...result, report: { ...report, genuineShare, title, note, baseline, table, scoresAreLlrs: llr } };
}
