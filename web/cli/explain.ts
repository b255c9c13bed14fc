import { oneLine } from "../engine/exports/document.js";
import { describeChoice, describeProblem, type Language } from "../engine/messages/index.js";
import type { Choice, Problem, ProblemCode } from "../engine/problem.js";

/** For problems whose choices do not cover every way out. */
const OTHER_OPTIONS: Partial<Record<ProblemCode, string>> = {
  noLabels: "--label COLUMN, or --ids COLUMN --ids COLUMN",
  noScores: "--score COLUMN",
  askLabelValues: "--positive VALUE --negative VALUE",
  askNamesUnpaired: "--name-rule ROW=COLUMN, or --shape table --label COLUMN",
  askNoNames: "--shape table --label COLUMN",
  unpairedLists: "--positive FILE --negative FILE",
  rowWidth: "--separator NAME",
  wrongEncoding: "--encoding NAME",
};

function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/gu, (letter) => `-${letter.toLowerCase()}`)}`;
}

function shellWord(text: string): string {
  return /^[\p{L}\p{N}_.,:=/-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function asFlags({ settings }: Choice): string {
  return settings
    .map(({ option, value }) =>
      option === "skipBadRows" ? flagOf(option) : `${flagOf(option)} ${shellWord(value)}`,
    )
    .join(" ");
}

/** The file, the line, the cause, and the options that settle it. */
export function explain(problem: Problem, language: Language): string {
  const named =
    problem.code === "badOption"
      ? { ...problem, args: problem.args.map((arg, index) => (index === 0 ? flagOf(arg) : arg)) }
      : problem;
  const other = OTHER_OPTIONS[problem.code];
  const lines = [
    `eerlab: ${describeProblem(named, language)}`,
    ...problem.choices.map((choice) => `  ${asFlags(choice)}    ${describeChoice(choice, language)}`),
    ...(other ? [`  ${other}`] : []),
  ];
  return lines.map(oneLine).join("\n");
}
