import { oneLine } from "../engine/exports/document.js";
import { describeChoice, describeProblem, type Language } from "../engine/base/messages/index.js";
import type { Problem, ProblemCode } from "../engine/base/problem.js";
import { asFlags, flagName } from "../engine/input/command-line.js";

/** For problems whose choices do not cover every way out. */
const OTHER_OPTIONS: Partial<Record<ProblemCode, string>> = {
  noLabels: "--label COLUMN, --positive VALUE, --ids COLUMN --ids COLUMN, --name-rule ROW=COLUMN",
  noScores: "--score COLUMN",
  isConfidence: "--score COLUMN",
  splitDecimals: "--score COLUMN",
  unknownLabel: "--positive VALUE --negative VALUE",
  unpairedLists: "--positive FILE --negative FILE",
  otherDirection: "--direction FILE:higher|lower",
  rowWidth: "--separator NAME",
  wrongEncoding: "--encoding NAME",
};
const ABOUT_AN_OPTION: ProblemCode[] = ["badOption", "unusedOption", "twoValues"];

/** The file, the line, the cause, and the options that settle it. */
export function explain(problem: Problem, language: Language): string {
  const args = problem.args.map((arg, index) =>
    index === 0 && ABOUT_AN_OPTION.includes(problem.code) ? `--${flagName(arg)}` : arg,
  );
  const other = OTHER_OPTIONS[problem.code];
  const lines = [
    `eerlab: ${describeProblem({ ...problem, args }, language)}`,
    ...problem.choices.map(
      (choice) => `  ${asFlags(choice.settings)}    ${describeChoice(choice, language)}`,
    ),
    ...(other ? [`  ${other}`] : []),
  ];
  return lines.map(oneLine).join("\n");
}
