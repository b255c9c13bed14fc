import type * as core from "../wasm/core.js";
import type { Messages } from "./en.js";

export type ProblemCode = keyof Messages["problems"];

/** Why there is no result, as plain data. */
export interface Problem extends Omit<core.Problem, "code"> {
  code: ProblemCode;
}

export function problemIn(messages: Messages, { code, file, line, args }: Problem): string {
  const cause: (...args: string[]) => string = messages.problems[code];
  const text = cause(...args);
  return file ? messages.place(file, line) + text : text.charAt(0).toUpperCase() + text.slice(1);
}
