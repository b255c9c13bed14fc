// One reading of a set of files: a result that could be shown, or the reason why there is none.
import { EerlabError, isQuestion, type Problem, type ProblemCode } from "../../engine/base/problem.js";
import type { FilePreview } from "../../engine/base/report.js";
import type { Loaded, Request } from "./loaded.js";

export interface Attempt {
  request: Request;
  previews: FilePreview[];
  loaded?: Loaded;
  problem?: Problem;
}

/** Those of the first set, or some of a folder's. */
export function previewsOf({ report }: Pick<Loaded, "report">): FilePreview[] {
  return (report.reading ?? []).filter(({ readAs }) => !readAs);
}

export type Read = (request: Request) => Promise<Attempt>;

const SETTLED_BY_ANOTHER_FILE: ProblemCode[] = [
  "noLabels",
  "noScores",
  "noGenuine",
  "noImpostor",
  "unpairedLists",
];

/** Whether the labels, the scores or the other list may still be to come. */
export function waitsForFile({ code }: Problem): boolean {
  return SETTLED_BY_ANOTHER_FILE.includes(code);
}

/** Neither an answer nor another file is wanted: something in the files or the options is wrong. */
export function isFault(problem: Problem | undefined): boolean {
  return problem !== undefined && !isQuestion(problem) && !waitsForFile(problem);
}

export function problemOf(error: unknown): Problem {
  if (error instanceof EerlabError) return error.problem;
  const message = error instanceof Error ? error.message : String(error);
  return new EerlabError(
    message.includes("Aborted") ? { code: "outOfMemory" } : { code: "unexpected", args: [message] },
  ).problem;
}
