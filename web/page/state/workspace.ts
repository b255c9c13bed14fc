import { batch, signal } from "@preact/signals";
import { proxy } from "comlink";
import { isResultFile } from "../../engine/input/is-result-file.js";
import type { ReadOptions } from "../../engine/input/options.js";
import type { Settings } from "../../engine/analysis/settings.js";
import { EerlabError, type Problem, type ProblemCode } from "../../engine/base/problem.js";
import type { OnProgress } from "../../engine/input/reading.js";
import type { FilePreview } from "../../engine/base/report.js";
import { connect, warmUp } from "../workers/connect.js";
import type { Choices } from "./choices.js";
import type { Loaded, Request, Result } from "./result.js";

/** An attempt that gave no result. */
export interface Failure {
  problem: Problem;
  previews: FilePreview[];
  request?: Request;
  /** It was a change to the result on screen, whose choices should outlive it. */
  revises?: boolean;
  /** It changed only the options of that result. */
  isEdit?: boolean;
}

const SETTLED_BY_ANOTHER_FILE: ProblemCode[] = [
  "noLabels",
  "noScores",
  "noGenuine",
  "noImpostor",
  "unpairedLists",
];

/** Whether the key or the other list may still be to come. A guess at the truth gives way to one too. */
export function waitsForFile({ problem, request, isEdit }: Failure): boolean {
  if (!request || isEdit) return false;
  const isGuess = problem.choices.every(({ settings }) =>
    settings.some(({ option }) => option === "nameRule" || option === "genuine"),
  );
  return problem.code === "askReading"
    ? isGuess || ["decision", "self"].includes(problem.args[0] ?? "")
    : SETTLED_BY_ANOTHER_FILE.includes(problem.code);
}

function isInEval({ problem, request }: Failure): boolean {
  return request?.evalFiles.some(({ name }) => problem.file.startsWith(name)) ?? false;
}

export function problemOf(error: unknown): Problem {
  if (error instanceof EerlabError) return error.problem;
  const message = error instanceof Error ? error.message : String(error);
  return new EerlabError(
    message.includes("Aborted") ? { code: "outOfMemory" } : { code: "unexpected", args: [message] },
  ).problem;
}

async function loadFiles(
  request: Request,
  settings: Settings,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<Loaded> {
  const { analysis, csv } = await connect(
    request.files,
    { ...request.options, eval: request.evalFiles, asv: request.asvFiles?.map(({ name }) => ({ name })) },
    onProgress,
    signal,
  );
  if (request.evalFiles.length > 0) await analysis.setEval(request.evalFiles, proxy(onProgress));
  if (request.asvFiles?.length) await analysis.setVerifier(request.asvFiles, proxy(onProgress));
  const [report, previews] = await Promise.all([analysis.report(settings), analysis.previews]);
  return { report, sweep: analysis, csv, source: { ...request, analysis, previews } };
}

const isSameFile = (a: File, b: File) =>
  a.name === b.name && a.size === b.size && a.lastModified === b.lastModified;

const joined = (files: File[], more: File[]) => [
  ...files,
  ...more.filter((file) => !files.some((other) => isSameFile(file, other))),
];

/** Loads files and links. Whatever goes wrong, the result on screen stays. */
export class Workspace {
  readonly result = signal<Result | undefined>(undefined);
  readonly failure = signal<Failure | undefined>(undefined);
  /** While loading, the share that is done. */
  readonly progress = signal<number | undefined>(undefined);

  /** What the tab had before a reload is on its way back. */
  readonly isRestoring = signal(false);

  /** Counts the attempts that were called off, so that the menus that began them can start afresh. */
  readonly undone = signal(0);
  /** The options that made the files on screen readable, before any change. */
  answers: ReadOptions = {};

  #loading: AbortController | undefined;
  #shown: AbortController | undefined;

  readonly openFiles = async (files: File[], simulated = false): Promise<void> => {
    const [only] = files;
    if (only && files.length === 1 && (await isResultFile(only))) return this.openShared(only);
    const alone = { files, evalFiles: [], options: {}, simulated };
    const waiting = this.failure.value;
    if (!waiting?.request || !waitsForFile(waiting) || simulated) return this.#openAloneOrAsKey(alone);
    const { request } = waiting;
    await this.revise(
      isInEval(waiting)
        ? { evalFiles: joined(request.evalFiles, files) }
        : { files: joined(request.files, files) },
    );
    // The new files may have nothing to do with those that were waiting.
    const together = this.failure.value;
    if (
      together &&
      !together.revises &&
      together.problem.code === waiting.problem.code &&
      together.problem.file === waiting.problem.file
    )
      await this.#open(alone, false, together);
  };

  /** Files with no scores of their own may be the key to those on screen. */
  async #openAloneOrAsKey(alone: Request): Promise<void> {
    await this.#open(alone, false);
    const [failure, shown] = [this.failure.value, this.result.value?.request];
    if (failure?.request !== alone || failure.problem.code !== "noScores" || !shown || shown.simulated)
      return;
    await this.#open({ ...shown, files: joined(shown.files, alone.files) }, true);
    // If they are not, they wait for their own scores.
    if (this.failure.value) this.failure.value = failure;
  }

  openShared(source: string | File, lostItsFiles = false): Promise<void> {
    return this.#load(
      async () => ({ ...(await (await import("./shared.js")).loadShared(source)), lostItsFiles }),
      {},
    );
  }

  /** Opens files as they were left. */
  reopen(request: Request, choices: Choices): Promise<void> {
    const load = (onProgress: OnProgress, signal: AbortSignal) =>
      loadFiles(request, choices.settings, onProgress, signal);
    return this.#load(load, { request }, choices);
  }

  /** The files and options that an edit applies to: those that failed, else those on screen. */
  get request(): Request | undefined {
    return this.failure.value?.request ?? this.result.value?.source;
  }

  /** Reads the files again, with other options or more files. */
  revise(change: Partial<Request>, request = this.request): Promise<void> {
    if (!request) return Promise.resolve();
    const revises = request === this.result.value?.source || (this.failure.value?.revises ?? false);
    return this.#open(
      {
        files: request.files,
        evalFiles: request.evalFiles,
        asvFiles: request.asvFiles,
        options: request.options,
        simulated: request.simulated,
        ...change,
      },
      revises,
    );
  }

  /** Changes the result on screen, even if some other file has failed since. */
  reviseShown(change: Partial<Request>): void {
    void this.revise(change, this.result.value?.source);
  }

  addFiles(more: File[], request = this.request): void {
    if (!request) return;
    const systems = request === this.result.value?.source ? this.result.value.all.value.systems : [];
    // A fused system is not read from a file.
    const told = systems
      .slice(0, request.options.fuse ? -1 : undefined)
      .map(({ directionReason, higherIsGenuine }) =>
        directionReason !== "told" ? "auto" : higherIsGenuine ? "higher" : "lower",
      );
    const options: ReadOptions = { ...request.options, direction: [...told, "auto"] };
    const files = joined(request.files, more);
    if (files.length > request.files.length) void this.revise({ files, options, simulated: false }, request);
  }

  readonly dismiss = (): void => {
    this.failure.value = undefined;
  };

  readonly cancel = (): void => {
    this.#loading?.abort();
    this.progress.value = undefined;
    this.undone.value++;
    warmUp();
  };

  close(): void {
    this.cancel();
    this.#shown?.abort();
    this.result.value = this.failure.value = undefined;
  }

  #open(request: Request, revises: boolean, ifItFails?: Failure): Promise<void> {
    const shown = this.result.value?.source;
    const settings = revises ? (this.result.value?.settings.value ?? {}) : {};
    return this.#load((onProgress, signal) => loadFiles(request, settings, onProgress, signal), {
      request,
      revises,
      isEdit:
        revises &&
        request.files === shown?.files &&
        request.evalFiles === shown.evalFiles &&
        request.asvFiles === shown.asvFiles,
      ...ifItFails,
    });
  }

  async #load(
    load: (onProgress: OnProgress, signal: AbortSignal) => Promise<Loaded>,
    attempt: Partial<Failure>,
    choices?: Choices,
  ): Promise<void> {
    this.#loading?.abort();
    const loading = (this.#loading = new AbortController());
    const isCurrent = () => this.#loading === loading && !loading.signal.aborted;
    this.progress.value = 0;
    try {
      const [loaded, { Result }] = await Promise.all([
        load((share) => isCurrent() && (this.progress.value = share), loading.signal),
        import("./result.js"),
      ]);
      const result = new Result(loaded);
      const earlier = attempt.revises ? this.result.value?.choices() : choices;
      if (earlier) await result.inherit(earlier);
      if (!isCurrent()) return;
      if (!attempt.isEdit) this.answers = attempt.request?.options ?? {};
      this.#shown?.abort();
      [this.#shown, this.#loading] = [loading, undefined];
      batch(() => {
        this.result.value = result;
        this.failure.value = this.progress.value = undefined;
      });
    } catch (error) {
      if (!isCurrent()) return;
      this.cancel();
      this.failure.value = {
        problem: problemOf(error),
        previews: error instanceof EerlabError ? error.previews : [],
        ...attempt,
      };
    }
    setTimeout(warmUp, 100);
  }
}

/** The Analyse view's. */
export const workspace = new Workspace();
