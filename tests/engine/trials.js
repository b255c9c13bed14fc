// One small set of simulated trials, and what counting by hand says of it.
import { normalDraws } from "./random.js";

export const lines = (rows, separator = ",") =>
  rows.map((row) => `${[row].flat().join(separator)}\n`).join("");

/** Every recording of six people against every person's model, with ties and overlap. */
const PEOPLE = [1, 2, 3, 4, 5, 6];
export const TRIALS = (() => {
  const draw = normalDraws(7);
  return PEOPLE.flatMap((person) =>
    [1, 2, 3].flatMap((take) =>
      PEOPLE.map((owner) => ({
        person,
        owner,
        probe: `test_${person}_${take}`,
        model: `user_${owner}`,
        genuine: person === owner,
        score: Number(((person === owner ? 0.62 : 0.36) + 0.12 * draw()).toFixed(2)),
      })),
    ),
  );
})();

export const scoresOf = (genuine, trials = TRIALS) =>
  trials.filter((trial) => trial.genuine === genuine).map(({ score }) => score);

export function matrixRows(trials = TRIALS) {
  const [probes, models] = ["probe", "model"].map((key) => [...new Set(trials.map((trial) => trial[key]))]);
  const cell = (probe, model) =>
    trials.find((trial) => trial.probe === probe && trial.model === model)?.score ?? "";
  return [["", ...models], ...probes.map((probe) => [probe, ...models.map((model) => cell(probe, model))])];
}

export const labelledRows = (trials = TRIALS) => [
  ["score", "label"],
  ...trials.map(({ score, genuine }) => [score, genuine ? "genuine" : "impostor"]),
];

/** The sweep, by counting every trial at every score. */
export function naiveSweep(trials = TRIALS) {
  const thresholds = [...new Set(trials.map(({ score }) => score))].sort((a, b) => b - a);
  return [null, ...thresholds].map((threshold) => {
    const accepts = ({ score }) => threshold !== null && score >= threshold;
    return {
      threshold,
      falseAccepts: trials.filter((trial) => !trial.genuine && accepts(trial)).length,
      falseRejects: trials.filter((trial) => trial.genuine && !accepts(trial)).length,
    };
  });
}
