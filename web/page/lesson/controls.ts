// The kinds of control that a step can have. A link holds each as text, and whatever it says, the value is a valid one.
import { parseTyped } from "../../engine/base/format.js";

export interface Control<Value> {
  usual: Value;
  /** `undefined` if the text is no value of this control. */
  read: (text: string) => Value | undefined;
  /** The values that a slider passes on its way. Other controls jump. */
  stops: readonly number[];
}

export type Controls = Record<string, Control<unknown>>;
export type ValuesOf<Of extends Controls> = { [Name in keyof Of]: Of[Name]["usual"] };

export function numbers(from: number, to: number, divisor = 1): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => (from + index) / divisor);
}

export function slider(usual: number, stops: readonly number[]): Control<number> {
  return { usual, stops, read: (text) => stops.find((stop) => stop === parseTyped(text)) };
}

/** One of `count` alternatives, by its place. */
export function choice(count: number, usual = 0): Control<number> {
  return { ...slider(usual, numbers(0, count - 1)), stops: [] };
}

export function anyNumber<Usual extends number | undefined>(usual: Usual): Control<number | Usual> {
  return {
    usual,
    stops: [],
    read: (text) => (Number.isNaN(parseTyped(text)) ? undefined : parseTyped(text)),
  };
}

/** For scores from 0 to 1. A usual value of `undefined` stands for the EER's threshold. */
export function threshold<Usual extends number | undefined>(usual: Usual): Control<number | Usual> {
  return { ...anyNumber(usual), stops: numbers(0, 100, 100) };
}

/** A QR code has room for no more. */
const MOST_CHARACTERS = 200;

export function anyText(usual: string): Control<string> {
  return { usual, stops: [], read: (text) => text.slice(0, MOST_CHARACTERS) };
}

export function valueIn<Value>(control: Control<Value>, text: string | undefined): Value {
  return (text === undefined ? undefined : control.read(text)) ?? control.usual;
}
