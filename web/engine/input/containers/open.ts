// The way into this folder, which loads only when a file needs it.
import { EerlabError } from "../../base/problem.js";
import { isPacked, kindOf } from "../kinds.js";
import { type Choices, type Member, type OpenContainer, plainMember } from "../members.js";
import { refusal, type Source, sourceOf } from "../source.js";
import { gunzipped } from "./inflate.js";
import { jsonMembers, listsMembers } from "./json.js";
import { Allowance, LIMITS } from "./limits.js";
import { matMembers } from "./mat.js";
import { npzMembers } from "./npz.js";
import { parquetMember } from "./parquet.js";
import { unreadMember } from "./parts.js";
import { WORKBOOK_PATH, workbookMembers } from "./workbook.js";
import { entriesOf, type Entry } from "./zip.js";

/** What a zipped folder holds beside its data: a system's litter, code, documents and media. */
const NOT_DATA =
  /(^|\/)(__MACOSX\/|\.[^./]|(readme|licen[cs]e)[^/]*$|Thumbs\.db$)|\.(py|pyc|ipynb|m|r|sh|md|html?|xml|ya?ml|toml|ini|cfg|tex|pdf|docx?|pptx?|png|jpe?g|gif|bmp|tiff?|svg|eps|fig|wav|flac|mp[34])$/iu;

/** Other programs' files that are zips, by an entry that each has. */
const ZIPPED = { torch: /(^|\/)data\.pkl$/u, office: /^(\[Content_Types\]\.xml|META-INF\/manifest\.xml)$/u };

const holdsNoTable = (error: unknown): error is EerlabError =>
  error instanceof EerlabError && ["notScores", "nothingInside", "noRows"].includes(error.problem.code);

class Opener {
  readonly #allowance = new Allowance();
  #entries = 0;
  #unpackedBytes = 0;

  constructor(
    private readonly file: string,
    private readonly choices: Choices,
  ) {}

  async membersOf(source: Source, layer: number): Promise<Member[]> {
    const encoding =
      (await this.choices.encodingOf(source.name)) ?? (await this.choices.encodingOf(this.file));
    const kind = await kindOf(source, encoding);
    if (!isPacked(kind)) return [plainMember(source, kind, encoding)];
    if (layer >= LIMITS.layers) throw refusal(source.name, "nestedTooDeep", LIMITS.layers);
    switch (kind) {
      case "gzip":
        return this.membersOf(gunzipped(source), layer + 1);
      case "json":
        return jsonMembers(source, encoding, this.#allowance);
      case "lists":
        return listsMembers(source, encoding, this.#allowance);
      case "mat":
        return matMembers(source, this.#allowance);
      case "parquet":
        return [await parquetMember(await this.#allowance.sliceable(source))];
      case "zip":
        return this.#inZip(source.name, await entriesOf(await this.#allowance.sliceable(source)), layer);
    }
  }

  async #inZip(name: string, all: Entry[], layer: number): Promise<Member[]> {
    if (all.some(({ path }) => path === WORKBOOK_PATH))
      return workbookMembers(name, all, this.choices.sheets, this.#allowance);
    for (const [kind, mark] of Object.entries(ZIPPED))
      if (all.some(({ path }) => mark.test(path))) throw refusal(name, "notScores", kind);

    const entries = all.filter(({ path }) => !NOT_DATA.test(path));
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
    for (const entry of entries) {
      try {
        members.push(...(await this.membersOf(entry, layer + 1)));
      } catch (error) {
        if (!holdsNoTable(error)) throw error;
        refusals.push(error);
        members.push(unreadMember(entry.name));
      }
    }
    if (members.length === refusals.length) throw refusals[0] ?? refusal(name, "nothingInside");
    if (members.length > LIMITS.members) throw refusal(name, "tooManyMembers", LIMITS.members);
    return members.map((member) => ({ ...member, isOptional: members.length > 1 }));
  }
}

export const openContainer: OpenContainer = (input, choices) =>
  new Opener(input.name, choices).membersOf(sourceOf(input), 0);
