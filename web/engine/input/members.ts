// A file as the named tables and arrays in it. Nothing here decides what they mean.
import type { Remarks } from "../base/report.js";
import type { Core } from "../core/core.js";
import type { InputFile } from "../wasm/core.js";
import type { Input } from "./input.js";
import { isForeign, isPacked, type Kind, kindOf, type PackedKind } from "./kinds.js";
import { type Chunks, type OnRead, refusal, type Source, sourceOf } from "./source.js";
import { isParquet, type Parts } from "./table-parts.js";
import { utf8Of } from "./text.js";

export type OpenContainer = (parts: Parts<Input>, choices: Choices) => Promise<Member[]>;

export interface Host {
  core: Core;
  /** The host supplies it, so that its code loads only when needed. One that reads only plain text need not. */
  openContainer?: OpenContainer;
}

/** What the user has settled about unpacking one file. */
export interface Choices {
  /** For the file, or for a member by its whole name. */
  encodingOf(name: string): string | undefined | Promise<string | undefined>;
  sheets: string[];
}

export interface Member extends InputFile {
  size: number;
  remarks?: Remarks;
  /** From the start, each time. `onRead` hears how much of `size` each step took. A chunk lasts until the next. */
  read(onRead: OnRead): Chunks;
}

/** Text and .npy arrays go to the core as they are. Any other kind is refused by its name. */
export function plainMember(source: Source, kind: Exclude<Kind, PackedKind>, encoding?: string): Member {
  const { name, size } = source;
  if (isForeign(kind)) throw refusal(name, "notScores", kind);
  const read = (onRead: OnRead) => (kind === "npy" ? source.read(onRead) : utf8Of(source, encoding, onRead));
  return { name, size, form: "stored", isOptional: false, read };
}

export async function membersOf(parts: Parts<Input>, choices: Choices, host: Host): Promise<Member[]> {
  const [input] = parts;
  if (parts.length > 1 && !isParquet(input))
    return (await Promise.all(parts.map((part) => membersOf([part], choices, host)))).flat();
  const source = sourceOf(input);
  const encoding = await choices.encodingOf(input.name);
  const kind = await kindOf(source, encoding);
  if (parts.length === 1 && !isPacked(kind)) return [plainMember(source, kind, encoding)];
  if (!host.openContainer) throw new Error("this host opens no containers");
  return host.openContainer(parts, choices);
}
