// MATLAB's version 5 format, which `save` writes unless told -v7.3, and so does `scipy.io.savemat`.
import type { Member } from "../members.js";
import { collected, refusal, type Source } from "../source.js";
import { inflated } from "./inflate.js";
import { type Allowance, LIMITS } from "./limits.js";
import { membersFrom } from "./parts.js";
import { partsIn } from "./shapes.js";
import { Fields, numericValue, rowsOf, type Scalar, Unread, type Value, wholeOrNumber } from "./value.js";

const HEADER_BYTES = 128;
const TYPES = { int64: 12, uint64: 13, matrix: 14, compressed: 15, utf8: 16 };
const CLASSES = { cell: 1, struct: 2, char: 4, firstNumeric: 6, single: 7, lastNumeric: 15, opaque: 17 };
const COMPLEX = 0x800;
/** About what a cell or a field takes in memory. */
const VALUE_BYTES = 40;

type Getter = (view: DataView, at: number, littleEndian: boolean) => number;

/** An array of any class is stored in the smallest of these types that holds its values. */
const NUMBERS: Partial<Record<number, [bytes: number, get: Getter]>> = {
  1: [1, (view, at) => view.getInt8(at)],
  2: [1, (view, at) => view.getUint8(at)],
  3: [2, (view, at, little) => view.getInt16(at, little)],
  4: [2, (view, at, little) => view.getUint16(at, little)],
  5: [4, (view, at, little) => view.getInt32(at, little)],
  6: [4, (view, at, little) => view.getUint32(at, little)],
  7: [4, (view, at, little) => view.getFloat32(at, little)],
  9: [8, (view, at, little) => view.getFloat64(at, little)],
  12: [8, (view, at, little) => Number(view.getBigInt64(at, little))],
  13: [8, (view, at, little) => Number(view.getBigUint64(at, little))],
  17: [2, (view, at, little) => view.getUint16(at, little)],
  18: [4, (view, at, little) => view.getUint32(at, little)],
};

interface Element {
  type: number;
  bytes: Uint8Array;
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const nameIn = (bytes: Uint8Array) => new TextDecoder().decode(bytes).replace(/\0.*/su, "");

class MatReader {
  hasFloat32 = false;

  constructor(
    private readonly file: string,
    private readonly littleEndian: boolean,
    private readonly allowance: Allowance,
  ) {}

  readonly #damaged = () => refusal(this.file, "badMat");

  #spend(bytes: number): void {
    this.allowance.spend(this.file, bytes, LIMITS.heldBytes);
  }

  *#elements(bytes: Uint8Array): Generator<Element, undefined> {
    const view = viewOf(bytes);
    for (let at = 0; at < bytes.length;) {
      if (at + 8 > bytes.length) throw this.#damaged();
      const tag = view.getUint32(at, this.littleEndian);
      const isSmall = tag > 0xffff;
      const length = isSmall ? tag >>> 16 : view.getUint32(at + 4, this.littleEndian);
      const start = at + (isSmall ? 4 : 8);
      if (start + length > bytes.length) throw this.#damaged();
      yield { type: tag & 0xffff, bytes: bytes.subarray(start, start + length) };
      at += tag === TYPES.compressed ? 8 + length : 8 * Math.ceil((start - at + length) / 8);
    }
  }

  #numbers({ type, bytes }: Element): Float64Array {
    const [size, get] = NUMBERS[type] ?? [];
    if (!size || !get || bytes.length % size !== 0) throw this.#damaged();
    this.#spend((8 * bytes.length) / size - bytes.length);
    const numbers = new Float64Array(bytes.length / size);
    const view = viewOf(bytes);
    for (let index = 0; index < numbers.length; index++)
      numbers[index] = get(view, index * size, this.littleEndian);
    return numbers;
  }

  #exactNumbers(element: Element): Float64Array | Scalar[] {
    const numbers = this.#numbers(element);
    const isLong = element.type === TYPES.int64 || element.type === TYPES.uint64;
    if (!isLong || numbers.every(Number.isSafeInteger)) return numbers;
    this.#spend(VALUE_BYTES * numbers.length);
    const view = viewOf(element.bytes);
    const get = element.type === TYPES.int64 ? "getBigInt64" : "getBigUint64";
    return Array.from(numbers, (_, index) => wholeOrNumber(view[get](8 * index, this.littleEndian)));
  }

  /** One string, or one for each row. */
  #text(element: Element, rows: number): Value {
    this.#spend(8 * element.bytes.length);
    const letters =
      element.type === TYPES.utf8
        ? Array.from(new TextDecoder().decode(element.bytes))
        : Array.from(this.#numbers(element), (code) => String.fromCharCode(code));
    if (rows <= 1 || letters.length === 0) return letters.join("");
    if (letters.length % rows !== 0) throw this.#damaged();
    return rowsOf(letters, rows).map((row) => row.join("").trimEnd());
  }

  #array({ type, bytes }: Element, depth: number): [name: string, value: Value] {
    if (type !== TYPES.matrix) throw this.#damaged();
    if (depth > LIMITS.nesting) throw refusal(this.file, "nestedTooDeep", LIMITS.nesting);
    this.#spend(VALUE_BYTES);
    if (bytes.length === 0) return ["", null];
    const elements = this.#elements(bytes);
    const next = () => {
      const { value } = elements.next();
      if (!value) throw this.#damaged();
      return value;
    };
    const [flags = 0] = this.#numbers(next());
    const kind = flags & 0xff;
    const shape = kind === CLASSES.opaque ? [] : Array.from(this.#numbers(next()));
    if (!shape.every((side) => Number.isInteger(side) && side >= 0)) throw this.#damaged();
    const name = nameIn(next().bytes);
    const count = shape.reduce((product, side) => product * side, 1);
    const sides = shape.filter((side) => side !== 1);
    const [rows = 1] = sides;

    const isNumeric = kind >= CLASSES.firstNumeric && kind <= CLASSES.lastNumeric;
    const isKnown = isNumeric || [CLASSES.cell, CLASSES.struct, CLASSES.char].includes(kind);
    if (count === 0) return [name, null];
    if (!isKnown || flags & COMPLEX || sides.length > 2)
      return [name, new Unread(refusal(this.file, "matUnsupported", name))];
    if (kind === CLASSES.char) return [name, this.#text(next(), sides.length === 2 ? rows : (shape[0] ?? 1))];
    if (isNumeric) {
      this.hasFloat32 ||= kind === CLASSES.single;
      const numbers = this.#exactNumbers(next());
      if (numbers.length !== count) throw this.#damaged();
      return [name, numericValue(numbers, rows)];
    }

    const nextValue = () => this.#array(next(), depth + 1)[1];
    const keys = kind === CLASSES.struct ? this.#fieldNames(next(), next()) : undefined;
    if (keys?.length === 0) return [name, null];
    if (8 * count > bytes.length) throw this.#damaged();
    const items = Array.from({ length: count }, () =>
      keys ? new Fields(keys, keys.map(nextValue)) : nextValue(),
    );
    return [
      name,
      count === 1 ? (items[0] ?? null) : sides.length === 2 && !keys ? rowsOf(items, rows) : items,
    ];
  }

  #fieldNames(width: Element, { bytes }: Element): string[] {
    const [size = 0] = this.#numbers(width);
    if (bytes.length === 0) return [];
    if (!(size >= 1)) throw this.#damaged();
    return Array.from({ length: bytes.length / size }, (_, index) =>
      nameIn(bytes.subarray(index * size, (index + 1) * size)),
    );
  }

  async #unpacked(packed: Uint8Array): Promise<Element[]> {
    // Its first element states its length, so one that is too large is never unpacked.
    const tag = await collected(inflated([packed], this.#damaged), 8);
    if (tag.length < 8) throw this.#damaged();
    const length = 8 + viewOf(tag).getUint32(4, this.littleEndian);
    this.#spend(Math.max(0, length - packed.length));
    return [...this.#elements(await collected(inflated([packed], this.#damaged), length + 8))];
  }

  async variables(bytes: Uint8Array): Promise<Fields> {
    const variables: [string, Value][] = [];
    for (const element of this.#elements(bytes)) {
      for (const array of element.type === TYPES.compressed ? await this.#unpacked(element.bytes) : [element])
        variables.push(this.#array(array, 0));
    }
    // MATLAB keeps the insides of its objects in a variable with no name.
    return Fields.of(variables.filter(([name]) => name !== ""));
  }
}

export async function matMembers(source: Source, allowance: Allowance): Promise<Member[]> {
  const bytes = await allowance.hold(source);
  const order = String.fromCharCode(...bytes.subarray(HEADER_BYTES - 2, HEADER_BYTES));
  if (order !== "IM" && order !== "MI") throw refusal(source.name, "badMat");
  const reader = new MatReader(source.name, order === "IM", allowance);
  const members = membersFrom(
    source.name,
    partsIn(source.name, await reader.variables(bytes.subarray(HEADER_BYTES))),
  );
  return reader.hasFloat32
    ? members.map((member) => ({ ...member, remarks: { hasFloat32: true } }))
    : members;
}
