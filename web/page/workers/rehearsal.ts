// Browsers compile each function when it is first called, and optimise it when it has run for a while.
// A rehearsal on simulated files does both before a real one is waiting.
import { Analysis } from "../../engine/analysis/analysis.js";
import { toCoreSettings } from "../../engine/analysis/settings.js";
import type { Core } from "../../engine/core/core.js";
import { drawScores } from "../simulate.js";

const PEOPLE = 125;

/** A header, and then a thousand trials again and again. */
function repeated(
  header: string,
  rowOf: (score: number, label: string, trial: number) => string,
  times: number,
) {
  const rows = drawScores(1, { mean: 0, spread: 0.5 }, 1000)
    .map((score, trial) => rowOf(score + (trial % 2), trial % 2 ? "genuine" : "impostor", trial))
    .join("\n");
  return new File([header, `\n${rows}`.repeat(times)], "score.csv");
}

function namedRow(score: number, label: string, trial: number): string {
  const sample = (person: number, take: number) => `person${person % PEOPLE}/take/${take}.wav`;
  const other = label === "genuine" ? trial : trial + 1;
  return `${sample(trial, trial)},${sample(other, trial + 1)},${score.toFixed(4)},${label}`;
}

/** It ends early once `isCalledOff`. */
export async function rehearse(core: Core, isCalledOff: () => boolean): Promise<void> {
  const files = [
    () => repeated("score,label", (score, label) => `${score.toFixed(4)},${label}`, 150),
    () => repeated("model,probe,score,label", namedRow, 40),
  ];
  for (const file of files) {
    if (isCalledOff()) return;
    const analysis = await Analysis.open({ core }, [file()]);
    analysis.report();
    await analysis.trials.findPeople();
    await analysis.trials.pass("startDeploy", [toCoreSettings({})], "deploy");
    analysis.close();
  }
}
