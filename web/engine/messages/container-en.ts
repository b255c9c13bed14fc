import { mebibytes } from "./amounts.js";

const KINDS: Record<string, string> = {
  picture: "a picture",
  pdf: "a PDF",
  xls: "an old Excel (.xls) or password-protected file",
  gzip: "compressed twice",
  zip: "an archive inside a gzip file",
  json: "JSON from another program",
};

export const containerEn = {
  npyDamaged: (): string => "this .npy file is cut short or damaged. Save it again with numpy.save.",
  npyUnsupported: (type: string) =>
    `this array (${type}) is not a vector or matrix of numbers. Save it as floats.`,
  notFound: (): string => "there is no such file.",
  unreadable: (): string =>
    "the file cannot be read. It may be a folder, or have moved or changed; choose it again.",
  wrongEncoding: (encoding: string) =>
    `this is not valid ${encoding} text. Choose its encoding: Chinese Excel saves GBK, and PowerShell UTF-16.`,
  notScores: (kind: string) =>
    `this is ${KINDS[kind] ?? kind}, not a score file. Use text such as CSV, or .xlsx, .npy or .gz.`,
  badGzip: (): string =>
    "this gzip file is cut short, damaged, or several files joined. Download it again, or unpack it first.",
  badWorkbook: (): string =>
    "this is a zip archive, or a damaged .xlsx workbook. Unpack it, or save the sheet as CSV.",
  askSheet: (): string => "the workbook has several sheets. Which holds the scores?",
  tooLarge: (limit: string) => `unpacked, this is larger than the limit of ${mebibytes(limit)}.`,
};
