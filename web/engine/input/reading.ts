import type { NarrowFloat } from "../base/floats.js";
import { notingFloatTypes } from "./float-types.js";
import { singleFor, toCoreOptions } from "./core-options.js";
import { optionsForEval, partnersOf } from "./eval-set.js";
import type { Input } from "./input.js";
import { type Host, type Member, membersOf } from "./members.js";
import { filtersOf, type ReadOptions } from "./options.js";
import { type Choice, choose, EerlabError, type Problem } from "../base/problem.js";
import { at, type FilePreview } from "../base/report.js";
import { valuesFor } from "./scope.js";
import { byTable } from "./table-parts.js";
import type { Session } from "../wasm/core.js";

/** Hears the share of the work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** A second set of trials, in the first one's directions. */
export interface EvalReading {
  session: Session;
  /** For each system of the first set, its number in this one, if it has a partner. */
  partners: (number | undefined)[];
  feed(onProgress?: OnProgress): Promise<void>;
}

/** Small enough to stay in the processor's cache between copying and parsing. */
const SLICE_BYTES = 256 * 1024;
const SPELLINGS = ["encoding", "decimal", "header"];

/** Options name files, so no two may have the same name. */
function withDistinctNames(members: Member[], taken: string[]): Member[] {
  const names = [...taken, ...members.map(({ name }) => name)];
  return members.map((member, index) => {
    const earlier = names.slice(0, taken.length + index).filter((name) => name === member.name).length;
    const name = earlier === 0 ? member.name : member.name.replace(/(\.[^/\\]*)?$/u, ` (${earlier + 1})$1`);
    return { ...member, name, read: (onRead) => member.read(onRead) };
  });
}

/** Among several files, an answer names the one that it is for. */
function namingFiles(problem: Problem, mayBeForAll: boolean): Problem {
  const named = problem.choices.map((choice): Choice => ({
    ...choice,
    settings: choice.settings.map(({ option, value, file }) => {
      const own = SPELLINGS.includes(option) ? problem.file : file;
      return own ? { option, value: `${own}:${value}`, file: own } : { option, value };
    }),
  }));
  const forAll = mayBeForAll
    ? problem.choices.filter(({ settings }) => settings[0]?.option === "encoding")
    : [];
  return { ...problem, choices: [...forAll, ...named] };
}

function namingNoFile(problem: Problem): Problem {
  const choices = problem.choices.map((choice) => ({
    ...choice,
    settings: choice.settings.map(({ option, value }) => ({ option, value })),
  }));
  return { ...problem, choices };
}

/** A core session and the files that feed it. */
export class Reading {
  readonly session: Session;
  /** The narrow types that the files declare for any of their numbers. */
  readonly floatTypes = new Set<NarrowFloat>();
  readonly isFiltered: boolean;

  private constructor(
    private readonly host: Host,
    private readonly members: Member[],
    private readonly options: ReadOptions,
    files: string[],
    isSecondSet: boolean,
  ) {
    this.session = new host.core.Session(members, toCoreOptions(options, members, files, isSecondSet));
    if (members.some(({ remarks }) => remarks?.hasFloat32)) this.floatTypes.add("float32");
    this.isFiltered = filtersOf(options).length > 0;
  }

  static open(host: Host, inputs: Input[], options: ReadOptions, onProgress?: OnProgress): Promise<Reading> {
    return Reading.#open(host, inputs, options, undefined, onProgress);
  }

  /** `firstSet` has the names of the files that these are a second set to. */
  static async #open(
    host: Host,
    inputs: Input[],
    told: ReadOptions,
    firstSet?: string[],
    onProgress?: OnProgress,
  ): Promise<Reading> {
    if (inputs.length === 0) throw new EerlabError({ code: "noFiles" });
    const others = firstSet ?? told.eval?.map(({ name }) => name) ?? [];
    const optionsFor = (names: string[]) => (firstSet ? optionsForEval(told, firstSet, names) : told);
    let names = inputs.map(({ name }) => name);
    let reading: Reading | undefined;
    try {
      const members = withDistinctNames(
        await Reading.#unpack(host, inputs, optionsFor(names), others),
        firstSet ?? [],
      );
      names = members.map(({ name }) => name);
      reading = new Reading(host, members, optionsFor(names), [...names, ...others], firstSet !== undefined);
      await reading.feed(onProgress);
      return reading;
    } catch (error) {
      // The core aborts when it cannot have more memory, and that instance is then of no more use.
      if (error instanceof WebAssembly.RuntimeError && error.message.includes("Aborted"))
        throw new EerlabError({ code: "outOfMemory" });
      reading?.session.delete();
      if (!(error instanceof EerlabError)) throw error;
      const isAlone = names.length === 1 && !firstSet;
      const problem = isAlone
        ? namingNoFile(error.problem)
        : namingFiles(error.problem, !firstSet && told.encoding === undefined);
      throw new EerlabError(problem, error.previews);
    }
  }

  static async #unpack(
    host: Host,
    inputs: Input[],
    options: ReadOptions,
    others: string[],
  ): Promise<Member[]> {
    const files = [...inputs.map(({ name }) => name), ...others];
    const sheetsOf = (name: string) => valuesFor(options.sheet ?? [], name, files).map(({ value }) => value);
    // A value for one member of a container must not pass for a value for all the others.
    const encodingOf = (name: string) => {
      const isForOther = (value: string) =>
        value.includes(":") &&
        files.some((file) => value.startsWith(`${file}/`)) &&
        !value.startsWith(`${name}:`);
      return singleFor(
        { encoding: [options.encoding ?? []].flat().filter((value) => !isForOther(value)) },
        "encoding",
        name,
        files,
      );
    };
    const members = (
      await Promise.all(
        byTable(inputs).map((parts) =>
          membersOf(parts, { encodingOf, sheets: sheetsOf(parts[0].name) }, host),
        ),
      )
    ).flat();
    const [sheet] = inputs.flatMap(({ name }) => sheetsOf(name));
    if (sheet !== undefined && !members.some(({ form }) => form === "cells"))
      throw new EerlabError({ code: "unusedOption", file: at(inputs, 0).name, args: ["sheet", sheet] });
    return members;
  }

  async openEval(inputs: Input[], onProgress?: OnProgress): Promise<EvalReading> {
    const firstSet = this.members.map(({ name }) => name);
    const open = (options: ReadOptions) => Reading.#open(this.host, inputs, options, firstSet, onProgress);
    // Only a requirement wants its groups, so it need not have their column.
    const second = await open(this.options).catch((error: unknown) => {
      if (!this.options.group || !(error instanceof EerlabError)) throw error;
      return open({ ...this.options, group: undefined });
    });
    const { session } = second;
    try {
      const partners = partnersOf(
        this.session.systemNames(),
        session.systemNames(),
        this.options.evalSystem ?? [],
      );
      for (const [system, partner] of partners.entries()) {
        const problem =
          partner === undefined ? null : session.follow(partner, this.session.higherIsGenuine(system));
        if (problem) throw new EerlabError(namingFiles(problem, false), session.previews());
      }
      return { session, partners, feed: (heard) => second.feed(heard) };
    } catch (error) {
      session.delete();
      throw error;
    }
  }

  previews(): FilePreview[] {
    const remarks = new Map(this.members.map((member) => [member.name, member.remarks]));
    return this.session.previews().map((preview) => ({ ...preview, ...remarks.get(preview.file) }));
  }

  /** Streams files to the core for as long as it wants them. */
  async feed(onProgress?: OnProgress): Promise<void> {
    const { session, members } = this;
    const total = members.reduce((sum, file) => sum + file.size, 1);
    const read = members.map(() => 0);
    for (let index = session.wantedFile(); index !== null; index = session.wantedFile()) {
      const share = session.busy();
      if (share !== null) {
        onProgress?.(share);
        session.endFile();
        continue;
      }
      const file = index;
      read[file] = 0;
      const onRead = (bytes: number) => {
        read[file] = at(read, file) + bytes;
        onProgress?.(read.reduce((sum, part) => sum + part) / total);
      };
      const chunks = notingFloatTypes(at(members, file).read(onRead), this.floatTypes);
      for await (const chunk of chunks) if (!this.#push(chunk)) break;
      session.endFile();
    }
    const problem: Problem | null = session.problem();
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
