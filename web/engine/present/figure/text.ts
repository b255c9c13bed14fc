// How wide text is, with no canvas to ask.
import type { Font } from "./style.js";

// Hundredths of an em, from the space to the tilde, in Arial and Times New Roman and the fonts that stand in for them.
// prettier-ignore
const SANS = [
  28, 28, 35, 56, 56, 89, 67, 19, 33, 33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
  56, 56, 28, 28, 58, 58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78,
  67, 78, 72, 67, 61, 72, 67, 94, 67, 67, 61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28, 56,
  56, 22, 22, 50, 22, 83, 56, 56, 56, 56, 33, 50, 28, 56, 50, 72, 50, 50, 50, 33, 26, 33, 58,
];
// prettier-ignore
const TIMES = [
  25, 33, 41, 50, 50, 83, 78, 18, 33, 33, 50, 56, 25, 33, 25, 28, 50, 50, 50, 50, 50, 50, 50, 50,
  50, 50, 28, 28, 56, 56, 56, 44, 92, 72, 67, 67, 72, 61, 56, 72, 72, 33, 39, 72, 61, 89, 72, 72,
  56, 72, 67, 56, 61, 72, 72, 94, 72, 72, 61, 33, 28, 33, 47, 50, 33, 44, 50, 44, 50, 44, 33, 50,
  50, 28, 28, 50, 28, 78, 50, 50, 50, 50, 33, 39, 28, 50, 50, 72, 50, 50, 44, 48, 20, 48, 54,
];
// Each system has a Song of its own, so this errs on the wide side.
const WIDTHS: Record<Font, number[]> = {
  sans: SANS,
  times: TIMES,
  song: SANS.map((width) => Math.max(36, 1.05 * width)),
};
const FIRST_FULL_WIDTH = 0x2e80;

export type Measure = (text: string) => number;

export function measurer(font: Font, size: number): Measure {
  return (text) => {
    let width = 0;
    for (const character of text) {
      const code = character.codePointAt(0) ?? 0;
      width += WIDTHS[font][code - 32] ?? (code >= FIRST_FULL_WIDTH ? 100 : 64);
    }
    return (width * size) / 100;
  };
}

/** Lines no wider than `width`, broken after a space or a mark where there is one. */
export function wrap(text: string, width: number, measure: Measure): string[] {
  const words = text.split(/(?<=[ _/，-])|(?=（)/u);
  const lines = [""];
  for (const piece of words.flatMap((word) => (measure(word) > width ? Array.from(word) : word))) {
    const line = lines.pop() ?? "";
    lines.push(...(line && measure((line + piece).trimEnd()) > width ? [line, piece] : [line + piece]));
  }
  return lines.map((line) => line.trim());
}

/** Control characters, lone surrogates and noncharacters have no picture, and XML cannot hold them. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, " ");
}
