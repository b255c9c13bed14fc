import type * as core from "../../wasm/core.js";
import type { Messages } from "./en.js";

export type ProblemCode = keyof Messages["problems"];

/** An answer that settles a problem, with the trials that it gives where those are known. */
export interface Choice extends Partial<Omit<core.Choice, "settings">> {
  /** A value for one file starts with that `file` and a colon. */
  settings: { option: string; value: string; file?: string }[];
}

/** Why there is no result, as plain data. */
export interface Problem extends Omit<core.Problem, "code" | "choices"> {
  code: ProblemCode;
  choices: Choice[];
}

export function problemIn(messages: Messages, { code, file, line, args }: Problem): string {
  const cause: (...args: string[]) => string = messages.problems[code];
  const text = cause(...args);
  return file ? messages.place(file, line) + text : text.charAt(0).toUpperCase() + text.slice(1);
}
