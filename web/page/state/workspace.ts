import { batch, computed, signal } from "@preact/signals";
import type { Settings } from "../../engine/analysis/settings.js";
import { clamp } from "../../engine/base/clamp.js";
import type { Problem } from "../../engine/base/problem.js";
import { type Attempt, previewsOf, problemOf, type Read } from "./attempt.js";
import type { Choices } from "./choices.js";
import { type Draft, isStale, leadsOn, unanswered, withAttempt, withQuestion } from "./draft.js";
import {
  completion,
  filesOf,
  isAmong,
  joinWaiting,
  noteResults,
  requestFor,
  type SetAside,
  withFiles,
  withoutFiles,
} from "./file-set.js";
import { Reader } from "./reader.js";
import type { Loaded, Request } from "./loaded.js";
import type { Result } from "./result.js";

const NO_SETTINGS: Settings = {};
const PATIENCE_MS = [100, 500] as const;

/** The result before the last drop, still whole in its worker. */
interface Earlier {
  result: Result;
  worker: AbortController | undefined;
  /** The files that joined it. With none, it was replaced. */
  added: File[];
}

const isOnly = ({ files, sharedFiles = [] }: Request, among: File[]) =>
  sharedFiles.length === 0 && files.every(isAmong(among));

/** Opens files and links. Whatever goes wrong, the result on screen stays. */
export class Workspace {
  readonly #reader = new Reader();
  readonly progress = this.#reader.progress;
  readonly result = signal<Result | undefined>(undefined);
  /** The reading table is open while there is one. */
  readonly draft = signal<Draft | undefined>(undefined);
  /** The table's button was pressed before its reading was done. */
  readonly isProceeding = signal(false);
  /** Why a link or a saved result did not open. */
  readonly refusal = signal<Problem | undefined>(undefined);
  readonly earlier = signal<Earlier | undefined>(undefined);
  readonly setAside = signal<SetAside | undefined>(undefined);

  /** What the tab had before a reload is on its way back. */
  readonly isRestoring = signal(false);
  /** Counts the attempts that were called off, so that the menus that began them can start afresh. */
  readonly undone = signal(0);
  readonly isInUse = computed(
    () => (this.result.value ?? this.draft.value ?? this.refusal.value ?? this.progress.value) !== undefined,
  );

  #worker: AbortController | undefined;
  #runStart = 0;
  /** Dropped, and still being read. The next drop must not lose them. */
  #arriving: File[] = [];

  /** The result on screen, if files can be added to it. */
  get own(): Attempt | undefined {
    const shown = this.#shown;
    return shown?.request.simulated ? undefined : shown;
  }

  get #shown(): Attempt | undefined {
    const { request, loaded } = this.result.value ?? {};
    return request && loaded && { request, loaded, previews: previewsOf(loaded) };
  }

  /** The same for a shared result, as it now stands. One that lost its files gives way to them. */
  async #addable(): Promise<Attempt | undefined> {
    const result = this.result.value;
    if (!result || result.request || result.loaded.lostItsFiles) return this.own;
    const files = [(await import("./shared.js")).asResultFile(result.all.value)];
    await noteResults(files);
    return { request: requestFor(files), loaded: result.loaded, previews: [] };
  }

  get canAdd(): boolean {
    const result = this.result.value;
    return result !== undefined && !result.request?.simulated && !result.loaded.lostItsFiles;
  }

  /** Starts anew with these files. */
  openFiles(files: File[], simulated = false): Promise<void> {
    this.setAside.value = undefined;
    return this.#open(requestFor(files, simulated), false);
  }

  /** Starts anew with some of a folder's files, in one reading, and turns to their comparison. */
  async openTogether(files: File[], options: Request["options"]): Promise<void> {
    await this.#open({ files, evalFiles: [], options }, false);
    if (this.result.value) this.result.value.question.value = "compare";
  }

  /** Files that were dropped, pasted or chosen. They join the table's, or complete the result, or stand by themselves. */
  async receive(dropped: File[]): Promise<void> {
    const [saved] = await noteResults(dropped);
    if (saved && dropped.length === 1) return this.openShared(saved);
    const own = await this.#addable();
    const files = [...this.#arriving.filter((file) => !isAmong(dropped)(file)), ...dropped];
    const draft = this.draft.value;
    const kept = own && draft?.revises ? filesOf(own.request) : [];
    // A change that failed, or an example, waits for nothing.
    const isWaiting =
      draft && !draft.request.simulated && (draft.isByHand ?? filesOf(draft.request).length > kept.length);
    const { revises, isByHand, isUndecided }: Partial<Draft> = isWaiting
      ? draft
      : { isUndecided: Boolean(own) };

    const done = this.#run(async (job) => {
      if (own && !isWaiting) {
        const whole = await completion(this.#read(true, job), own, files, this.setAside.value);
        if (whole) return this.#offer({ request: whole.request, attempt: whole, revises: true }, job);
      }
      const read = this.#read(revises, job);
      const { attempt, setAside } = isWaiting
        ? await joinWaiting(read, this.#waiting(draft), files, kept)
        : { attempt: await read(requestFor(files)), setAside: undefined };
      if (setAside ?? !isWaiting) this.setAside.value = setAside;
      // With every file of the result among them, to add and to start anew are the same.
      const asks = isUndecided && own && !isOnly(own.request, attempt.request.files);
      return this.#offer({ request: attempt.request, attempt, revises, isByHand, isUndecided: asks }, job);
    });
    this.#arriving = files;
    return done;
  }

  #waiting(draft: Draft): Pick<Attempt, "request" | "problem"> {
    const { question, attempt } = draft;
    return { request: unanswered(draft), problem: question?.picked ? question.problem : attempt.problem };
  }

  /** Reads these files or saved results too, with the result on screen. */
  async add(files: File[]): Promise<void> {
    const [own] = await Promise.all([this.#addable(), noteResults(files)]);
    if (own) await this.#open(withFiles(own.request, files), true);
  }

  /** Puts the result in a link beside the one on screen. */
  async addLink(link: string): Promise<void> {
    try {
      const { asResultFile, loadShared } = await import("./shared.js");
      await this.add([asResultFile((await loadShared(link)).report)]);
    } catch (error) {
      this.refusal.value = problemOf(error);
    }
  }

  /** Returns the files that were set aside, and shows in the table what they lack. */
  readonly bringBack = (): void => {
    const [draft, files] = [this.draft.value ?? this.#tableOfResult, this.setAside.value?.files];
    if (draft && files)
      this.edit({ ...draft, request: withFiles(unanswered(draft), files), question: undefined });
  };

  /** Changes the result on screen at once. If that fails, the table says why. */
  reviseShown(change: Partial<Request>): void {
    if (this.#shown) void this.#open({ ...this.#shown.request, ...change }, true);
  }

  get #tableOfResult(): Draft | undefined {
    const attempt = this.#shown;
    return attempt && { request: attempt.request, attempt, revises: true, isByHand: true };
  }

  readonly openTable = (): void => {
    this.cancel();
    this.draft.value = this.#tableOfResult;
  };

  /** Shows a change in the table, and reads the files that way. */
  edit(changed: Draft): void {
    const draft = (this.draft.value = { ...changed, isByHand: true });
    void this.#run(async (job) => {
      const attempt = await this.#read(draft.revises, job)(draft.request);
      await this.#offer(withAttempt(draft, attempt), job);
    });
  }

  remove(draft: Draft, file: File): void {
    const request = withoutFiles(unanswered(draft), [file]);
    if (request.files.length + (request.sharedFiles?.length ?? 0) > 0)
      this.edit({ ...draft, request, question: undefined });
    else this.dismiss();
  }

  /** The table's button: on to the next question, or to the result. */
  readonly proceed = (): void => {
    const draft = this.draft.value;
    if (!draft) return;
    if (this.progress.value !== undefined) this.isProceeding.value = true;
    else if (!isStale(draft) && draft.attempt.loaded === this.result.value?.loaded && draft.attempt.loaded)
      this.dismiss();
    else void this.#run((job) => this.#goOn(draft, job));
  };

  async #goOn(draft: Draft, job: AbortSignal): Promise<void> {
    const { loaded } = draft.attempt;
    const isGood = !isStale(draft) && (!loaded || this.#reader.holds(loaded, this.#settings(draft.revises)));
    const now = isGood ? draft : withAttempt(draft, await this.#read(draft.revises, job)(draft.request));
    if (now.attempt.loaded) return this.#show(now.attempt.loaded, job, now.revises);
    return this.#offer(
      { ...now, isUndecided: false, question: leadsOn(now) ? undefined : now.question },
      job,
    );
  }

  async openShared(source: string | File, lostItsFiles = false): Promise<void> {
    this.#reader.stop();
    await this.#run(async (job) => {
      try {
        const loaded = await (await import("./shared.js")).loadShared(source);
        await this.#show({ ...loaded, lostItsFiles }, job);
        this.setAside.value = undefined;
      } catch (error) {
        job.throwIfAborted();
        this.refusal.value = problemOf(error);
      }
    });
  }

  /** Opens files as they were left. */
  reopen(request: Request, choices: Choices): Promise<void> {
    return this.#run(async (job) => {
      const attempt = await this.#reader.read(request, choices.settings, job);
      await (attempt.loaded
        ? this.#show(attempt.loaded, job, false, choices)
        : this.#offer({ request, attempt }, job));
    });
  }

  /** Back to the result before the last drop. */
  readonly undo = (): void => {
    const earlier = this.earlier.value;
    if (!earlier) return;
    this.#worker?.abort();
    this.#worker = earlier.worker;
    batch(() => {
      this.earlier.value = this.setAside.value = undefined;
      this.result.value = earlier.result;
      this.dismiss();
    });
  };

  readonly forgetEarlier = (): void => {
    this.earlier.value?.worker?.abort();
    this.earlier.value = undefined;
  };

  readonly cancel = (): void => {
    this.#reader.stop();
    this.#arriving = [];
    this.isProceeding.value = false;
    this.undone.value++;
  };

  /** Closes the table, and leaves the result as it is. */
  readonly dismiss = (): void => {
    this.cancel();
    this.draft.value = this.refusal.value = undefined;
    if (!this.result.value) this.setAside.value = undefined;
  };

  close(): void {
    this.#worker?.abort();
    this.forgetEarlier();
    this.result.value = undefined;
    this.dismiss();
  }

  #settings(revises = false): Settings {
    return (revises ? this.result.value?.settings.value : undefined) ?? NO_SETTINGS;
  }

  #read(revises: boolean | undefined, job: AbortSignal): Read {
    return (request) => this.#reader.read(request, this.#settings(revises), job);
  }

  /** The earlier result gives way first, so that no more than two sets of scores are ever held. */
  async #run(work: (job: AbortSignal) => Promise<void>): Promise<void> {
    this.forgetEarlier();
    this.#runStart = performance.now();
    this.#arriving = [];
    this.refusal.value = undefined;
    this.isProceeding.value = false;
    if (!(await this.#reader.run(work))) return;
    const proceeds = this.isProceeding.peek();
    this.#arriving = [];
    this.isProceeding.value = false;
    if (proceeds) this.proceed();
  }

  #open(request: Request, revises: boolean): Promise<void> {
    return this.#run(async (job) => {
      const attempt = await this.#read(revises, job)(request);
      if (attempt.problem) this.undone.value++;
      await this.#offer({ request, attempt, revises }, job);
    });
  }

  /** Straight to the result if nothing needs the user, and else to the table. */
  async #offer(offered: Draft, job: AbortSignal): Promise<void> {
    const { loaded } = offered.attempt;
    if (loaded && !offered.isByHand && !offered.isUndecided) return this.#show(loaded, job, offered.revises);
    const draft = withQuestion(offered);
    // A press that came before a question is no answer to it.
    if (draft.question !== offered.question) this.isProceeding.value = false;
    this.#arriving = [];
    this.draft.value = draft;
    if (isStale(draft))
      this.draft.value = withAttempt(draft, await this.#read(draft.revises, job)(draft.request));
  }

  async #show(loaded: Loaded, job: AbortSignal, revises = false, kept?: Choices): Promise<void> {
    const [{ Result }, { deeperOf }] = await Promise.all([import("./result.js"), import("./deeper.js")]);
    const result = new Result(loaded);
    const before = this.result.value;
    const choices = revises ? before?.choices() : kept;
    if (choices) await result.inherit(choices);
    // Drawing the charts would hold up the conclusion, so one that is nearly there comes with the figures.
    // A revision cannot wait: what the user did meanwhile in the result on screen would be lost.
    if (!revises)
      await deeperOf(result)?.concluded(clamp((performance.now() - this.#runStart) / 4, ...PATIENCE_MS));
    job.throwIfAborted();
    const [files = [], had = []] = [result.request, before?.request].map(
      (request) => request && filesOf(request),
    );
    // A shared result that takes files becomes the first of them.
    const added = revises
      ? files.filter(
          (file) => !had.includes(file) && (had.length > 0 || file !== result.request?.sharedFiles?.[0]),
        )
      : [];
    const earlier = before &&
      (!revises || added.length > 0) && { result: before, worker: this.#worker, added };
    if (!earlier) this.#worker?.abort();
    this.#worker = this.#reader.take(loaded);
    batch(() => {
      if (earlier) this.earlier.value = earlier;
      if (this.setAside.value?.files.some(isAmong(files))) this.setAside.value = undefined;
      this.result.value = result;
      this.draft.value = undefined;
    });
  }
}

/** The Analyse view's. */
export const workspace = new Workspace();
