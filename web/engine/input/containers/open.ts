// The way into this folder, which loads only when a file needs it.
import { EerlabError } from "../../base/problem.js";
import { FOREIGN_ZIPS } from "../foreign-kinds.js";
import { isForeign, isPacked, kindOf } from "../kinds.js";
import { isLitter } from "../litter.js";
import { type Choices, type Member, type OpenContainer, plainMember } from "../members.js";
import { refusal, type Source, sourceOf } from "../source.js";
import { byTable, isParquet, type Parts } from "../table-parts.js";
import { gunzipped } from "./inflate.js";
import { jsonMembers, listsMembers, wholeText } from "./json.js";
import { Allowance, LIMITS, type Sliceable } from "./limits.js";
import { matMembers } from "./mat.js";
import { npzMembers } from "./npz.js";
import { octaveMembers } from "./octave.js";
import { parquetMember } from "./parquet.js";
import { unreadMember } from "./parts.js";
import { WORKBOOK_PATH, workbookMembers } from "./workbook.js";
import { entriesOf, type Entry } from "./zip.js";

const holdsNoTable = (error: unknown): error is EerlabError =>
  error instanceof EerlabError &&
  ["notScores", "nothingInside", "noRows", "onlyHiddenSheets"].includes(error.problem.code);

class Opener {
  readonly #allowance = new Allowance();
  #entries = 0;
  #unpackedBytes = 0;

  constructor(
    private readonly file: string,
    private readonly choices: Choices,
  ) {}

  async membersOf(parts: Parts<Source>, layer: number): Promise<Member[]> {
    const [source] = parts;
    const encoding =
      (await this.choices.encodingOf(source.name)) ?? (await this.choices.encodingOf(this.file));
    const kind = await kindOf(source, encoding);
    if (parts.length > 1 && !isForeign(kind)) return [await this.#parquet(parts)];
    if (!isPacked(kind)) return [plainMember(source, kind, encoding)];
    if (layer >= LIMITS.layers) throw refusal(source.name, "nestedTooDeep", LIMITS.layers);
    switch (kind) {
      case "gzip":
        return this.membersOf([gunzipped(source)], layer + 1);
      case "json":
        return jsonMembers(source, encoding, this.#allowance);
      case "lists":
        return listsMembers(source, encoding, this.#allowance);
      case "mat":
        return matMembers(source, this.#allowance);
      case "octaveText":
        return octaveMembers(source.name, await wholeText(source, encoding, this.#allowance));
      case "parquet":
        return [await this.#parquet(parts)];
      case "zip":
        return this.#inZip(source.name, await entriesOf(await this.#allowance.sliceable(source)), layer);
    }
  }

  async #parquet(parts: Parts<Source>): Promise<Member> {
    const files: Sliceable[] = [];
    for (const part of parts) files.push(await this.#allowance.sliceable(part));
    return parquetMember(parts[0].name, files);
  }

  async #inZip(name: string, all: Entry[], layer: number): Promise<Member[]> {
    if (all.some(({ path }) => path === WORKBOOK_PATH))
      return workbookMembers(name, all, this.choices.sheets, this.#allowance);
    for (const [kind, mark] of Object.entries(FOREIGN_ZIPS))
      if (all.some(({ path }) => mark.test(path))) throw refusal(name, "notScores", kind);

    const entries = all.filter(({ path }) => !isLitter(path));
    this.#entries += entries.length;
    this.#unpackedBytes += entries.reduce((sum, { size }) => sum + size, 0);
    if (this.#entries > LIMITS.members) throw refusal(name, "tooManyMembers", LIMITS.members);
    if (this.#unpackedBytes > LIMITS.unpackedBytes) throw refusal(name, "tooLarge", LIMITS.unpackedBytes);
    const isNpz =
      entries.length > 0 &&
      entries.every(
        ({ path }) => /^[^/]*\.npy$/u.test(path) || (/\.npz$/iu.test(name) && path.endsWith(".npy")),
      );
    return isNpz ? npzMembers(name, entries) : this.#inFolder(name, entries, layer);
  }

  async #inFolder(name: string, entries: Entry[], layer: number): Promise<Member[]> {
    const members: Member[] = [];
    const refusals: EerlabError[] = [];
    const shards: Member[] = [];
    for (const parts of byTable(entries)) {
      if (parts.length > 1 && !isParquet(parts[0])) {
        // No part of a table may be passed over.
        for (const part of parts) shards.push(...(await this.membersOf([part], layer + 1)));
        continue;
      }
      try {
        members.push(...(await this.membersOf(parts, layer + 1)));
      } catch (error) {
        if (!holdsNoTable(error)) throw error;
        refusals.push(error);
        members.push(unreadMember(parts[0].name));
      }
    }
    const size = shards.length + members.length;
    if (size === refusals.length) throw refusals[0] ?? refusal(name, "nothingInside");
    if (size > LIMITS.members) throw refusal(name, "tooManyMembers", LIMITS.members);
    return [...shards, ...members.map((member) => ({ ...member, isOptional: size > 1 }))];
  }
}

export const openContainer: OpenContainer = ([first, ...rest], choices) =>
  new Opener(first.name, choices).membersOf([sourceOf(first), ...rest.map(sourceOf)], 0);
