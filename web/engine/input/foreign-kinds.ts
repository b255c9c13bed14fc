// The kinds of file that people drop and we do not read. Each is refused by its name, with the way out.
/* eslint-disable no-control-regex */

/** By their first bytes. */
export const FOREIGN_BYTES = {
  hdf5: /^\x89HDF\r\n/u,
  mat73: /^MATLAB 7\.3 MAT-file/u,
  torch: /^\x80\x02\x8a\x0a/u,
  pickle: /^(\x80[\x02-\x05]|\([dl]p[01]\r?\n|c(numpy|copy_reg)[\w.]*\r?\n_reconstruct)/u,
  pickledArray: /^\x93NUMPY[^\n]{0,4}.{0,4}\{[^\n]*'\|O'/su,
  safetensors: /^.{4}\x00{4}\{\s*".*"data_offsets"/su,
  kaldi: /^[!-~]{0,256} ?\x00B([FDC][VM][ 23]|\x04)/u,
  octave: /^Octave-1-[LB]/u,
  arrow: /^(ARROW1\x00|FEA1|\xff{4}.{2}\x00\x00\x10\x00{3})/su,
  sqlite: /^SQLite format 3\x00/u,
  rData: /^RD[XA][23]\n/u,
  rds: /^X\n\x00\x00/u,
  statistics: /^(<stata_dta>|\$FL[23]@|\x00{12}\xc2\xea\x81\x60)/u,
  tar: /^.{257}ustar(\x00| {2}\x00)/su,
  sevenZip: /^7z\xbc\xaf/u,
  rar: /^Rar!\x1a/u,
  packed: /^(BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|\x04\x22\x4d\x18)/u,
  picture:
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\x00{4}|II\*\x00|MM\x00\*|....ftyp(hei|avif))/su,
  recording:
    /^(RIFF....(WAVE|AVI )|fLaC\x00|OggS\x00|ID3[\x02-\x04]|NIST_1A\n|\x00...ftyp|\x1a\x45\xdf\xa3)/su,
  pdf: /^%PDF-/u,
  rtf: /^\{\\rtf/u,
  xls: /^\xd0\xcf\x11\xe0/u,
  shortcut: /^(L\x00{3}\x01\x14\x02\x00|book\x00{4}mark|\x00\x05\x16\x07|\[InternetShortcut\])/u,
};

/** By how their text starts. */
export const FOREIGN_TEXT = {
  lfsPointer: /^version https:\/\/git-lfs\.github\.com\//u,
  failedDownload: /^\s*(40[0-4]: [A-Z][a-z]+( [A-Z][a-z]+)?|(Entry n|N)ot [Ff]ound|Forbidden)\s*$/u,
  html: /^\s*(<\?xml[^>]*>\s*)?(<!--[^>]*>\s*)*<(!doctype html|html|head|body|meta|table)[\s>]/iu,
  xml: /^\s*<(\?xml|svg) /u,
  notebook: /^\s*\{\s*("cells":\s*\[\s*\{[^[]*"cell_type"|"nbformat":)/u,
};

/** Zip files, by an entry that each has. */
export const FOREIGN_ZIPS = {
  torch: /(^|\/)data\.pkl$/u,
  sheet: /^(content\.xml|xl\/workbook\.bin|Index\/Document\.iwa)$/u,
  office: /^\[Content_Types\]\.xml$/u,
};

const CODE_LINE =
  /^[ \t]*(#!\/|#include\s*[<"]|import [\w.]+( as \w+|(, [\w.]+)*);?\r?$|from [\w.]+ import |import .* from ["']|(def|class) \w+[(:]|function\b.*[({]|(for|if|while)\b.*[:{]\r?$|return |[\w.,[\] ]{1,60}(=|<-) *[\w.]+\(.*\);?\r?$|(print|library|disp|fprintf|plot|plt\.\w+)\(|(python3? \S|export \w+=))/u;
/** Cells and no code, with a number among them. */
const ROW_LINE = /^(?=[^=():#%]*$).*\d/u;

/** A few lines of code may also stand above a table that was copied from a notebook. */
export function isCode(head: string): boolean {
  const lines = head.split("\n");
  const code = lines.filter((line) => CODE_LINE.test(line)).length;
  return code >= 2 && code > lines.filter((line) => ROW_LINE.test(line)).length;
}

export type ForeignKind =
  keyof typeof FOREIGN_BYTES | keyof typeof FOREIGN_TEXT | keyof typeof FOREIGN_ZIPS | "code" | "binary";
