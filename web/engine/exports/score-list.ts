import type { FilePreview } from "../base/report.js";
import type { TrialSet } from "../analysis/trial-set.js";

/** Whether the scores were computed from embeddings, and so are in no file yet. */
export function hasComputedScores(previews: FilePreview[]): boolean {
  return previews.some(({ vectors }) => vectors && vectors.metric !== "given");
}

/** One system's trials as CSV, in pieces. */
export async function scoreList(trials: Pick<TrialSet, "pass" | "ask">, system: number): Promise<string[]> {
  const pieces = [await trials.pass("startScoreList", [system], "takeScoreList")];
  while (pieces.at(-1)) pieces.push(await trials.ask("takeScoreList"));
  return pieces;
}
