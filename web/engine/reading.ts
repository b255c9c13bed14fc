import type { Input } from "./input/input.js";
import { type Host, type Member, membersOf } from "./input/members.js";
import { toCoreSettings } from "./settings.js";
import { forOtherFiles, type ReadOptions, toCoreOptions } from "./options.js";
import { choose, EerlabError } from "./problem.js";
import { at } from "./report.js";
import type { Session } from "./wasm/core.js";

/** Hears the share of the work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** A second set of trials, in the first one's directions. */
export interface EvalReading {
  session: Session;
  /** For each system of the first set, its number in this one. */
  partners: number[];
  feed(onProgress?: OnProgress): Promise<void>;
}

function systemsOf(session: Session) {
  return Array.from({ length: session.systemCount() }, (_, system) =>
    session.figures(system, toCoreSettings({})),
  );
}

function directionsOf(session: Session): string[] {
  return systemsOf(session).map((system) => (system.higherIsGenuine ? "higher" : "lower"));
}

/** Small enough to stay in the processor's cache between copying and parsing. */
const SLICE_BYTES = 256 * 1024;

/** Options name files, so no two may have the same name. */
function distinctNames(inputs: Member[]): string[] {
  return inputs.map(({ name }, index) => {
    const earlier = inputs.slice(0, index).filter((other) => other.name === name).length;
    return earlier === 0 ? name : name.replace(/(\.[^/\\]*)?$/u, ` (${earlier + 1})$1`);
  });
}

/** A core session and the files that feed it. */
export class Reading {
  readonly session: Session;
  readonly isFiltered: boolean;
  readonly #files: Member[];

  private constructor(
    private readonly host: Host,
    members: Member[],
    private readonly options: ReadOptions,
  ) {
    const files = distinctNames(members).map((name, index) => ({ ...at(members, index), name }));
    this.session = new host.core.Session(files, toCoreOptions(options));
    this.isFiltered = options.where !== undefined;
    this.#files = members;
  }

  static async open(
    host: Host,
    inputs: Input[],
    options: ReadOptions,
    onProgress?: OnProgress,
  ): Promise<Reading> {
    if (inputs.length === 0) throw new EerlabError({ code: "noFiles" });
    const choices = { encodingOf: () => options.encoding, sheets: options.sheet ?? [] };
    const members = (await Promise.all(inputs.map((input) => membersOf(input, choices, host)))).flat();
    let settled = options;
    if (options.where) {
      // Direction belongs to the whole system, and is not decided again for some of its rows.
      const whole = await Reading.open(host, inputs, { ...options, where: undefined }, onProgress);
      settled = { ...options, direction: directionsOf(whole.session) };
      whole.session.delete();
    }
    const reading = new Reading(host, members, settled);
    try {
      await reading.feed(onProgress);
      return reading;
    } catch (error) {
      // The core aborts when it cannot have more memory, and that instance is then of no more use.
      if (error instanceof WebAssembly.RuntimeError && error.message.includes("Aborted"))
        throw new EerlabError({ code: "outOfMemory" });
      reading.session.delete();
      throw error;
    }
  }

  async openEval(inputs: Input[], onProgress?: OnProgress): Promise<EvalReading> {
    const own = systemsOf(this.session).map(({ name }) => name);
    const evalFiles = inputs.map(({ name }) => name);
    const options = {
      ...forOtherFiles(
        this.options,
        this.#files.map(({ name }) => name),
        evalFiles,
      ),
      group: undefined,
      direction: directionsOf(this.session),
    };
    const mismatch = new EerlabError({
      code: "evalSystemsDiffer",
      file: evalFiles.join(", "),
      args: [own.join(", ")],
    });
    const reading = await Reading.open(this.host, inputs, options, onProgress).catch((error: unknown) => {
      throw error instanceof EerlabError && error.problem.code === "badOption" ? mismatch : error;
    });
    const { session } = reading;
    const names = systemsOf(session).map(({ name }) => name);
    if (
      names.length === own.length &&
      names.every((name, index) => name === own[index] || !own.includes(name))
    )
      return { session, partners: [...own.keys()], feed: (hear) => reading.feed(hear) };
    session.delete();
    throw mismatch;
  }

  /** Streams files to the core for as long as it wants them. */
  async feed(onProgress?: OnProgress): Promise<void> {
    const { session } = this;
    const total = this.#files.reduce((sum, file) => sum + file.size, 1);
    const read = this.#files.map(() => 0);
    for (let index = session.wantedFile(); index !== null; index = session.wantedFile()) {
      const file = index;
      read[file] = 0;
      const onRead = (bytes: number) => {
        read[file] = at(read, file) + bytes;
        onProgress?.(read.reduce((sum, part) => sum + part) / total);
      };
      for await (const chunk of at(this.#files, file).read(onRead)) if (!this.#push(chunk)) break;
      session.endFile();
    }
    const problem = session.problem();
    if (problem?.code === "notText") problem.choices = [choose("encoding", "utf-16le")];
    if (problem) throw new EerlabError(problem, session.previews());
  }

  #push(chunk: Uint8Array): boolean {
    for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
      const slice = chunk.subarray(start, start + SLICE_BYTES);
      this.session.room(slice.length).set(slice);
      if (!this.session.push(slice.length)) return false;
    }
    return true;
  }
}
