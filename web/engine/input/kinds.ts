// What a file is, by its first bytes. Its name is never trusted.
/* eslint-disable no-control-regex */
import { bytesAsText } from "../base/byte-text.js";
import { collected, type Source, unheard } from "./source.js";
import { decoderFor } from "./text.js";

const HEAD_BYTES = 4096;

const PACKED = {
  gzip: /^\x1f\x8b/u,
  zip: /^PK(\x03\x04|\x05\x06)/u,
  parquet: /^PAR1[\x00-\x1f]/u,
  mat: /^MATLAB 5\.0 MAT-file/u,
};

const FOREIGN = {
  hdf5: /^\x89HDF\r\n/u,
  mat73: /^MATLAB 7\.3 MAT-file/u,
  torch: /^\x80\x02\x8a\x0a/u,
  pickle: /^(\x80[\x02-\x05]|\([dl]p[01]\r?\n|c(numpy|copy_reg)[\w.]*\r?\n_reconstruct)/u,
  pickledArray: /^\x93NUMPY[^\n]{0,4}.{0,4}\{[^\n]*'\|O'/su,
  arrow: /^(ARROW1|FEA1)\x00/u,
  sqlite: /^SQLite format 3\x00/u,
  rData: /^(RD[XA][23]\n|X\n\x00\x00)/u,
  archive: /^(BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|.{257}ustar(\x00| {2}\x00))/su,
  picture: /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP)/su,
  pdf: /^%PDF-/u,
  xls: /^\xd0\xcf\x11\xe0/u,
};

const JSON_START = /^\s*(\[\s*)*(\{\s*(["'}]|\d+\s*:)|\[\s*\]\s*$)/u;

const ITEM = String.raw`(?:[\w.]+\()?\[*(?:[-+]?(?:\.?\d[\d.e+-]*|nan|inf(?:inity)?)|true|false|null|none|"[^"\n]*"|'[^'\n]*')[\])]*`;
/** A line that opens a list of two or more items, after a name or a prompt if any. */
const LIST_LINE = new RegExp(
  String.raw`^(?:[^\n,#]{0,80}[=:]|[\p{L}_ ]{0,80})[ \t]*(?:[\w.]+\()?\[[\s[(]*${ITEM}[,\s]+[[(\s]*(?:${ITEM}|\.\.\.)`,
  "imu",
);

/** Lists as a notebook prints them are a guess, which parsing them settles. */
export type PackedKind = keyof typeof PACKED | "json" | "lists";
export type ForeignKind = keyof typeof FOREIGN | "binary" | "office";
export type Kind = PackedKind | ForeignKind | "npy" | "text";

export function isPacked(kind: Kind): kind is PackedKind {
  return kind in PACKED || kind === "json" || kind === "lists";
}

/** Text in any encoding has hardly any control characters, and no zeros but the halves of UTF-16. */
function isBinary(head: string): boolean {
  if (/^(\xff\xfe|\xfe\xff|.{0,64}([\t\n\r -~]\x00){4})/su.test(head)) return false;
  const controls = head.match(/[\x01-\x08\x0e-\x19\x1c-\x1f]/gu)?.length ?? 0;
  return head.includes("\0") || controls > 1 + head.length / 50;
}

export async function kindOf(source: Source, encoding: string | undefined): Promise<Kind> {
  const bytes = await collected(source.read(unheard), HEAD_BYTES);
  const head = bytesAsText(bytes);
  const signed = Object.entries({ ...PACKED, ...FOREIGN, npy: /^\x93NUMPY/u }).find(([, signature]) =>
    signature.test(head),
  );
  if (signed) return signed[0] as Kind;
  const decoder = decoderFor(encoding, false);
  if (!decoder.encoding.startsWith("utf-16") && isBinary(head)) return "binary";
  const text = decoder.decode(bytes);
  if (JSON_START.test(text)) return "json";
  return LIST_LINE.test(text) ? "lists" : "text";
}
