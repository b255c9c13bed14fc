import type { Problem } from "../problem.js";
import type { Messages } from "./en.js";

export function problemIn(messages: Messages, { code, file, line, args }: Problem): string {
  const cause: (...args: string[]) => string = messages.problems[code];
  const text = cause(...args);
  return file ? messages.place(file, line) + text : text.charAt(0).toUpperCase() + text.slice(1);
}
