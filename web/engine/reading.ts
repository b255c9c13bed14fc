import { FileBytes, type Input, type ReadSheet } from "./bytes.js";
import type { Core } from "./core.js";
import { type ReadOptions, toCoreOptions } from "./options.js";
import { choose, EerlabError } from "./problem.js";
import { at } from "./report.js";
import type { Session } from "./wasm/core.js";

/** Hears the share of the work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

export interface Host {
  core: Core;
  readSheet: ReadSheet;
}

/** Small enough to stay in the processor's cache between copying and parsing. */
const SLICE_BYTES = 256 * 1024;

/** Options name files, so no two may have the same name. */
function distinctNames(inputs: Input[]): string[] {
  return inputs.map(({ name }, index) => {
    const earlier = inputs.slice(0, index).filter((other) => other.name === name).length;
    return earlier === 0 ? name : name.replace(/(\.[^/\\]*)?$/u, ` (${earlier + 1})$1`);
  });
}

/** A core session and the files that feed it. */
export class Reading {
  readonly session: Session;
  readonly #files: FileBytes[];

  private constructor({ core, readSheet }: Host, inputs: Input[], options: ReadOptions) {
    this.session = new core.Session(distinctNames(inputs), toCoreOptions(options));
    this.#files = inputs.map((input) => new FileBytes(input, options, readSheet));
  }

  static async open(
    host: Host,
    inputs: Input[],
    options: ReadOptions,
    onProgress?: OnProgress,
  ): Promise<Reading> {
    if (inputs.length === 0) throw new EerlabError({ code: "noFiles" });
    const reading = new Reading(host, inputs, options);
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
