import type { Choice } from "../wasm/core.js";
import { en, type Messages } from "./en.js";
import { type Problem, problemIn } from "./problem-in.js";
import { zh } from "./zh.js";

export type Language = "en" | "zh";
export const MESSAGES: Record<Language, Messages> = { en, zh };

/** The file, the line and the cause. */
export function describeProblem(problem: Problem, language: Language): string {
  return problemIn(MESSAGES[language], problem);
}

/** What choosing this answer means. */
export function describeChoice({ settings }: Choice, language: Language): string {
  const { choices, and } = MESSAGES[language];
  const options = [...new Set(settings.map(({ option }) => option))];
  const valuesOf = (option: string) =>
    settings.filter((setting) => setting.option === option).map(({ value }) => value);
  if (options.includes("ids") && options.includes("nameRule"))
    return choices.idParts(valuesOf("ids").join(", "));
  return options
    .map((option) => choices[option as keyof Messages["choices"]](valuesOf(option).join(", ")))
    .join(and);
}
