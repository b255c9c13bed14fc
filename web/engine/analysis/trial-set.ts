import type { OnProgress } from "../input/reading.js";
import type { Session } from "../wasm/core.js";

type Method = {
  [Name in keyof Session]: Session[Name] extends (...args: never) => unknown ? Name : never;
}[keyof Session];
type Start = Extract<Method, `start${string}`>;

interface Files {
  session: Session;
  feed(onProgress?: OnProgress): Promise<void>;
}

/**
 * One set of trials in the core, as sections see it. They name the binding that they want, so a new one needs
 * nothing here. Every call is asynchronous, because on the page it crosses to a worker.
 */
export class TrialSet {
  readonly #files: Files;
  #details: Promise<void> | undefined;
  #census: Promise<void> | undefined;
  #spoof: Promise<void> | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(files: Files) {
    this.#files = files;
  }

  /** A binding's answer. */
  ask<Name extends Method>(
    method: Name,
    ...args: Parameters<Session[Name]>
  ): Promise<ReturnType<Session[Name]>> {
    return new Promise((resolve) => resolve(this.#call(method, args)));
  }

  /** Calls `start`, lets the core read the files again if it wants to, and gives what `end` then answers. */
  pass<First extends Start, Last extends Method>(
    start: First,
    args: Parameters<Session[First]>,
    end: Last,
  ): Promise<ReturnType<Session[Last]>> {
    return this.passes([start], args, end);
  }

  /** As `pass`, with more passes before the end. Only the first takes arguments. */
  passes<First extends Start, Last extends Method>(
    starts: [First, ...Start[]],
    args: Parameters<Session[First]>,
    end: Last,
  ): Promise<ReturnType<Session[Last]>> {
    return this.#inTurn(async () => {
      for (const [index, start] of starts.entries()) {
        this.#call(start, index === 0 ? args : []);
        await this.#files.feed();
      }
      return this.#call(end, []);
    });
  }

  /** Has the core read the spoof trials, which are on no curve. */
  readSpoof(): Promise<void> {
    return (this.#spoof ??= this.pass("startSpoof", [], "endSpoof"));
  }

  /** Keeps every trial with its names in the core. Refuses more than its limit. */
  keepTrials(onProgress?: OnProgress): Promise<void> {
    return (this.#details ??= this.#inTurn(() => {
      this.#files.session.startDetails();
      return this.#files.feed(onProgress);
    }));
  }

  /** Has the core find who takes part in each trial, at any size. */
  findPeople(): Promise<void> {
    return (this.#census ??= this.#findPeople());
  }

  /** One number for a system's list of trials, if they are named and few enough to keep. */
  async print(system: number): Promise<number | undefined> {
    const { hasNames, canKeepTrials } = this.#files.session.depth(system);
    if (!hasNames || !canKeepTrials) return undefined;
    await this.keepTrials();
    return this.#inTurn(async () => (await this.ask("trialsPrint", system)) ?? undefined);
  }

  async #findPeople(): Promise<void> {
    const { session } = this.#files;
    const depths = Array.from({ length: session.systemCount() }, (_, system) => session.depth(system));
    if (depths.some(({ hasNames, canKeepTrials }) => hasNames && canKeepTrials)) await this.keepTrials();
    await this.#inTurn(async () => {
      while (session.startCensus()) await this.#files.feed();
    });
  }

  #call<Name extends Method>(method: Name, args: unknown[]): ReturnType<Session[Name]> {
    const { session } = this.#files;
    return Reflect.apply(session[method], session, args) as ReturnType<Session[Name]>;
  }

  /** The core reads for one purpose at a time. */
  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }
}
