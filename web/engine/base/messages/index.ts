import { choiceIn } from "./choice-in.js";
import { en, type Messages } from "./en.js";
import { type Choice, type Problem, problemIn } from "./problem-in.js";
import { zh } from "./zh.js";

export type Language = "en" | "zh";
export const MESSAGES: Record<Language, Messages> = { en, zh };

/** The file, the line and the cause. */
export function describeProblem(problem: Problem, language: Language): string {
  return problemIn(MESSAGES[language], problem);
}

/** What choosing this answer means. */
export function describeChoice(choice: Choice, language: Language): string {
  return choiceIn(MESSAGES[language], choice);
}
