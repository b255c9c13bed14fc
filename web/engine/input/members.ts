// A file as the named tables and arrays in it. Nothing here decides what they mean.
import type { Core } from "../core.js";
import type { InputFile } from "../wasm/core.js";
import { FileBytes, type ReadSheet } from "./bytes.js";
import type { Input } from "./input.js";

export interface Host {
  core: Core;
  readSheet: ReadSheet;
}

/** What the user has settled about unpacking one file. */
export interface Choices {
  /** For the file, or for a member by its whole name. */
  encodingOf(name: string): string | undefined;
  sheets: string[];
}

export interface Member extends InputFile {
  size: number;
  /** From the start, each time. `onRead` hears how much of `size` each step took. */
  read(onRead: (bytes: number) => void): AsyncGenerator<Uint8Array>;
}

export function membersOf(input: Input, choices: Choices, host: Host): Promise<Member[]> {
  const bytes = new FileBytes(input, choices, host.readSheet);
  const { name, size } = input;
  return Promise.resolve([{ name, size, form: "stored", isOptional: false, read: bytes.read.bind(bytes) }]);
}
