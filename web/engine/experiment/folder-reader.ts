// Finds which of a folder's files hold scores, and which belong together, by reading them.
import { type Located, pathOf } from "../analysis/arrangement.js";
import type { Request } from "../analysis/settings.js";
import { systemOf } from "../base/entries.js";
import { byName } from "../base/format.js";
import { EerlabError, isQuestion, type ProblemCode } from "../base/problem.js";
import { at, type FilePreview, type SystemReport } from "../base/report.js";
import { HeldFile } from "../input/held-file.js";
import type { Input } from "../input/input.js";
import { isResultFile } from "../input/is-result-file.js";
import type { ReadOptions } from "../input/options.js";
import type { OnProgress } from "../input/reading.js";
import { isCalled } from "../input/scope.js";
import { byPool } from "../input/table-parts.js";
import { evaluate, Findings } from "../sections/evaluate.js";
import { answeredFor, familyOf, isToldAsKey, leavingOut, optionsFor, toldKey } from "./file-options.js";
import { Keys } from "./keys.js";
import { type Neighbours, neighboursAmong, WAITS_FOR_ANOTHER } from "./neighbours.js";
import type { Part } from "./parts.js";
import {
  asProblem,
  holdsOnlyLabels,
  isConvincing,
  isWhole,
  mayBeKeyWithNumbers,
  type Opener,
  type Read,
  roleOf,
  type Run,
  type Table,
} from "./runs.js";

export type FolderPart = Required<Part>;

/** A few lines of notes may have a score file's columns by chance. */
const SIZES_ALIKE = 20;
/** On the page, a small file takes longer to ask a worker about than to read, so the waits overlap. */
const SMALL_AT_ONCE = 8;
const HOLDS_NOTHING: ProblemCode[] = ["notScores", "nothingInside", "noScores", "empty", "noRows"];

export const shapeOf = ({ columns, separator, matrix }: FilePreview) =>
  JSON.stringify(matrix ? "matrix" : [separator, columns.map(({ name, isNumeric }) => [name, isNumeric])]);

const mayBeMisreadKey = ({ main, files }: FolderPart) =>
  files.length === 1 && !isConvincing(main) && mayBeKeyWithNumbers(main.reading ?? []);

/** A file that only lacks an answer or its labels is likelier to hold scores than one that is no table at all. */
function byPromise([a, first]: [Input, EerlabError], [b, second]: [Input, EerlabError]): number {
  const isTable = ({ problem }: EerlabError) =>
    Number(problem.choices.length > 0 || WAITS_FOR_ANOTHER.includes(problem.code));
  return isTable(second) - isTable(first) || b.size - a.size;
}

export class FolderReader {
  readonly parts: FolderPart[] = [];
  readonly places = new Map<SystemReport, Pick<Located, "path" | "kind">>();
  readonly failures = new Map<Input, EerlabError>();
  /** By their first files. */
  readonly #tables = new Map<Input, Table>();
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
    this.#keys = new Keys(this.#read, (file) => isToldAsKey(options, file));
  }

  async readAll(onProgress?: OnProgress): Promise<void> {
    const { unused = [], key = [] } = this.options;
    const isAmong = (names: string[], { name }: Input) => names.some((other) => isCalled(name, other));
    const files: Input[] = [];
    for (const file of this.all) if (!isAmong(unused, file) && !(await isResultFile(file))) files.push(file);
    const total = files.reduce((sum, { size }) => sum + size, 1);
    let done = 0;
    const advance = (table: Input[]) =>
      onProgress?.((done += table.reduce((sum, { size }) => sum + size, 0)) / total);

    // A file that may need a key waits until all the keys are known.
    const waiting: Table[] = [];
    const wholeFamilies = new Set<string>();
    const tables = byPool(files, this.options.poolEach);
    const begun = new Map<Table, Promise<boolean>>();
    const begin = (table: Table) => {
      if (begun.has(table) || isAmong(key, table[0]) || !wholeFamilies.has(familyOf(table[0].name))) return;
      const kept = this.#keepIfWhole(table);
      // A fault is met when its file's turn comes.
      kept.catch(() => undefined);
      begun.set(table, kept);
    };
    for (const [place, table] of tables.entries()) {
      const [file] = table;
      this.#tables.set(file, table);
      const ahead = tables
        .slice(place + 1, place + SMALL_AT_ONCE)
        .filter(([next]) => next instanceof HeldFile);
      [table, ...ahead].forEach(begin);
      if (await begun.get(table)) {
        advance(table);
        continue;
      }
      const isToldKey = isAmong(key, file);
      const role = isToldKey
        ? "key"
        : await roleOf(file, this.open, optionsFor(this.options, [file], this.all));
      if (role === "whole") wholeFamilies.add(familyOf(file.name));
      if (role === undefined) {
        waiting.push(table);
        continue;
      }
      if (role === "key") this.#keys.add([file]);
      else await this.#try(table, () => this.#read(table));
      advance(table);
    }
    this.#addKeys();
    const firsts = waiting.map(([file]) => file);
    for (const table of waiting) {
      const told = toldKey(this.options, table[0], this.all);
      await this.#try(table, () => this.#keys.readWith(table, told?.length === 1 ? [] : firsts, told));
      advance(table);
    }
    await this.#withLateKeys(waiting);
    for (const together of neighboursAmong(this.failures)) await this.#join(together);
    this.parts.sort((a, b) => byName(at(a.files, 0).name, at(b.files, 0).name));
  }

  /** Spares a file the look at its first lines, which takes as long as reading a small one. */
  async #keepIfWhole(files: Input[]): Promise<boolean> {
    const run = await this.#read(files).catch(asProblem);
    if (run instanceof EerlabError) return false;
    const isKept = isWhole(run.main.reading ?? []);
    await (isKept ? this.#keep(run) : run.opened.close());
    return isKept;
  }

  /** Takes as keys the files that a reading has shown to hold labels, and no scores that are surely such. */
  #addKeys(): Input[] {
    const unread = [...this.failures].flatMap(([file, failure]) =>
      holdsOnlyLabels(failure) || mayBeKeyWithNumbers(failure.previews) ? file : [],
    );
    const weak = this.parts.filter(mayBeMisreadKey).flatMap(({ files }) => files);
    return this.#keys.add([...unread, ...weak]);
  }

  /** Labels in an array or a workbook show only once it has been opened. */
  async #withLateKeys(waited: Table[]): Promise<void> {
    const late = this.#addKeys();
    const waiting = waited.filter(
      ([file]) => this.failures.get(file)?.problem.code === "noLabels" && !late.includes(file),
    );
    const firsts = waiting.map(([file]) => file);
    for (const table of late.length > 0 ? waiting : [])
      await this.#try(table, () => this.#keys.readWith(table, firsts, late));
  }

  async #join({ firsts, belong, kind }: Neighbours): Promise<void> {
    const files = firsts.flatMap((first) => this.#tables.get(first) ?? first);
    const run = await this.#read(files).catch(asProblem);
    if (!(run instanceof EerlabError)) await this.#keep(run, kind);
    else if (belong) for (const file of firsts) this.failures.set(file, run);
  }

  async #try(files: Table, read: () => Promise<Run>): Promise<void> {
    const run = await read().catch(asProblem);
    if (run instanceof EerlabError) this.failures.set(files[0], run);
    else await this.#keep(run);
  }

  async #keep({ files, opened, main }: Run, kind?: Neighbours["kind"]): Promise<void> {
    const { scores } = opened;
    const findings = new Findings();
    const options = optionsFor(this.options, files, this.all);
    try {
      const { systems } = await evaluate(scores, this.request, { main, findings });
      const printed = main.systems.map((system, index) => ({
        ...system,
        trialsPrint: at(systems, index).trialsPrint,
      }));
      for (const [index, system] of printed.entries()) {
        const path = pathOf(await scores.trials.ask("origin", index), systemOf(system), printed.length === 1);
        const own = printed.length > 1 ? path.slice(-1) : [];
        this.places.set(
          system,
          kind ? { path: [...kind.under, ...own, kind.name], kind: kind.name } : { path },
        );
      }
      const open = () => {
        findings.restart();
        return this.open(files, options);
      };
      this.parts.push({ main: { ...main, systems: printed }, findings, files, open });
    } finally {
      await opened.close();
    }
    for (const file of files) this.failures.delete(file);
    // What served as a key had no scores after all.
    const key = main.reading?.find(({ isKey }) => isKey)?.file;
    const misread = this.parts.findIndex((part) => part.files.length === 1 && at(part.files, 0).name === key);
    if (misread >= 0) this.parts.splice(misread, 1);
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
    const hasNoSureScores = this.parts.every(mayBeMisreadKey);
    const doubtful = [...this.failures].filter(
      ([file, failure]) =>
        !HOLDS_NOTHING.includes(failure.problem.code) &&
        !holdsOnlyLabels(failure) &&
        (hasNoSureScores || isAlike(file, failure)),
    );
    const [file, failure] = (hasNoSureScores ? doubtful.sort(byPromise) : doubtful)[0] ?? [];
    if (!file || !failure) {
      if (this.parts.length === 0) throw new EerlabError({ code: "noScoresInFolder" });
      return;
    }
    const problem = answeredFor(
      failure.problem,
      file.name,
      this.parts.length === 0 && failure.problem.code !== "askKeyOfFile",
      this.all,
    );
    const hasOthers =
      this.parts.length > 0 || doubtful.some(([{ name }]) => familyOf(name) !== familyOf(file.name));
    const without = leavingOut(
      file.name,
      doubtful.map(([{ name }]) => name),
    );
    const choices = [...problem.choices, ...(hasOthers && !isQuestion(problem) ? [without] : [])];
    throw new EerlabError({ ...problem, choices }, failure.previews);
  }
}
