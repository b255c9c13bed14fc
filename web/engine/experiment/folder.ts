// A folder as an experiment. Its files are read one at a time, and only their figures are kept.
import { arranged, pathOf, segmentsOf } from "../analysis/arrangement.js";
import type { Request } from "../analysis/settings.js";
import { clamp } from "../base/clamp.js";
import { cellOf, systemOf } from "../base/entries.js";
import { byName } from "../base/format.js";
import { choose, EerlabError, isQuestion, type ProblemCode } from "../base/problem.js";
import { at, type FilePreview, type Report, type SystemReport } from "../base/report.js";
import { withSmallOnesHeld } from "../input/held-file.js";
import type { Input } from "../input/input.js";
import { isResultFile } from "../input/is-result-file.js";
import type { ReadOptions } from "../input/options.js";
import type { OnProgress } from "../input/reading.js";
import { isCalled } from "../input/scope.js";
import { byTable } from "../input/table-parts.js";
import { MOST_POINTS_IN_FILE } from "../link/link.js";
import { evaluate, Findings } from "../sections/evaluate.js";
import { SECTIONS } from "../sections/index.js";
import { answeredFor, familyOf, optionsFor, toldKey } from "./file-options.js";
import type { Part } from "./parts.js";
import { asProblem, Keys, mayHoldLabels, type Opener, type Read, roleOf, type Run } from "./runs.js";

export const MOST_FILES = 2000;

export interface Folder {
  files: Input[];
  /** The paths of those whose names show that they hold no scores. */
  litter: string[];
  /** Those of the files that came beside the folder. Their paths say nothing of sets. */
  loose?: Input[];
}

type FolderPart = Required<Part>;

/** A few lines of notes may have a score file's columns by chance. */
const SIZES_ALIKE = 20;
const WAITS_FOR_ANOTHER: ProblemCode[] = ["noLabels", "noGenuine", "noImpostor", "unpairedLists", "noScores"];
const HOLDS_NOTHING: ProblemCode[] = ["notScores", "nothingInside", "noScores", "empty", "noRows"];

const folderOf = ({ name }: Input) => segmentsOf(name).slice(0, -1).join("/");
const shapeOf = ({ columns, separator, matrix }: FilePreview) =>
  JSON.stringify(matrix ? "matrix" : [separator, columns.map(({ name, isNumeric }) => [name, isNumeric])]);
const readingOf = (file: FilePreview) =>
  JSON.stringify([
    shapeOf(file),
    file.truth,
    file.nameRule,
    file.columns.map(({ role }) => role),
    file.isKey && file.file,
  ]);

/** A list, vectors, a matrix or names. A table with no labels needs a key, and logs would only slow the rest. */
function mayBeAPiece({ problem: { code, args }, previews }: EerlabError): boolean {
  const isList = previews.every(({ columns, listClass }) => listClass ?? columns.length === 1);
  return code === "noLabels" ? isList || args[0] !== "table" : WAITS_FOR_ANOTHER.includes(code);
}

/** A file that only lacks an answer or its labels is likelier to hold scores than one that is no table at all. */
function byPromise([a, first]: [Input, EerlabError], [b, second]: [Input, EerlabError]): number {
  const isTable = ({ problem }: EerlabError) =>
    Number(isQuestion(problem) || WAITS_FOR_ANOTHER.includes(problem.code));
  return isTable(second) - isTable(first) || b.size - a.size;
}

class FolderReader {
  readonly parts: FolderPart[] = [];
  readonly paths = new Map<SystemReport, string[]>();
  readonly failures = new Map<Input, EerlabError>();
  readonly #keys: Keys;
  readonly #read: Read;

  constructor(
    private readonly open: Opener,
    private readonly all: Input[],
    private readonly options: ReadOptions,
    private readonly request: Request,
  ) {
    this.#read = async (files) => {
      const opened = await open(files, optionsFor(options, files, all));
      return { files, opened, main: await opened.scores.report(request) };
    };
    this.#keys = new Keys(this.#read);
  }

  async readAll(onProgress?: OnProgress): Promise<void> {
    const { unused = [], key = [] } = this.options;
    const isAmong = (names: string[], { name }: Input) => names.some((other) => isCalled(name, other));
    const files: Input[] = [];
    for (const file of this.all) if (!isAmong(unused, file) && !(await isResultFile(file))) files.push(file);
    const tables = byTable(files);
    const roles = new Map<Input, Awaited<ReturnType<typeof roleOf>>>();
    for (const [file] of tables)
      roles.set(
        file,
        isAmong(key, file)
          ? "key"
          : await roleOf(file, this.open, optionsFor(this.options, [file], this.all)),
      );
    this.#keys.all.push(...[...roles].flatMap(([file, role]) => (role === "key" ? file : [])));

    const wanted = tables.filter(([file]) => roles.get(file) !== "key");
    const total = wanted.flat().reduce((sum, { size }) => sum + size, 1);
    let done = 0;
    for (const files of wanted) {
      const isAlone = files.length > 1 || roles.get(files[0]) === "whole";
      await this.#try(files, () =>
        isAlone
          ? this.#read(files)
          : this.#keys.readWith(files[0], toldKey(this.options, files[0], this.all)),
      );
      onProgress?.((done += files.reduce((sum, { size }) => sum + size, 0)) / total);
    }
    await this.#withLateKeys();
    await this.#withNeighbours();
  }

  /** Labels in an array or a workbook show only once it has been opened. */
  async #withLateKeys(): Promise<void> {
    const late = [...this.failures].flatMap(([file, failure]) => (mayHoldLabels(failure) ? file : []));
    this.#keys.all.push(...late);
    for (const [file, { problem }] of late.length > 0 ? [...this.failures] : [])
      if (problem.code === "noLabels") await this.#try([file], () => this.#keys.readWith(file, late));
  }

  /** Such as a list of genuine scores and one of impostor scores, or embeddings and their names. */
  async #withNeighbours(): Promise<void> {
    const waiting = [...this.failures].filter(([, failure]) => mayBeAPiece(failure));
    for (const folder of new Set(waiting.map(([file]) => folderOf(file)))) {
      const here = waiting.filter(([file]) => folderOf(file) === folder);
      const lists = here.filter(([, { previews }]) => previews.some(({ listClass }) => listClass));
      const files = (lists.length > 1 ? lists : here).map(([file]) => file);
      const run = files.length > 1 && (await this.#read(files).catch(asProblem));
      if (run && !(run instanceof EerlabError)) await this.#keep(run);
      else if (run && lists.length > 1) for (const file of files) this.failures.set(file, run);
    }
  }

  async #try(files: [Input, ...Input[]], read: () => Promise<Run>): Promise<void> {
    const run = await read().catch(asProblem);
    if (run instanceof EerlabError) this.failures.set(files[0], run);
    else await this.#keep(run);
  }

  async #keep({ files, opened, main }: Run): Promise<void> {
    const { scores } = opened;
    const findings = new Findings();
    const options = optionsFor(this.options, files, this.all);
    try {
      const { systems } = await evaluate(scores, this.request, { main, findings });
      const printed = main.systems.map((system, index) => ({
        ...system,
        trialsPrint: at(systems, index).trialsPrint,
      }));
      for (const [index, system] of printed.entries())
        this.paths.set(system, pathOf(await scores.trials.ask("origin", index), systemOf(system)));
      const open = () => {
        findings.restart();
        return this.open(files, options);
      };
      this.parts.push({ main: { ...main, systems: printed }, findings, files, open });
    } finally {
      await opened.close();
    }
    for (const file of files) this.failures.delete(file);
  }

  /** A file that looks like those that hold scores must not be passed over. If none does, nor must any. */
  checkFailures(): void {
    const read = this.parts.flatMap(({ main }) => (main.systems.length > 0 ? (main.reading ?? []) : []));
    const scoreFiles = read.filter(({ isKey }) => !isKey);
    const [families, shapes] = [scoreFiles.map(({ file }) => familyOf(file)), scoreFiles.map(shapeOf)];
    const least = Math.min(...this.parts.map(({ files }) => at(files, 0).size)) / SIZES_ALIKE;
    const isAlike = ({ name, size }: Input, { previews }: EerlabError) =>
      families.includes(familyOf(name)) ||
      (size >= least && previews.some((file) => file.file === name && shapes.includes(shapeOf(file))));
    const doubtful = [...this.failures].filter(
      ([file, failure]) =>
        !HOLDS_NOTHING.includes(failure.problem.code) && (this.parts.length === 0 || isAlike(file, failure)),
    );
    const [file, failure] = (this.parts.length === 0 ? doubtful.sort(byPromise) : doubtful)[0] ?? [];
    if (!file || !failure) {
      if (this.parts.length === 0) throw new EerlabError({ code: "noScoresInFolder" });
      return;
    }
    const problem = answeredFor(
      failure.problem,
      file.name,
      this.parts.length === 0 && failure.problem.code !== "askKeyOfFile",
    );
    const mayGoOn = this.parts.length > 0 && !isQuestion(problem);
    const choices = [...problem.choices, ...(mayGoOn ? [choose("unused", file.name)] : [])];
    throw new EerlabError({ ...problem, choices }, failure.previews);
  }
}

/** Each entry under its system and set. A column that names the sets leaves the paths to name the systems. */
function withCells({ parts, paths }: FolderReader, loose: Input[], setLike?: string): FolderPart[] {
  const inFolder = parts
    .filter(({ files }) => !loose.includes(at(files, 0)))
    .flatMap(({ main }) => main.systems);
  const keyOf = (system: SystemReport) => paths.get(system)?.join("/");
  const located = new Map(
    inFolder.map((system) => [keyOf(system), { ...system, path: paths.get(system) ?? [] }]),
  );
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

/** A system has one direction on all its sets. */
function checkDirections(parts: FolderPart[]): void {
  const entries = parts.flatMap(({ main, files }) =>
    main.systems.map((system) => ({ ...system, file: at(files, 0).name })),
  );
  for (const lower of entries.filter(
    ({ higherIsGenuine, system }) => !higherIsGenuine && system !== undefined,
  )) {
    const higher = entries.find(({ system, higherIsGenuine }) => system === lower.system && higherIsGenuine);
    if (!higher) continue;
    const forBoth = (way: string) => ({
      settings: [lower, higher].map(({ file }) => ({ option: "direction", value: `${file}:${way}`, file })),
    });
    const choices = ["lower", "higher"].map(forBoth);
    throw new EerlabError({ code: "askOneDirection", file: lower.file, args: [higher.file], choices });
  }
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
  const given = files.toSorted((a, b) => byName(a.name, b.name));
  const all = await withSmallOnesHeld(given);
  const asGiven = (file: Input) => at(given, all.indexOf(file));
  const mostPoints = clamp(Math.floor(MOST_POINTS_IN_FILE / all.length), 100, 2000);
  // No lead can be tested between files that are never open together.
  const sections = SECTIONS.filter(({ askedBy }) => !askedBy || request[askedBy]).map(({ name }) => name);
  const reader = new FolderReader(open, all, options, { sections, ...request, mostPoints });
  await reader.readAll(onProgress);
  reader.checkFailures();
  const parts = withCells(
    reader,
    all.filter((file) => loose.includes(asGiven(file))),
    options.setLike,
  ).sort((a, b) => byName(at(a.files, 0).name, at(b.files, 0).name));
  checkDirections(parts);

  const used = new Set(parts.flatMap((part) => part.files));
  const unused = byTable(all).flatMap(([file]) => (used.has(file) ? [] : file));
  const passedOver = [
    ...unused.map((file) => ({ file: file.name, problem: reader.failures.get(file)?.problem })),
    ...litter.map((file) => ({ file, problem: undefined })),
  ].map(({ file, problem }) => ({ file, code: problem?.code ?? "noScores", args: problem?.args ?? [] }));
  // Files that were read alike are described once.
  const described = new Set<string>();
  const isNew = (file: FilePreview) => !described.has(readingOf(file)) && described.add(readingOf(file));
  return parts.map((part, place) => {
    const folder: Report["folder"] = place === 0 ? { scoreFiles: parts.length, passedOver } : undefined;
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
