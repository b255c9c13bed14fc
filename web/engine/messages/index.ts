import type { Choice, Problem } from "../problem.js";
import { en, type Messages } from "./en.js";
import { zh } from "./zh.js";

export type Language = "en" | "zh";
export const MESSAGES: Record<Language, Messages> = { en, zh };

/** The file, the line and the cause. */
export function describeProblem({ code, file, line, args }: Problem, language: Language): string {
  const messages = MESSAGES[language];
  const cause: (...args: string[]) => string = messages.problems[code];
  return `${messages.place(file, line)}${cause(...args)}`;
}

/** What choosing this answer means. */
export function describeChoice({ settings }: Choice, language: Language): string {
  const { choices, and } = MESSAGES[language];
  const options = [...new Set(settings.map(({ option }) => option))];
  const valuesOf = (option: string) => settings.filter((setting) => setting.option === option).map(({ value }) => value);
  return options.map((option) => choices[option as keyof Messages["choices"]](valuesOf(option).join(", "))).join(and);
}
