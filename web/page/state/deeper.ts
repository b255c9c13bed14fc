import { effect, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Facts } from "../../engine/analysis/analysis.js";
import { evaluate } from "../../engine/sections/evaluate.js";
import type { Problem } from "../../engine/base/problem.js";
import { SECTIONS } from "../../engine/sections/index.js";
import { type Section, Stopped } from "../../engine/sections/section.js";
import { type FileSource, scoresOf } from "./loaded.js";
import type { Result } from "./result.js";
import type { Portion } from "./portions.js";
import { problemOf } from "./attempt.js";

/** Long enough that a drag computes only where it ends. */
const PAUSE_MS = 80;

/** Why a wanted section is not on its way. */
export type Halt = Problem | "stopped";

export const resamples = ({ askedBy }: Section) => askedBy === "intervals";

/** What the conclusion is made from. Systems are ranked only if their trials are the same. */
export function concluding(result: Result): Section[] {
  const names = ["classes", "deploy", "digits", "crossChecks"];
  if (result.main.peek().systems.length > 1) names.push("trials");
  return SECTIONS.filter(({ name }) => names.includes(name));
}

/** Keeps the wanted sections of a result from files up to date. It decides when each is computed, and nothing more. */
export class Deeper {
  readonly facts = signal<Facts | undefined>(undefined);
  readonly wanted: Result["wanted"];
  readonly halts = signal<ReadonlyMap<Section, Halt>>(new Map());
  /** While resampling, the share that is done. */
  readonly progress = signal<number | undefined>(undefined);

  readonly #portion: Portion;
  readonly #running = new Set<Section>();
  /** A section's first computation waits for no pause. */
  readonly #begun = new Set<Section>();

  constructor(
    private readonly result: Result,
    private readonly source: FileSource,
  ) {
    this.wanted = result.wanted;
    this.#portion = result.portion.peek();
    // No lead can be tested against a system in another part.
    const isWhole = this.#portion.count === result.main.peek().systems.length;
    const eager = SECTIONS.filter(
      (section) => section.eager?.(result.main.peek()) && (isWhole || !resamples(section)),
    );
    this.wanted.value = [...new Set([...eager, ...this.wanted.peek()])];
    void source.analysis.facts().then((facts) => (this.facts.value = facts));
    effect(() => {
      if (result.source !== source) return undefined;
      const first = this.#due(concluding(result));
      const due = first.length > 0 ? first : this.#due(this.wanted.value);
      const pause = due.some((section) => this.#begun.has(section)) ? PAUSE_MS : 0;
      const timer = setTimeout(() => due.forEach((section) => void this.#compute(section)), pause);
      return () => clearTimeout(timer);
    });
  }

  #due(sections: readonly Section[]): Section[] {
    return sections.filter((section) => !this.isReady(section) && !this.halts.value.has(section));
  }

  /** Waits for the conclusion's sections, but no longer than this. */
  concluded(mostMs: number): Promise<void> {
    return new Promise<void>((resolve) => {
      const stopWatching = effect(() => {
        if (this.#due(concluding(this.result)).length === 0) resolve();
      });
      setTimeout(() => {
        stopWatching();
        resolve();
      }, mostMs);
    });
  }

  applies(section: Section): boolean {
    const facts = this.facts.value;
    return !section.applies || (facts !== undefined && section.applies(facts));
  }

  /** Whether the report has all that this section can give for the present settings and thresholds. */
  isReady(section: Section): boolean {
    if (!section.compute) return true;
    return this.result.knows(section) || (this.facts.value !== undefined && !this.applies(section));
  }

  /** Also starts again what was stopped, or failed. */
  want(sections: readonly Section[]): void {
    this.wanted.value = [...new Set([...this.wanted.peek(), ...sections])];
    this.halts.value = new Map([...this.halts.peek()].filter(([section]) => !sections.includes(section)));
  }

  readonly stop = (): void => {
    this.#halt([...this.#running].filter(resamples), "stopped");
    void this.source.analysis.stopResampling();
  };

  /** Even with none, the effect looks again. */
  #halt(sections: Section[], why?: Halt): void {
    this.halts.value = new Map([
      ...this.halts.peek(),
      ...(why ? sections.map((section) => [section, why] as const) : []),
    ]);
  }

  async #compute(section: Section): Promise<void> {
    if (this.#running.has(section) || this.halts.peek().has(section)) return;
    this.#running.add(section);
    this.#begun.add(section);
    const { main, settings } = this.result;
    const { findings } = this.#portion;
    const onProgress = proxy((share: number) => this.#running.has(section) && (this.progress.value = share));
    let problem: Problem | undefined;
    try {
      await evaluate(
        scoresOf(this.source),
        { ...settings.peek(), sections: [section.name] },
        { main: this.#portion.within(main.peek()), findings, onProgress },
      );
    } catch (error) {
      if (!(error instanceof Stopped)) problem = problemOf(error);
    }
    this.#running.delete(section);
    if (resamples(section)) this.progress.value = undefined;
    // The request may have changed meanwhile.
    this.#halt([section], problem);
  }
}

const known = new WeakMap<Portion, { source: FileSource; deeper: Deeper }>();

/** For the system in view. None if it was shared, and so has only what its sender included. */
export function deeperOf(result: Result): Deeper | undefined {
  const [source, portion] = [result.source, result.portion.value];
  if (!source) return undefined;
  if (known.get(portion)?.source !== source)
    known.set(portion, { source, deeper: new Deeper(result, source) });
  return known.get(portion)?.deeper;
}
