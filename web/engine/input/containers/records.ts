// Records as a table. Nested objects get dotted headings, and lists of one length get numbered ones.
import { refusal } from "../source.js";
import { cellOf, lineOf, NOT_A_CELL } from "./cells.js";
import { LIMITS } from "./limits.js";
import { Fields, isList, isScalar, unwrapped, type Value } from "./value.js";

const MOST_KEYS = 100_000;

/** All that has been seen under one key. */
class Slot {
  readonly children = new Map<string, Slot>();
  /** Of its lists, as long as they have one length and hold only scalars. */
  length: number | undefined;
  hasOther = false;
  hasScalar = false;
  /** Where its cells start in a row, and how many there are. */
  column = 0;
  width = 0;
}

/** Every record is noted first, since a key may first appear in the last one. */
export class RecordTable {
  readonly #root = new Slot();
  #keys = 0;
  #rows = 0;
  #width = 0;

  constructor(private readonly file: string) {}

  note(record: Value): void {
    this.#rows++;
    if (record instanceof Fields) this.#note(this.#root, record);
  }

  #note(slot: Slot, wrapped: Value): void {
    const value = unwrapped(wrapped);
    if (value instanceof Fields) {
      value.keys.forEach((key, index) => {
        let child = slot.children.get(key);
        if (!child) {
          if (++this.#keys > MOST_KEYS) throw refusal(this.file, "tooManyColumns", MOST_KEYS);
          slot.children.set(key, (child = new Slot()));
        }
        this.#note(child, value.values[index] ?? null);
      });
    } else if (isScalar(value)) {
      slot.hasScalar ||= value !== null;
    } else if (isList(value) && (value instanceof Float64Array || value.every(isScalar))) {
      slot.hasOther ||= (slot.length ??= value.length) !== value.length;
    } else {
      slot.hasOther = true;
    }
  }

  /** Ends the noting. */
  headings(): string[] {
    const headings: string[] = [];
    const place = (slot: Slot, name: string) => {
      if (slot.hasOther || slot.hasScalar || slot.length === 0) slot.length = undefined;
      const isOnlyFields = slot.children.size > 0 && !slot.hasOther && !slot.hasScalar;
      slot.column = headings.length;
      slot.width = slot.length ?? (isOnlyFields ? 0 : 1);
      for (let index = 0; index < slot.width; index++) headings.push(slot.length ? `${name}${index}` : name);
      for (const [key, child] of slot.children) place(child, `${name}.${key}`);
    };
    for (const [key, slot] of this.#root.children) place(slot, key);
    this.#width = headings.length;
    if (this.#width === 0) throw refusal(this.file, "nothingInside");
    if (this.#rows * this.#width > LIMITS.cells) throw refusal(this.file, "tooManyCells", LIMITS.cells);
    return headings;
  }

  lineOf(record: Value): string {
    const cells = new Array<string>(this.#width).fill("");
    if (record instanceof Fields) this.#fill(cells, this.#root, record);
    return lineOf(cells);
  }

  #fill(cells: string[], slot: Slot | undefined, wrapped: Value): void {
    if (!slot) throw refusal(this.file, "fileChanged");
    const value = unwrapped(wrapped);
    if (value instanceof Fields) {
      value.keys.forEach((key, index) =>
        this.#fill(cells, slot.children.get(key), value.values[index] ?? null),
      );
    } else if (slot.length && isList(value)) {
      for (let index = 0; index < slot.length; index++) cells[slot.column + index] = cellOf(value[index]);
    } else if (slot.width > 0) {
      cells[slot.column] = isScalar(value) ? cellOf(value) : NOT_A_CELL;
    }
  }
}
