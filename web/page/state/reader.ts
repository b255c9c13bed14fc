// Does one job at a time. A new job calls off the one before, and ends its worker.
import { signal } from "@preact/signals";
import type { Settings } from "../../engine/analysis/settings.js";
import { EerlabError } from "../../engine/base/problem.js";
import { warmUp } from "../workers/connect.js";
import { type Attempt, previewsOf, problemOf } from "./attempt.js";
import { load } from "./loading.js";
import type { Loaded, Request } from "./loaded.js";

export class Reader {
  /** During a job, the share of its present reading that is done. */
  readonly progress = signal<number | undefined>(undefined);

  #job: AbortController | undefined;
  #last: { worker: AbortController; settings: Settings; loaded?: Loaded } | undefined;

  /** `work` is stopped at its next `job.throwIfAborted()` once it is called off. True if it ran to its end. */
  async run(work: (job: AbortSignal) => Promise<void>): Promise<boolean> {
    this.#job?.abort();
    const { signal: job } = (this.#job = new AbortController());
    this.progress.value = 0;
    try {
      await work(job);
    } catch (error) {
      if (!job.aborted) throw error;
    } finally {
      if (!job.aborted) this.progress.value = undefined;
    }
    return !job.aborted;
  }

  /** Only the last reading keeps its worker. */
  async read(request: Request, settings: Settings, job: AbortSignal): Promise<Attempt> {
    job.throwIfAborted();
    this.#last?.worker.abort();
    const worker = new AbortController();
    this.#last = { worker, settings };
    const onProgress = (share: number) => worker.signal.aborted || (this.progress.value = share);
    try {
      const loaded = await load(request, settings, onProgress, worker.signal);
      job.throwIfAborted();
      this.#last.loaded = loaded;
      return { request, previews: previewsOf(loaded), loaded };
    } catch (error) {
      worker.abort();
      job.throwIfAborted();
      return {
        request,
        previews: error instanceof EerlabError ? error.previews : [],
        problem: problemOf(error),
      };
    } finally {
      setTimeout(warmUp, 100);
    }
  }

  /** Whether that reading can still be shown, with these settings. */
  holds(loaded: Loaded, settings: Settings): boolean {
    return this.#last?.loaded === loaded && this.#last.settings === settings;
  }

  /** Hands over the worker of a reading, if it is the last. Whoever takes it must end it. */
  take(loaded: Loaded): AbortController | undefined {
    const last = this.#last;
    if (last?.loaded !== loaded) return undefined;
    this.#last = undefined;
    return last.worker;
  }

  stop(): void {
    this.#job?.abort();
    this.#last?.worker.abort();
    this.#last = this.progress.value = undefined;
    warmUp();
  }
}
