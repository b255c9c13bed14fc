import type { OnProgress } from "../engine/input/reading.js";

/** A percentage on the terminal, which is wiped at the end. A pipe or a log gets none. */
export function progressLine(): OnProgress | undefined {
  const { stderr } = process;
  if (!stderr.isTTY) return undefined;
  return (share) => {
    stderr.write(share < 0.999 ? `${Math.floor(100 * share)}%`.padStart(4) : " ".repeat(4));
    stderr.cursorTo(0);
  };
}
