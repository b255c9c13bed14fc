// The wrong trials stay in the core, and come out a page at a time.
import { EerlabError } from "../../base/problem.js";
import { systemOf } from "../../base/entries.js";
import { at, type Report, type SystemReport, type Threshold, toJson } from "../../base/report.js";
import type { ErrorCounts, ErrorFilter, ErrorListFacts, SystemAt, WrongTrial } from "../../wasm/core.js";
import type { Analysis, Facts } from "../../analysis/analysis.js";

/** An `Analysis`, here or in a worker. */
export interface Trials extends Pick<Analysis, "trials" | "calculate"> {
  facts(): Facts | Promise<Facts>;
}

export interface Listed extends SystemAt {
  baseline?: SystemAt;
}

export interface ErrorPage {
  facts: ErrorListFacts;
  counts: ErrorCounts;
  /** The place of its first row. Past the end of the list, a page is the last one. */
  from: number;
  rows: WrongTrial[];
}

export const EVERY_ERROR: ErrorFilter = { genuine: null, change: null, group: null, names: [] };

const CSV_ROWS = 20_000;

/** The place of the baseline on a system's own set. None for the baseline itself. */
export function baselineOf({ systems, baseline }: Report, system: number): number | undefined {
  const [{ set }, name] = [at(systems, system), systemOf(at(systems, baseline))];
  const place = systems.findIndex((other) => other.set === set && systemOf(other) === name);
  return place < 0 || place === system ? undefined : place;
}

/** In a command or a program, a system that was matched to a baseline is listed at the matched threshold. */
export function listedThreshold({ matched, atThreshold }: SystemReport): Threshold {
  return (matched ?? atThreshold).threshold;
}

/** Finds the people, and keeps the trials if there is room. Says whether there was. */
export async function prepareTrials(scores: Trials): Promise<boolean> {
  const canKeep = (await scores.facts()).depths.every(({ canKeepTrials }) => canKeepTrials);
  if (canKeep) await scores.trials.keepTrials();
  await scores.trials.findPeople();
  return canKeep;
}

export class ErrorList {
  static readonly #lists = new WeakMap<Trials, ErrorList>();
  #open: { question: string; facts: ErrorListFacts } | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();

  private constructor(private readonly scores: Trials) {}

  /** The core holds one list for a set of scores, so all who read it must take turns. */
  static of(scores: Trials): ErrorList {
    const list = this.#lists.get(scores) ?? new ErrorList(scores);
    this.#lists.set(scores, list);
    return list;
  }

  /** `signal` drops a page that is no longer wanted when its turn comes. */
  page(
    listed: Listed,
    filter: ErrorFilter,
    wanted: number,
    size: number,
    signal?: AbortSignal,
  ): Promise<ErrorPage> {
    return this.#inTurn(async () => {
      signal?.throwIfAborted();
      const { facts, counts } = await this.#select(listed, filter);
      const last = Math.max(0, Math.min(wanted, counts.rows - 1));
      const from = last - (last % size);
      return { facts, counts, from, rows: await this.scores.trials.ask("errorRows", from, size) };
    });
  }

  /** Hands over the rows a piece at a time, without the header. */
  csv(
    listed: Listed,
    filter: ErrorFilter,
    system: string,
    take: (piece: string) => void,
  ): Promise<ErrorListFacts> {
    return this.#inTurn(async () => {
      const { facts, counts } = await this.#select(listed, filter);
      for (let from = 0; from < counts.rows; from += CSV_ROWS)
        take(await this.scores.trials.ask("errorCsv", system, from, CSV_ROWS));
      return facts;
    });
  }

  async #select({ system, threshold, baseline }: Listed, filter: ErrorFilter) {
    const { scores } = this;
    const query = { system, threshold, baseline: baseline ?? null, worst: null };
    const question = toJson(query);
    if (this.#open?.question !== question) {
      this.#open = undefined;
      await prepareTrials(scores);
      const facts = await scores.trials.pass("startErrorSearch", [[query]], "openErrorList");
      if (!facts)
        throw new EerlabError({
          code: "tooManyErrors",
          args: [String(await scores.calculate("mostErrorRows"))],
        });
      this.#open = { question, facts };
    }
    return { facts: this.#open.facts, counts: await scores.trials.ask("selectErrors", filter) };
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }
}
