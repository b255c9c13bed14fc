// One reading of some of a folder's files, and what it shows each file to be.
import { EerlabError } from "../base/problem.js";
import type { FilePreview, Report } from "../base/report.js";
import { HeldFile } from "../input/held-file.js";
import type { Input } from "../input/input.js";
import { kindOf } from "../input/kinds.js";
import type { ReadOptions } from "../input/options.js";
import { headOf, sourceOf } from "../input/source.js";
import type { Parts } from "../input/table-parts.js";
import type { Scores } from "../sections/section.js";
import { baseNameOf } from "./file-options.js";
import type { Opened } from "./parts.js";

export type OpenedFiles = Opened & { scores: Scores };

/** Reads files, here or in a worker. */
export type Opener = (files: Input[], options: ReadOptions) => Promise<OpenedFiles>;

/** A score file, or its parts. */
export type Table = Parts<Input>;

export interface Run {
  files: Input[];
  opened: OpenedFiles;
  main: Report;
}

/** Reads with the options that suit these files, and gives their main figures. */
export type Read = (files: Input[]) => Promise<Run>;

const LEAST_CONVINCING_AUC = 0.75;
const HEAD_BYTES = 16_384;
const NEWLINE = 10;
/** A log has columns with few values too, and each false key costs a reading. */
const WIDEST_BARE_KEY = 5;
const OWN_TRUTHS: FilePreview["truth"][] = ["label", "classColumns", "names"];

export function asProblem(error: unknown): EerlabError {
  if (error instanceof EerlabError && error.problem.code !== "outOfMemory") return error;
  throw error;
}

function isLabelled({ columns, rowsSurveyed }: FilePreview): boolean {
  const kinds = columns.map(({ values }) => values.length);
  const isPairs = columns.length === 2 && !kinds.includes(1);
  const hasBareLabels =
    columns.length <= WIDEST_BARE_KEY && kinds.some((values) => values === 2 || values === 3);
  return rowsSurveyed > 1 && (isPairs || hasBareLabels || columns.some(({ role }) => role === "label"));
}

function isFlags({ columns }: FilePreview): boolean {
  const values = columns.flatMap((column) => column.values).map(({ text }) => Number(text));
  return columns.length === 1 && values.sort().join() === "0,1";
}

export function holdsOnlyLabels({ problem, previews }: EerlabError): boolean {
  return problem.code === "noScores"
    ? previews.some(isLabelled)
    : problem.code === "noLabels" && previews.some(isFlags);
}

export const isNamedAsScores = (file: string) => /score|分数|得分/iu.test(baseNameOf(file));

/** Whole numbers beside labels may be ids or counts of frames, and then the file is another's key. */
export function mayBeKeyWithNumbers(previews: FilePreview[]): boolean {
  const hasFractions = ({ isNumeric, cells }: FilePreview["columns"][number]) =>
    isNumeric && cells.some((cell) => /[.,]\d*[1-9]/u.test(cell));
  return previews.some(
    ({ file, truth, columns }) => truth === "label" && !columns.some(hasFractions) && !isNamedAsScores(file),
  );
}

/** Whether some system tells the classes apart well enough to bear out a guess. */
export const isConvincing = ({ systems }: Report) => systems.some(({ auc }) => auc >= LEAST_CONVINCING_AUC);

/** Whether the files need no other for their labels. */
export const isWhole = (previews: FilePreview[]) => previews.some(({ truth }) => OWN_TRUTHS.includes(truth));

/** What the first lines of a text file show: that it holds only labels, or needs no other file. */
export async function roleOf(
  file: Input,
  open: Opener,
  { encoding }: ReadOptions,
): Promise<"key" | "whole" | undefined> {
  const source = sourceOf(file);
  try {
    if ((await kindOf(source, undefined)) !== "text") return undefined;
    const bytes = await headOf(source, HEAD_BYTES);
    const lines = file.size > HEAD_BYTES ? bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1) : bytes;
    const opened = await open([new HeldFile(file.name, lines)], { encoding });
    const previews = await opened.scores.trials.ask("previews");
    await opened.close();
    return isWhole(previews) ? "whole" : undefined;
  } catch (error) {
    const failure = asProblem(error);
    if (holdsOnlyLabels(failure)) return "key";
    return failure.problem.code !== "noLabels" && isWhole(failure.previews) ? "whole" : undefined;
  }
}
