// A folder as an experiment. Its files are read one at a time, and only their figures are kept.
import { arranged, segmentsOf } from "../analysis/arrangement.js";
import type { Request } from "../analysis/settings.js";
import { clamp } from "../base/clamp.js";
import { cellOf } from "../base/entries.js";
import { byName } from "../base/format.js";
import { EerlabError } from "../base/problem.js";
import { at, type FilePreview, type Report, type SystemReport } from "../base/report.js";
import { withSmallOnesHeld } from "../input/held-file.js";
import type { Input } from "../input/input.js";
import type { ReadOptions } from "../input/options.js";
import type { OnProgress } from "../input/reading.js";
import { isCalled } from "../input/scope.js";
import { byPool } from "../input/table-parts.js";
import { MOST_POINTS_IN_FILE } from "../link/link.js";
import { SECTIONS } from "../sections/index.js";
import { baseNameOf } from "./file-options.js";
import { checkDirections, checkSideFiles } from "./folder-audits.js";
import { type FolderPart, FolderReader, shapeOf } from "./folder-reader.js";
import { asProblem, type Opener } from "./runs.js";

export const MOST_FILES = 2000;

export interface Folder {
  files: Input[];
  /** The paths of those whose names show that they hold no scores. */
  litter: string[];
  /** Those of the files that came beside the folder. Their paths say nothing of sets. */
  loose?: Input[];
}

const readingOf = (file: FilePreview) =>
  JSON.stringify([
    shapeOf(file),
    file.truth,
    file.nameRule,
    file.columns.map(({ role }) => role),
    file.isKey && file.file,
  ]);

/** Each entry under its system and set. A column that names the sets leaves the paths to name the systems. */
function withCells(
  parts: FolderPart[],
  places: FolderReader["places"],
  loose: Input[],
  setLike?: string,
): FolderPart[] {
  const inFolder = parts
    .filter(({ files }) => !loose.includes(at(files, 0)))
    .flatMap(({ main }) => {
      const key = main.reading?.find(({ isKey }) => isKey)?.file;
      return main.systems.map((system) => ({
        ...system,
        path: [],
        ...places.get(system),
        key: key && baseNameOf(key),
      }));
    });
  const keyOf = (system: SystemReport) => places.get(system)?.path.join("/") ?? "";
  const located = new Map(inFolder.map((entry) => [entry.path.join("/"), entry]));
  const hasSets = inFolder.some(({ set }) => set !== undefined);
  const cells =
    located.size > 1 ? arranged([...located.values()], true, hasSets ? "none" : setLike) : undefined;
  const cellFor = new Map([...located.keys()].map((key, place) => [key, cells?.[place]]));
  return parts.map((part) => {
    const systems = part.main.systems.map((system) => {
      const cell = cellFor.get(keyOf(system));
      return cell ? { ...system, ...cellOf(cell.system, hasSets ? system.set : cell.set) } : system;
    });
    return { ...part, main: { ...part.main, systems } };
  });
}

/** A training log has rates too, but one point for each epoch and no curve. */
function isLog({ main: { systems, references = [] } }: FolderPart): boolean {
  return (
    systems.length === 0 && references.length > 1 && references.every(({ points }) => points.length === 1)
  );
}

/** Curves that share a name, as each run's `roc.csv` does, take their folders' too. */
function withCurvesApart(parts: FolderPart[]): FolderPart[] {
  const names = parts.flatMap(({ main }) => main.references ?? []).map(({ name }) => name);
  return parts.map((part) => {
    const folder = segmentsOf(at(part.files, 0).name).slice(1, -1);
    const references = part.main.references?.map((curve) =>
      names.indexOf(curve.name) === names.lastIndexOf(curve.name)
        ? curve
        : { ...curve, name: [...folder, curve.name].join("/") },
    );
    return references ? { ...part, main: { ...part.main, references } } : part;
  });
}

/** A part for each score file, in natural order. The first one's report tells of the whole folder. */
export async function readFolder(
  open: Opener,
  { files, litter, loose = [] }: Folder,
  options: ReadOptions,
  request: Request,
  onProgress?: OnProgress,
): Promise<FolderPart[]> {
  if (files.length > MOST_FILES)
    throw new EerlabError({ code: "tooManyEntries", args: [String(MOST_FILES)] });
  if (options.poolEach && byPool(files, true).length === byPool(files).length)
    throw new EerlabError({ code: "nothingToPool" });
  const given = files.toSorted((a, b) => byName(a.name, b.name));
  const all = await withSmallOnesHeld(given);
  const asGiven = (file: Input) => at(given, all.indexOf(file));
  const mostPoints = clamp(Math.floor(MOST_POINTS_IN_FILE / all.length), 100, 2000);
  // No lead can be tested between files that are never open together.
  const sections = SECTIONS.filter(({ askedBy }) => !askedBy || request[askedBy]).map(({ name }) => name);
  const reader = new FolderReader(open, all, options, { sections, ...request, mostPoints });
  await reader.readAll(onProgress);
  reader.checkFailures();
  checkSideFiles(reader.parts, options);
  const hasScores = reader.parts.some(({ main }) => main.systems.length > 0);
  const parts = withCells(
    withCurvesApart(reader.parts.filter((part) => !(hasScores && isLog(part)))),
    reader.places,
    all.filter((file) => loose.includes(asGiven(file))),
    options.setLike,
  );
  checkDirections(parts);

  const used = new Set(parts.flatMap((part) => part.files));
  const unused = byPool(all, options.poolEach).flatMap(([file]) => (used.has(file) ? [] : file));
  const isLeftOut = ({ name }: Input) => options.unused?.some((other) => isCalled(name, other));
  const passedOver = [
    ...unused
      .filter((file) => !isLeftOut(file))
      .map((file) => ({ file: file.name, problem: reader.failures.get(file)?.problem })),
    ...litter.map((file) => ({ file, problem: undefined })),
  ].map(({ file, problem }) => ({ file, code: problem?.code ?? "noScores", args: problem?.args ?? [] }));
  const keys = new Set(
    parts.flatMap(({ main }) => main.reading ?? []).flatMap(({ file, isKey }) => (isKey ? file : [])),
  );
  const scoreFiles = [...used].filter(({ name }) => !keys.has(name)).length;
  // Files that were read alike are described once.
  const described = new Set<string>();
  const isNew = (file: FilePreview) => described.size < described.add(readingOf(file)).size;
  return parts.map((part, place) => {
    const folder: Report["folder"] = place === 0 ? { scoreFiles, passedOver } : undefined;
    return {
      ...part,
      files: part.files.map(asGiven),
      main: { ...part.main, folder, reading: part.main.reading?.filter(isNew) },
    };
  });
}

/**
 * For a reading of a folder's files together: those that hold scores or their labels, and what became of the rest.
 * If they cannot be read one by one, as a piece with only one class cannot, that reading must judge them all.
 */
export async function filesToJoin(
  open: Opener,
  folder: Folder,
  options: ReadOptions,
): Promise<Pick<Report, "folder"> & Pick<Folder, "files">> {
  const apart = {
    ...options,
    pool: undefined,
    fuse: undefined,
    eval: undefined,
    asv: undefined,
    setLike: "none",
  };
  const parts = await readFolder(open, folder, apart, { sections: [] }).catch(asProblem);
  if (parts instanceof EerlabError) return { files: folder.files };
  const used = new Set(parts.flatMap(({ files }) => files));
  return { files: [...used].sort((a, b) => byName(a.name, b.name)), folder: parts[0]?.main.folder };
}

/** Files that were read together, and could be read as a folder. */
export function isTooManyAtOnce(error: unknown): boolean {
  return error instanceof EerlabError && error.problem.code === "tooManySystems";
}
