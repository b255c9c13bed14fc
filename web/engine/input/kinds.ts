// What a file is, by its first bytes. Its name is never trusted.
/* eslint-disable no-control-regex */
import { bytesAsText } from "../base/byte-text.js";
import { FOREIGN_BYTES, FOREIGN_TEXT, type ForeignKind, isCode } from "./foreign-kinds.js";
import { headOf, type Source } from "./source.js";
import { decoderFor } from "./text.js";

export const HEAD_BYTES = 4096;

const PACKED = {
  gzip: /^\x1f\x8b/u,
  zip: /^PK(\x03\x04|\x05\x06)/u,
  parquet: /^PAR1[\x00-\x1f]/u,
  mat: /^MATLAB 5\.0 MAT-file/u,
};

const COMMENTS = String.raw`(?:\s|(?://|#|\x60{3})[^\n]*\n|/\*(?:[^*]|\*(?!/))*\*/)*`;
/** An object, alone or in lists, or an empty list. Comments may come between. */
const JSON_START = new RegExp(
  String.raw`^${COMMENTS}(?:\[${COMMENTS})*(?:\{${COMMENTS}(?:["'}]|\w+\s*:|$)|\[\s*\]\s*$)`,
  "u",
);
/** A list that starts as no table does: with a bracket alone on its line, a comment or a Markdown fence. */
const LIST_START = new RegExp(
  String.raw`^${COMMENTS}\[[[ \t\r]*(?:\n|/[/*])|^\s*(?=/[/*]|\x60{3})${COMMENTS}\[|^\s*\[[^\n\]]*,[ \t]*/[/*]`,
  "u",
);
const OCTAVE_START = /^([#%] Created by Octave.*\s+)?[#%] name: \w+\s+[#%] type: /u;

const ITEM = String.raw`(?:[\w.]+\()?\[*(?:[-+]?(?:\.?\d[\d.e+-]*|nan|inf(?:inity)?)|true|false|null|none|"[^"\n]*"|'[^'\n]*')[\])]*`;
/** A line that opens a list of two or more items, after a name or a prompt if any. */
const LIST_LINE = new RegExp(
  String.raw`^(?:[^\n,#]{0,80}[=:]|[\p{L}_ ]{0,80})[ \t]*(?:[\w.]+\()?\[[\s[(]*${ITEM}[,\s]+[[(\s]*(?:${ITEM}|\.\.\.)`,
  "imu",
);

/** Lists as a notebook prints them are a guess, which parsing them settles. */
export type PackedKind = keyof typeof PACKED | "json" | "lists" | "octaveText";
export type Kind = PackedKind | ForeignKind | "npy" | "text";

export function isPacked(kind: Kind): kind is PackedKind {
  return kind in PACKED || kind === "json" || kind === "lists" || kind === "octaveText";
}

export const isForeign = (kind: Kind) => !isPacked(kind) && kind !== "text" && kind !== "npy";

/** Text in any encoding has hardly any control characters, and no zeros but the halves of UTF-16. */
function isBinary(head: string): boolean {
  if (/^(\xff\xfe|\xfe\xff|.{0,64}([\t\n\r -~]\x00){4})/su.test(head)) return false;
  const controls = head.match(/[\x01-\x08\x0e-\x19\x1c-\x1f]/gu)?.length ?? 0;
  return head.includes("\0") || controls > 1 + head.length / 50;
}

function firstMatch<Name extends Kind>(signatures: Record<Name, RegExp>, head: string): Name | undefined {
  return (Object.keys(signatures) as Name[]).find((name) => signatures[name].test(head));
}

export async function kindOf(source: Source, encoding: string | undefined): Promise<Kind> {
  const bytes = await headOf(source, HEAD_BYTES);
  const head = bytesAsText(bytes);
  const signed = firstMatch({ ...PACKED, ...FOREIGN_BYTES, npy: /^\x93NUMPY/u }, head);
  if (signed) return signed;
  const decoder = decoderFor(encoding, false);
  if (!decoder.encoding.startsWith("utf-16") && isBinary(head)) return "binary";
  const text = decoder.decode(bytes);
  const known = firstMatch({ ...FOREIGN_TEXT, octaveText: OCTAVE_START, json: JSON_START }, text);
  if (known) return known;
  if (LIST_START.test(text)) return "json";
  if (LIST_LINE.test(text)) return "lists";
  return isCode(text) ? "code" : "text";
}
