// A student's takes as a short code, and the way back from a whole chat. `docs/teaching.md` gives the format.
// A code is letters and digits alone, of either case, so no chat finds Markdown, a link or a smiley in it.
import { clamp } from "../../../engine/base/clamp.js";
import { at } from "../../../engine/base/report.js";
import { type Take, TAKES_EACH, type Way, WAYS } from "../game/takes.js";

/** No word of English or pinyin holds these. Another format would take other letters. */
const STEM = "EERQ";
const MARKS = { tap: `${STEM}T`, type: `${STEM}K` };
const ALL_WAYS = Object.keys(MARKS) as Way[];

/** Crockford's base 32, which has no I, L, O or U. */
const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK_DIGITS = 4;
/** The remainder by a prime changes with any one digit, and with any swap of neighbours. */
const CHECK_PRIME = 999_983n;

/**
 * A gap of g ms is kept as the level 4√g, which is finer than a touch screen's clock for short gaps.
 * Levels in equal ratios would allow only some scores, and make a comb of the distributions.
 */
const LEVEL_BITS = 8;
const levelOf = (gap: number) => clamp(Math.round(4 * Math.sqrt(gap)), 1, 2 ** LEVEL_BITS - 1);
const gapAt = (level: number) => (level / 4) ** 2;

const gapsIn = (way: Way) => TAKES_EACH * WAYS[way].usual.length;
const takeDigits = (way: Way) => Math.ceil((gapsIn(way) * LEVEL_BITS) / 5);
const lengthAfterMark = (way: Way) => takeDigits(way) + CHECK_DIGITS;

function written(value: bigint, length: number): string {
  return value
    .toString(32)
    .padStart(length, "0")
    .replace(/./gu, (digit) => DIGITS.charAt(parseInt(digit, 32)));
}

function numberIn(digits: string): bigint {
  return Array.from(digits).reduce((value, digit) => 32n * value + BigInt(DIGITS.indexOf(digit)), 0n);
}

export function codeOf(way: Way, takes: Take[]): string {
  const value = takes.flat().reduce((all, gap) => (all << BigInt(LEVEL_BITS)) | BigInt(levelOf(gap)), 0n);
  const checked = MARKS[way] + written(value, takeDigits(way));
  return checked + written(numberIn(checked) % CHECK_PRIME, CHECK_DIGITS);
}

export const wayOf = (code: string): Way => (code.startsWith(MARKS.tap) ? "tap" : "type");

export function takesIn(code: string): Take[] {
  const way = wayOf(code);
  const value = numberIn(code.slice(MARKS[way].length, -CHECK_DIGITS));
  const gaps = Array.from({ length: gapsIn(way) }, (_, index) => {
    const level = BigInt.asUintN(LEVEL_BITS, value >> BigInt(LEVEL_BITS * (gapsIn(way) - 1 - index)));
    return gapAt(Number(level));
  });
  const each = WAYS[way].usual.length;
  return Array.from({ length: TAKES_EACH }, (_, take) => gaps.slice(take * each, (take + 1) * each));
}

const TAG_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";

/** Such as K47215. It is no part of the code, so a glance at the chat does not show whose it is. */
export function tagOf(code: string): string {
  const number = Number(numberIn(code) % BigInt(TAG_LETTERS.length * 100_000 - 1));
  return TAG_LETTERS.charAt(number / 100_000) + String(number % 100_000).padStart(5, "0");
}

/** The code, if these are all of its digits and they pass the check. Look-alikes count as the digit. */
function checkedCode(way: Way, digits: string): string | undefined {
  const code = MARKS[way] + digits.replaceAll("O", "0").replace(/[IL]/gu, "1");
  return codeOf(way, takesIn(code)) === code ? code : undefined;
}

const LETTER = "[A-Z0-9]";
/** Whatever may come to stand inside a code: a line's end with its hyphen and quote marks, or emphasis. */
const FILLER = "[^A-Z0-9]{0,40}";
const LINE_END = String.raw`(?:[-=]?[ \r]{0,2}\n[ \t>]{0,20})?`;

const spelt = (mark: string, gap: string, digits: number) =>
  `${Array.from(mark).join(gap)}(?:${gap}${LETTER}){${digits}}`;

/** A look ahead, because a code that was cut short runs on into the next one. */
const CANDIDATES = new RegExp(
  `(?=(${ALL_WAYS.map((way) => spelt(MARKS[way], FILLER, lengthAfterMark(way))).join("|")}))`,
  "gu",
);
/** More than a mention of the mark. */
const STARTS = new RegExp(
  [spelt(STEM, LINE_END, 20), ...ALL_WAYS.map((way) => spelt(MARKS[way], "", 3))].join("|"),
  "gu",
);

/** In text that has no whole code left. One whose mark is damaged is known by its checksum. */
function countDamaged(text: string): number {
  const pieces = text.split(STARTS);
  const markless = pieces
    .flatMap((piece) => piece.match(/[A-Z0-9]{32,}/gu) ?? [])
    .filter((word) => ALL_WAYS.some((way) => checkedCode(way, word.slice(-lengthAfterMark(way)))));
  return pieces.length - 1 + markless.length;
}

/** Every whole code in any text, repeats included, as `codeOf` writes it. */
export function codesIn(pasted: string): { codes: string[]; damaged: number } {
  const text = pasted
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    // A word processor makes a times sign of an x between digits.
    .replaceAll("×", "X")
    .toUpperCase();
  const codes: string[] = [];
  const rest: string[] = [];
  let end = 0;
  for (const match of text.matchAll(CANDIDATES)) {
    const letters = at(match, 1).replace(/[^A-Z0-9]/gu, "");
    const way = wayOf(letters);
    const code = match.index >= end && checkedCode(way, letters.slice(MARKS[way].length));
    if (!code) continue;
    codes.push(code);
    rest.push(text.slice(end, match.index));
    end = match.index + at(match, 1).length;
  }
  return { codes, damaged: countDamaged([...rest, text.slice(end)].join(" ")) };
}
