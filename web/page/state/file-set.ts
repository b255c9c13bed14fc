// Files are a set: whatever order they arrive in, they are read as if they had come together.
import { byName } from "../../engine/base/format.js";
import { isQuestion, type Problem } from "../../engine/base/problem.js";
import { isResultFile } from "../../engine/input/is-result-file.js";
import { mapValues, namesOneOf, withValues } from "../../engine/input/option-values.js";
import type { ReadOptions } from "../../engine/input/options.js";
import { type Attempt, isFault, type Read, waitsForFile } from "./attempt.js";
import type { Request } from "./loaded.js";

export const FILE_LISTS = ["files", "evalFiles", "asvFiles", "sharedFiles"] as const;
type FileList = (typeof FILE_LISTS)[number];

/** Files that were waiting, and that kept later ones from being read. */
export interface SetAside {
  files: File[];
  problem: Problem;
}

export const filesOf = (request: Request): File[] => FILE_LISTS.flatMap((list) => request[list] ?? []);

export const isAmong = (files: File[]) => (file: File) =>
  files.some(
    ({ name, size, lastModified }) =>
      name === file.name && size === file.size && lastModified === file.lastModified,
  );

export const isBlamed = (problem: Problem | undefined) => (file: File) =>
  problem !== undefined && namesOneOf([file])(problem.file);

function joined(files: File[], more: File[]): File[] {
  return [...files, ...more.filter((file) => !isAmong(files)(file))].sort((a, b) => byName(a.name, b.name));
}

/** What was learnt of files as they arrived: that one is a saved result, or what else was in its folder. */
const resultFiles = new WeakSet<File>();
const folders = new WeakMap<File, string[]>();

export function noteFolder(files: File[], litter: string[]): void {
  for (const file of files) folders.set(file, litter);
}

export async function noteResults(files: File[]): Promise<File[]> {
  for (const file of files) if (!folders.has(file) && (await isResultFile(file))) resultFiles.add(file);
  return files.filter((file) => resultFiles.has(file));
}

function taking(request: Request, more: File[], list: FileList): Request {
  const shared = more.filter((file) => resultFiles.has(file));
  const own = more.filter((file) => !resultFiles.has(file));
  const litters = new Set(list === "files" ? own.map((file) => folders.get(file)) : []);
  const litter = [request.folder?.litter, ...litters].filter((paths) => paths !== undefined);
  return {
    ...request,
    [list]: joined(request[list] ?? [], own),
    ...(shared.length > 0 && { sharedFiles: [...new Set([...(request.sharedFiles ?? []), ...shared])] }),
    ...(litter.length > 0 && { folder: { litter: [...new Set(litter.flat())] } }),
  };
}

export function requestFor(files: File[], simulated = false): Request {
  return taking({ files: [], evalFiles: [], options: {}, simulated }, files, "files");
}

/** What was said of the files so far must not pass for an answer about the next. */
function pinned({ files, options, ...rest }: Request): ReadOptions {
  const namesFile = namesOneOf(filesOf({ files, options, ...rest }));
  const { direction = [], skipBadRows } = options;
  // A direction for each system goes by their order, which the next file may change.
  const agree = new Set(direction.filter((value) => !namesFile(value))).size === 1;
  const told = {
    ...options,
    direction: [...new Set(agree ? direction : direction.filter(namesFile))],
    badRows: options.badRows ?? (skipBadRows ? "skip" : undefined),
  };
  const own = mapValues(told, (value) =>
    namesFile(value) ? [value] : files.map(({ name }) => `${name}:${value}`),
  );
  // A filter or a grouping is for the whole result.
  const { where, group, evalSystem } = options;
  const isAlone = files.length === 1;
  return isAlone
    ? { ...options, ...own, where, group, evalSystem, skipBadRows: undefined }
    : { ...options, direction: own.direction };
}

export function withFiles(request: Request, more: File[], list: FileList = "files"): Request {
  const options = list === "files" ? pinned(request) : request.options;
  return taking({ ...request, options, simulated: false }, more, list);
}

/** What was said of those files goes with them. */
export function withoutFiles(request: Request, gone: File[]): Request {
  const stays = (file: File) => !gone.includes(file);
  const isOfGone = namesOneOf(gone);
  const options = pinned(request);
  return {
    ...request,
    files: request.files.filter(stays),
    evalFiles: request.evalFiles.filter(stays),
    asvFiles: request.asvFiles?.filter(stays),
    sharedFiles: request.sharedFiles?.filter(stays),
    options: {
      ...options,
      ...withValues(options, (value) => !isOfGone(value)),
      fold: options.fold && !isOfGone(options.fold) ? options.fold : undefined,
    },
  };
}

/** A doubt about lists is of them all: without the one that it names, the others might pair up wrongly. */
function isOfOneFile(problem: Problem | undefined): boolean {
  return isFault(problem) || problem?.code === "noLabels" || problem?.code === "noScores";
}

/**
 * Reads new files with those that were waiting. If that gets no further, the waiting ones that stand in the way are
 * set aside, though never one of the `kept`.
 */
export async function joinWaiting(
  read: Read,
  { request, problem }: Pick<Attempt, "request" | "problem">,
  more: File[],
  kept: File[] = [],
): Promise<{ attempt: Attempt; setAside?: SetAside }> {
  const isSentAgain = (file: File) => more.some(({ name }) => name === file.name);
  const list = FILE_LISTS.find((name) => request[name]?.some(isBlamed(problem))) ?? "files";
  const waiting = (request[list] ?? []).filter((file) => !kept.includes(file) && !isAmong(more)(file));
  const mended = isFault(problem) ? waiting.filter(isBlamed(problem)).filter(isSentAgain) : [];
  const whole = await read(
    withFiles(mended.length > 0 ? withoutFiles(request, mended) : request, more, list),
  );
  const cause = whole.problem;
  if (!cause || (isQuestion(cause) && (cause.code !== problem?.code || cause.file !== problem.file)))
    return { attempt: whole };

  let rest = whole;
  const isLeft = (file: File) => filesOf(rest.request).includes(file);
  while (waiting.some(isLeft)) {
    const blamed = isOfOneFile(rest.problem) ? waiting.filter(isLeft).filter(isBlamed(rest.problem)) : [];
    const wasFaulty = blamed.length > 0 && isFault(rest.problem);
    rest = await read(withoutFiles(rest.request, blamed.length > 0 ? blamed : waiting));
    if (rest.problem && (!wasFaulty || waitsForFile(rest.problem))) continue;
    const files = waiting.filter((file) => !isLeft(file) && !isSentAgain(file));
    return { attempt: rest, setAside: files.length > 0 ? { files, problem: cause } : undefined };
  }
  return { attempt: whole };
}

/**
 * The reading in which new files clearly complete a result: they are what a file that was set aside had waited for,
 * or they give the labels that were so far worked out from names.
 */
export async function completion(
  read: Read,
  { request, previews }: Attempt,
  more: File[],
  setAside?: SetAside,
): Promise<Attempt | undefined> {
  if (setAside && !isFault(setAside.problem)) {
    const whole = await read(withFiles(request, [...setAside.files, ...more]));
    if (whole.loaded) return whole;
  }
  const isByNames = previews.every(({ truth }) => ["ids", "vectors", "unknown"].includes(truth));
  const mayBeKeys = request.files.length > 0 && !request.folder && !more.some((file) => folders.has(file));
  if (!isByNames || !mayBeKeys || more.some(isAmong(request.files))) return undefined;
  const { options, ...files } = withFiles(request, more);
  const keyed = await read({ ...files, options: { ...options, ids: undefined, nameRule: undefined } });
  const added = keyed.previews.filter(({ file }) => !previews.some((other) => other.file === file));
  return keyed.loaded && added.every(({ isKey }) => isKey) ? keyed : undefined;
}
