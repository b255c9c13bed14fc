import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { withIntervals } from "../../engine/evaluate.js";
import type { Settings } from "../../engine/settings.js";
import type { Problem } from "../../engine/problem.js";
import type { WorstErrors } from "../../engine/report.js";
import type { FileSource, Result } from "./result.js";
import { problemOf } from "./workspace.js";

/** The deeper figures of a result from files. Each is computed when it is first wanted. */
export class Deeper {
  /** While resampling, the share that is done. */
  readonly resampling = signal<number | undefined>(undefined);
  readonly ranksStatus = signal<"unknown" | "none" | "probeUnknown" | "known">("unknown");
  readonly worstErrors = signal<WorstErrors[] | undefined>(undefined);
  readonly problem = signal<Problem | undefined>(undefined);

  readonly #started = new Map<string, Promise<void>>();
  #resamplings = 0;

  constructor(
    private readonly result: Result,
    private readonly source: FileSource,
  ) {}

  #once(name: string, work: () => Promise<void>): Promise<void> {
    const started =
      this.#started.get(name) ??
      work().catch((error: unknown) => void (this.problem.value = problemOf(error)));
    this.#started.set(name, started);
    return started;
  }

  #indices(): number[] {
    return this.result.all.peek().systems.map((_, index) => index);
  }

  paper(): Promise<void> {
    return this.#once("paper", async () => {
      for (const index of this.#indices())
        this.result.patchSystem(
          index,
          await this.source.analysis.paperFigures(index, this.result.settings.peek()),
        );
    });
  }

  async changePaperSettings(change: Pick<Settings, "dcf" | "frr">): Promise<void> {
    this.result.settings.value = { ...this.result.settings.peek(), ...change };
    if (change.dcf) {
      // Intervals on the old costs must not be shown beside the new ones.
      this.stopResampling();
      for (const [index, { intervals }] of this.result.all.peek().systems.entries()) {
        if (intervals) this.result.patchSystem(index, { intervals: { ...intervals, minDcf: [] } });
      }
    }
    this.#started.delete("paper");
    await this.paper();
  }

  ranks(): Promise<void> {
    return this.#once("ranks", async () => {
      let status: typeof this.ranksStatus.value = "none";
      for (const index of this.#indices()) {
        const found = await this.source.analysis.identification(index);
        if (found === "probeUnknown" && status === "none") status = found;
        if (found === null || found === "probeUnknown") continue;
        this.result.patchSystem(index, found);
        status = "known";
      }
      this.ranksStatus.value = status;
    });
  }

  findWorstErrors(): Promise<void> {
    return this.#once("worst", async () => {
      this.worstErrors.value = await this.source.analysis.worstErrors();
    });
  }

  /** Resamples if that is the only sound basis for a claim of confidence. */
  resampleIfPeople(): Promise<void> {
    return this.#once(`people ${this.result.settings.peek().extraFar?.join() ?? ""}`, async () => {
      const { intervals, atFar } = this.result.system.peek();
      if (
        intervals?.atFar.length !== atFar.length &&
        (await this.source.analysis.namesPeople(this.result.selected.peek()))
      )
        await this.resample();
    });
  }

  async resample(): Promise<void> {
    const run = ++this.#resamplings;
    const onProgress = (share: number) => run === this.#resamplings && (this.resampling.value = share);
    onProgress(0);
    try {
      const resampled = await this.source.analysis.resample(
        { ...this.result.settings.peek(), thresholds: this.result.thresholds },
        proxy(onProgress),
      );
      if (resampled && run === this.#resamplings) {
        await this.paper();
        this.result.all.value = withIntervals(this.result.all.peek(), resampled);
      }
    } catch (error) {
      this.problem.value = problemOf(error);
    }
    if (run === this.#resamplings) this.resampling.value = undefined;
  }

  readonly stopResampling = (): void => {
    this.#resamplings++;
    this.resampling.value = undefined;
    void this.source.analysis.stopResampling();
  };
}

const known = new WeakMap<Result, Deeper>();

/** None for a shared result, which has only what its sender included. */
export function deeperOf(result: Result): Deeper | undefined {
  if (result.source && !known.has(result)) known.set(result, new Deeper(result, result.source));
  return known.get(result);
}
