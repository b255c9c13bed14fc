// A result in parts: files that are open, files that are read again when wanted, and shared results.
import type { Analysis } from "../analysis/analysis.js";
import { joined } from "../analysis/joining.js";
import type { SharedResult } from "../analysis/shared-result.js";
import type { Sweep } from "../analysis/sweep.js";
import { at, type Report, type SystemReport } from "../base/report.js";
import { SWEEP_HEADER, sweepRows } from "../exports/csv.js";
import type { Input } from "../input/input.js";
import { Findings } from "../sections/evaluate.js";
import type { Scores } from "../sections/section.js";

type Asked = "position" | "pointsAfter" | "stricterThan" | "ratesOf" | "ratesAround" | "step";

/** A `Sweep`, here or in a worker. */
export type Counts = {
  [Name in Asked]: (
    ...args: Parameters<Sweep[Name]>
  ) => ReturnType<Sweep[Name]> | Promise<ReturnType<Sweep[Name]>>;
};

type Named = Pick<SystemReport, "name" | "higherIsGenuine">;

type Rows = Iterable<string | Blob> | AsyncIterable<string | Blob>;

export interface Opened {
  sweep: Counts;
  /** Absent for a shared result. */
  scores?: Scores;
  /** Every operating point of these systems, as rows of CSV. */
  rows: (systems: Named[], indices: number[]) => Rows | Promise<Rows>;
  close(): unknown;
}

export interface Part {
  /** The main figures, or all of a shared result. */
  main: Report;
  findings: Findings;
  /** If it is some of a folder's files. */
  files?: Input[];
  /** Gives its scores, which may take another reading of its files. */
  open(): Promise<Opened>;
}

/** A part whose scores or points stay at hand. */
export function standingPart(main: Report, opened: Omit<Opened, "close">, findings = new Findings()): Part {
  return { main, findings, open: () => Promise.resolve({ ...opened, close: () => undefined }) };
}

export function openedHere(analysis: Analysis): Opened & { scores: Scores } {
  return {
    sweep: analysis,
    scores: analysis,
    rows: (systems, indices) => sweepRows(analysis, systems, indices),
    close: () => analysis.close(),
  };
}

export function sharedPart(shared: SharedResult): Part {
  return standingPart(shared.report, {
    sweep: shared,
    rows: (systems, indices) => sweepRows(shared, systems, indices),
  });
}

export async function* sweepCsv(
  from: Pick<Opened, "rows">,
  systems: Named[],
  indices = [...systems.keys()],
): AsyncGenerator<string | Blob> {
  yield SWEEP_HEADER;
  yield* await from.rows(systems, indices);
}

/** Numbers the systems of all its parts in one run. No more than two parts are open at a time. */
export class Parts implements Counts {
  readonly starts: number[];
  #held: { part: Part; opened: Promise<Opened> } | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(readonly all: Part[]) {
    let next = 0;
    this.starts = all.map(({ main }) => (next += main.systems.length) - main.systems.length);
  }

  /** The parts' reports as one. */
  joined(reportOf = ({ main }: Part) => main): Report {
    return joined(this.all.map(reportOf));
  }

  /** Which part has this system. */
  placeOf(system: number): number {
    return this.starts.findLastIndex(
      (start, place) => start <= system && at(this.all, place).main.systems.length > 0,
    );
  }

  /** Keeps one part open, in place of the last. */
  hold(part: Part): Promise<Opened> {
    if (this.#held?.part === part) return this.#held.opened;
    const last = this.#held?.opened;
    const opened = this.#inTurn(async () => {
      await last?.then((earlier) => earlier.close()).catch(() => undefined);
      return part.open();
    });
    this.#held = { part, opened };
    return opened;
  }

  async use<Value>(part: Part, work: (opened: Opened) => Value | Promise<Value>): Promise<Value> {
    if (this.#held?.part === part) return work(await this.#held.opened);
    return this.#inTurn(async () => {
      const opened = await part.open();
      try {
        return await work(opened);
      } finally {
        await opened.close();
      }
    });
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }

  #forward<Name extends Asked>(name: Name) {
    return (...[system, ...rest]: Parameters<Sweep[Name]>) => {
      const place = this.placeOf(system);
      const own = [system - at(this.starts, place), ...rest];
      return this.use(
        at(this.all, place),
        ({ sweep }) => Reflect.apply(sweep[name], sweep, own) as ReturnType<Sweep[Name]>,
      );
    };
  }

  readonly position = this.#forward("position");
  readonly pointsAfter = this.#forward("pointsAfter");
  readonly stricterThan = this.#forward("stricterThan");
  readonly ratesOf = this.#forward("ratesOf");
  readonly ratesAround = this.#forward("ratesAround");
  readonly step = this.#forward("step");

  /** A part at a time. */
  async *rows(systems: Named[], indices: number[]): AsyncGenerator<string | Blob> {
    for (const [place, part] of this.all.entries()) {
      const own = [...indices.keys()].filter((each) => this.placeOf(at(indices, each)) === place);
      if (own.length === 0) continue;
      const opened = await (this.#held?.part === part ? this.#held.opened : part.open());
      try {
        yield* await opened.rows(
          own
            .map((each) => at(systems, each))
            .map(({ name, higherIsGenuine }) => ({ name, higherIsGenuine })),
          own.map((each) => at(indices, each) - at(this.starts, place)),
        );
      } finally {
        if (this.#held?.part !== part) await opened.close();
      }
    }
  }
}
