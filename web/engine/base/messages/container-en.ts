import { many, mebibytes } from "./amounts.js";
import { CONVERSIONS } from "./conversions.js";

const PICKLED = "which is never loaded, because it can run code. If you trust it, convert it in Python:";
const UNPACK = "Unpack it first: only .zip and .gz are read.";
const RUN = "Run it, and save each trial’s score and label as CSV.";
const USE = "Use text such as CSV, or .xlsx, JSON, .npy, .npz, Parquet or .mat.";

const KINDS: Partial<Record<string, string>> = {
  hdf5: "an HDF5 file, which is not read. Convert it in Python:",
  mat73: "a version 7.3 MAT file, which is HDF5 and is not read. Convert it in MATLAB:",
  pickle: `a Python pickle, ${PICKLED}`,
  pickledArray: `an array of Python objects, stored as a pickle, ${PICKLED}`,
  pickledEntry: `an array of Python objects, stored as a pickle, ${PICKLED}`,
  torch: `a PyTorch (.pt) file, a kind of pickle, ${PICKLED}`,
  arrow: "an Arrow or Feather file, which is not read. Convert it in Python:",
  safetensors:
    "a safetensors file, which is not read. If it holds scores or embeddings, convert it in Python:",
  kaldi: "a binary Kaldi archive, which is not read. Convert it to text with Kaldi:",
  octave: "an Octave file that is binary, or holds more than plain matrices. Convert it in Octave:",
  rData: "an R data file, which is not read. Convert it in R:",
  rds: "an R .rds file, which is not read. Convert it in R:",
  statistics: "a Stata, SPSS or SAS data file, which is not read. Export the table as CSV.",
  sqlite: "an SQLite database, which is not read. Export the table as CSV.",
  tar: `a tar archive (.tar or .tar.gz). ${UNPACK}`,
  sevenZip: `a 7z archive. ${UNPACK}`,
  rar: `a RAR archive. ${UNPACK}`,
  packed: `packed with bzip2, xz, zstd or LZ4. ${UNPACK}`,
  sheet: "an OpenDocument (.ods), Numbers or .xlsb file, which is not read. Save the table as .xlsx or CSV.",
  office:
    "a document or a presentation, not a workbook. Copy its table into a spreadsheet, and save that as .xlsx or CSV.",
  xls: "an old Excel (.xls) or Word file, or one with a password. Save the table as .xlsx or CSV, with no password.",
  rtf: "a rich text (RTF) document. Save it as plain text; in TextEdit, choose Format, then Make Plain Text.",
  html: "a web page (HTML), not a score file. To get the file itself, use the page’s Raw or Download button. If the page shows the table, copy it into a spreadsheet and save that as CSV.",
  xml: "an XML file, which is not read. Save the table as .xlsx or CSV.",
  lfsPointer:
    "a Git LFS pointer, which only stands for the real file. Download that with the site’s Download button, or run:",
  failedDownload:
    "a server’s error message, saved in place of the file. Check the address, and download it again.",
  shortcut: "a shortcut, or a system’s note about another file. Choose the file itself.",
  code: `source code, not a score file. ${RUN}`,
  notebook: `a Jupyter notebook, not a score file. ${RUN}`,
  picture: `a picture, not a score file. ${USE}`,
  recording:
    "a sound or video file. eerlab does not compare samples: give it the scores or embeddings that your system made from them.",
  pdf: `a PDF, not a score file. ${USE}`,
  json: "JSON from another program, not a saved result.",
};

export const containerEn = {
  npyDamaged: (): string => "this .npy file is cut short or damaged. Save it again with numpy.save.",
  npyUnsupported: (type: string) =>
    `this array (${type}) is not a vector, matrix or table of numbers or strings. Save it as floats.`,
  notFound: (): string => "there is no such file.",
  unreadable: (): string =>
    "the file cannot be read. It may be a folder, or have moved or changed; choose it again.",
  fileChanged: (): string => "the file changed while it was being read. Try again once it is finished.",
  wrongEncoding: (encoding: string) =>
    `this is not valid ${encoding} text. Choose its encoding: Chinese Excel saves GBK, and PowerShell UTF-16.`,
  notScores: (kind: string) =>
    `this is ${KINDS[kind] ?? `a binary file of a kind that is not read. ${USE}`} ${CONVERSIONS[kind] ?? ""}`.trimEnd(),
  nothingInside: (): string =>
    "there is no table or list of scores in this file. Save each trial’s score, and not only the figures made from them.",
  badGzip: (): string => "this gzip file is cut short or damaged. Download it again.",
  badZip: (): string => "this zip, .npz or .xlsx file is cut short or damaged. Download or save it again.",
  zipUnsupported: (): string =>
    "this zip file has a password, or is packed by a method other than Deflate. Unpack it first.",
  badWorkbook: (): string =>
    "a part of this workbook is missing or damaged. Save it again, or save the sheet as CSV.",
  noSuchSheet: (name: string, sheets: string) => `there is no sheet “${name}”. The sheets are: ${sheets}.`,
  onlyHiddenSheets: (sheets: string) =>
    `the visible sheets are empty. To read a hidden sheet (${sheets}), unhide it, or name it with --sheet.`,
  badMat: (): string => "this MAT file is cut short or damaged. Save it again.",
  matUnsupported: (name: string) =>
    `${name ? `“${name}”` : "a field or cell"} is a table, string, object, or a sparse, complex or 3-D array, which is not read. Save plain arrays (table2array, cellstr, full), or use writetable.`,
  badParquet: (detail: string) =>
    `the Parquet reader stopped (${detail}). If the file is not cut short, save it again with pandas or polars.`,
  parquetChecksum: (): string =>
    "this Parquet file is damaged: a page does not match its checksum. Download or save it again.",
  partsDiffer: (first: string, column: string) =>
    `by its name, this is a part of the same table as ${first}, but only one of them has the column “${column}”. If they are different tables, rename one.`,
  parquetCodec: (codec: string) =>
    `this Parquet file is packed with ${codec}. Save it with Snappy, zstd or gzip.`,
  badJson: (text: string) =>
    `“${text}” cannot stand here in JSON or a list. Correct it, or save the file again.`,
  listUnclosed: (): string =>
    "a bracket or quotation mark never closes, so the file is cut short. Copy or save all of it.",
  listShortened: (): string =>
    "this list was cut short with “...” when it was printed, so scores are missing. Print values.tolist(), or use numpy.save.",
  nestedTooDeep: (limit: string) => `this is nested more than ${limit} deep, which is the limit.`,
  tooLarge: (limit: string) =>
    `unpacked, this is larger than the limit of ${mebibytes(limit)} for its kind. Use CSV or Parquet, which stream.`,
  gzipTooLarge: (limit: string) =>
    `at the rate that it expands, this is larger than the limit of ${mebibytes(limit)}. Unpack it first.`,
  jsonTooLarge: (limit: string) =>
    `this is larger than the limit of ${mebibytes(limit)} for JSON and printed lists. Use JSON Lines, CSV or Parquet, which stream.`,
  tooManyValues: (limit: string) =>
    `there are more than ${many(limit)} values, the limit for JSON and printed lists. Use JSON Lines, CSV or Parquet, which stream.`,
  rowGroupTooLarge: (limit: string) =>
    `a row group is larger than the limit of ${mebibytes(limit)}. Save it with a smaller row_group_size.`,
  tooManyCells: (limit: string) =>
    `with its gaps, this table has more than ${many(limit)} cells, which is the limit. Put one trial on each row.`,
  tooManyMembers: (limit: string) =>
    `this holds more than ${many(limit)} tables, arrays or files, which is the limit. Save the scores as one table.`,
};
