// What the reading table shows: files and options that are not yet a result.
import { type Choice, isQuestion, type Problem, type ProblemCode } from "../../engine/base/problem.js";
import { namesOneOf } from "../../engine/input/option-values.js";
import { type ReadOptions, withChoice } from "../../engine/input/options.js";
import { type Attempt, isFault } from "./attempt.js";
import type { Request } from "./loaded.js";

/** A problem with choices. Each is a preset, on top of the options that raised it. */
export interface Question {
  problem: Problem;
  options: ReadOptions;
  picked?: Choice;
}

export interface Draft {
  request: Request;
  /** The last reading. While the next is on its way, it is of an earlier request. */
  attempt: Attempt;
  question?: Question;
  /** It changes the result on screen, whose choices should outlive it. */
  revises?: boolean;
  /** The user opened the table or worked in it, so nothing closes it but its button. */
  isByHand?: boolean;
  /** The files were dropped on a result, and the user has yet to say whether they join it. */
  isUndecided?: boolean;
}

export const isStale = ({ request, attempt }: Draft): boolean => request !== attempt.request;

/** A fault in the new files comes before that question. */
export function asksToAdd({ isUndecided, isByHand, attempt }: Draft): boolean {
  return Boolean(isUndecided) && !isByHand && !isFault(attempt.problem);
}

/** Without an answer that is only being tried. */
export function unanswered({ request, question }: Draft): Request {
  return question?.picked ? { ...request, options: question.options } : request;
}

export function withPick(draft: Draft, question: Question, picked: Choice): Draft {
  const request = { ...draft.request, options: withChoice(question.options, picked) };
  return { ...draft, request, question: { ...question, picked } };
}

/** A question stays on offer beside the user's own reading. A fault does not. */
export function withOptions(draft: Draft, options: ReadOptions): Draft {
  const { question } = draft;
  return {
    ...draft,
    request: { ...draft.request, options },
    question: question && isQuestion(question.problem) ? { ...question, picked: undefined } : undefined,
  };
}

/** A reading that stopped before it saw any rows leaves the earlier ones in view. */
export function withAttempt(draft: Draft, attempt: Attempt): Draft {
  const isInSet = namesOneOf(attempt.request.files);
  const previews =
    attempt.previews.length > 0
      ? attempt.previews
      : draft.attempt.previews.filter(({ file }) => isInSet(file));
  return { ...draft, request: attempt.request, attempt: { ...attempt, previews } };
}

const WITHOUT_A_FAVOURITE: ProblemCode[] = [
  "askDirection",
  "askHeader",
  "askDecimal",
  "askBestFew",
  "askEvalSystem",
  "askCurve",
  "askPercent",
];

/** Where the scores cannot rank the choices, or warn against the first, a default would be a guess made for the user. */
function hasFavourite(problem: Problem): boolean {
  const isDoubted =
    problem.code === "askReading" && ["weak", "decision", "self"].includes(problem.args[0] ?? "");
  return isQuestion(problem) && !isDoubted && !WITHOUT_A_FAVOURITE.includes(problem.code);
}

/** With the choices of the last reading, unless an answer is being tried. */
export function withQuestion(draft: Draft): Draft {
  const { problem, request } = draft.attempt;
  const first = problem?.choices[0];
  if (!problem || !first || draft.question?.picked || asksToAdd(draft)) return draft;
  const question = { problem, options: request.options };
  return hasFavourite(problem) ? withPick(draft, question, first) : { ...draft, question };
}

/** The answer that is being tried leads to other choices. */
export function leadsOn(draft: Draft): boolean {
  return !isStale(draft) && Boolean(draft.question?.picked && draft.attempt.problem?.choices.length);
}
