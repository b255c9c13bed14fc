import { en } from "./messages/en.js";
import { type Choice, type Problem, type ProblemCode, problemIn } from "./messages/problem-in.js";
import type * as core from "../wasm/core.js";

export type { Choice, Problem, ProblemCode };

export class EerlabError extends Error {
  override name = "EerlabError";
  readonly problem: Problem;
  /** How the files were being read when it stopped. */
  readonly previews: core.FilePreview[];

  constructor(problem: Pick<Problem, "code"> & Partial<Problem>, previews: core.FilePreview[] = []) {
    const whole = { file: "", line: 0, args: [], choices: [], ...problem };
    super(problemIn(en, whole));
    this.problem = whole;
    this.previews = previews;
  }
}

export function choose(option: string, value: string): Choice {
  return { settings: [{ option, value }] };
}

export function isQuestion(problem: Problem): boolean {
  return problem.code.startsWith("ask");
}
