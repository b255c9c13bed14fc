// Reads one file of a folder, with whichever other file holds its labels.
import { choose, EerlabError, isQuestion, type ProblemCode } from "../base/problem.js";
import type { FilePreview, LeftOut, Report } from "../base/report.js";
import type { Input } from "../input/input.js";
import { kindOf } from "../input/kinds.js";
import type { ReadOptions } from "../input/options.js";
import { collected, sourceOf, unheard } from "../input/source.js";
import type { Scores } from "../sections/section.js";
import type { Opened } from "./parts.js";

export type OpenedFiles = Opened & { scores: Scores };

/** Reads files, here or in a worker. */
export type Opener = (files: Input[], options: ReadOptions) => Promise<OpenedFiles>;

export interface Run {
  files: Input[];
  opened: OpenedFiles;
  main: Report;
}

/** Reads with the options that suit these files, and gives their main figures. */
export type Read = (files: Input[]) => Promise<Run>;

const HEAD_BYTES = 16_384;
const NEWLINE = 10;
const MOST_KEYS_TRIED = 16;
/** The files are simply not a pair. */
const STRANGERS: ProblemCode[] = [
  "nothingMatchesKey",
  "lengthsDiffer",
  "noScores",
  "noLabels",
  "noImpostor",
  "noGenuine",
];
const OWN_TRUTHS: FilePreview["truth"][] = ["label", "classColumns", "names"];

export function asProblem(error: unknown): EerlabError {
  if (error instanceof EerlabError && error.problem.code !== "outOfMemory") return error;
  throw error;
}

export function mayHoldLabels({ problem, previews }: EerlabError): boolean {
  const isLabelled = ({ columns }: FilePreview) =>
    columns.length === 2 ||
    columns.some(({ role, values }) => role === "label" || [2, 3].includes(values.length));
  return problem.code === "noScores" && previews.some(isLabelled);
}

/** What the first lines of a text file show: that it holds only labels, or needs no other file. */
export async function roleOf(
  file: Input,
  open: Opener,
  { encoding }: ReadOptions,
): Promise<"key" | "whole" | undefined> {
  const source = sourceOf(file);
  const isWhole = (previews: FilePreview[]) => previews.some(({ truth }) => OWN_TRUTHS.includes(truth));
  try {
    if ((await kindOf(source, undefined)) !== "text") return undefined;
    const bytes = await collected(source.read(unheard), HEAD_BYTES);
    const lines = file.size > HEAD_BYTES ? bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1) : bytes;
    const opened = await open([new File([lines], file.name)], { encoding });
    const previews = await opened.scores.trials.ask("previews");
    await opened.close();
    return isWhole(previews) ? "whole" : undefined;
  } catch (error) {
    const failure = asProblem(error);
    if (mayHoldLabels(failure)) return "key";
    return failure.problem.code !== "noLabels" && isWhole(failure.previews) ? "whole" : undefined;
  }
}

const wordsOf = ({ name }: Input) => name.toLowerCase().split(/[^\p{L}\p{N}]+/u);

function closeness(file: Input, key: Input): number {
  const words = new Set(wordsOf(file));
  return new Set(wordsOf(key).filter((word) => words.has(word))).size;
}

function leftOutFor({ systems }: Report, reason: LeftOut["reason"]): number {
  return systems[0]?.leftOut.find((entry) => entry.reason === reason)?.count ?? 0;
}

/** How many trials the file and its key do not share. Infinite if the key is of another set. */
function mismatchOf({ main }: Run): number {
  const [system] = main.systems;
  const unscored = leftOutFor(main, "noScoreForKey");
  const isUsed = main.reading?.some(({ isKey }) => isKey);
  if (!system || !isUsed || unscored > (system.unlistedAreImpostors ? 0 : system.genuine + system.impostor))
    return Infinity;
  return unscored + (system.unlistedAreImpostors ? 1 : leftOutFor(main, "notInKey"));
}

/** With the key that fits best, and of those the one whose path is most like its own. With none, alone. */
export async function readWithKey(file: Input, keys: Input[], read: Read): Promise<Run> {
  const nearest = keys.toSorted((a, b) => closeness(file, b) - closeness(file, a)).slice(0, MOST_KEYS_TRIED);
  let best: { key: Input; mismatch: number } | undefined;
  let obstacle: EerlabError | undefined;
  for (const [place, key] of nearest.entries()) {
    const run = await read([file, key]).catch(asProblem);
    if (run instanceof EerlabError) {
      if (
        !STRANGERS.includes(run.problem.code) &&
        (isQuestion(run.problem) || run.problem.file === file.name || place === 0)
      )
        obstacle ??= run;
      continue;
    }
    const mismatch = mismatchOf(run);
    if (mismatch === 0) {
      const rivals = nearest
        .slice(place + 1)
        .filter((other) => closeness(file, other) === closeness(file, key));
      return unlessRivalled(run, [file, key], rivals, read);
    }
    await run.opened.close();
    if (mismatch < (best?.mismatch ?? Infinity)) best = { key, mismatch };
  }
  if (obstacle) throw obstacle;
  return read(best ? [file, best.key] : [file]);
}

/** Labels that are joined by position fit any file of their length, so two such keys need an answer. */
async function unlessRivalled(
  run: Run,
  [file, key]: [Input, Input],
  rivals: Input[],
  read: Read,
): Promise<Run> {
  if (!run.main.reading?.some(({ truth }) => truth === "labelList")) return run;
  for (const rival of rivals) {
    const other = await read([file, rival]).catch(asProblem);
    if (other instanceof EerlabError) continue;
    await Promise.all([other.opened.close(), run.opened.close()]);
    throw new EerlabError({
      code: "askKeyOfFile",
      file: file.name,
      args: [key.name, rival.name],
      choices: [rival, key].map(({ name }) => choose("unused", name)),
    });
  }
  return run;
}
