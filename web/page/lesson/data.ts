// The lesson's scores. All are simulated, and all go through the real engine.
import { probit } from "../../engine/present/charts/scales.js";
import { csvFile, drawScores, labelledFile, type Normal, normalDraws, type Seed } from "../simulate.js";

export const PEOPLE = ["A", "B", "C", "D"];

/** Two recordings of each person, against each person's model. */
export const RECORDINGS = [
  [0.88, 0.31, 0.22, 0.45],
  [0.72, 0.4, 0.18, 0.56],
  [0.35, 0.81, 0.5, 0.27],
  [0.6, 0.53, 0.38, 0.12],
  [0.25, 0.42, 0.76, 0.33],
  [0.15, 0.66, 0.62, 0.29],
  [0.48, 0.2, 0.36, 0.92],
  [0.3, 0.24, 0.4, 0.44],
].map((scores, row) => ({ person: PEOPLE[row >> 1] ?? "", take: (row % 2) + 1, scores }));

export const CELLS = RECORDINGS.flatMap(({ person, scores }) =>
  scores.map((score, column) => ({ score, isGenuine: PEOPLE[column] === person })),
);

/** One bit for each cell, set where it is genuine. */
export const GENUINE_CELLS =
  CELLS.reduce((bits, { isGenuine }, cell) => bits | (Number(isGenuine) << cell), 0) >>> 0;

export function smallMatrix(): File {
  return csvFile("score.csv", [
    ["", ...PEOPLE.map((person) => `user_${person}`)],
    ...RECORDINGS.map(({ person, take, scores }) => [`test_${person}_${take}`, ...scores]),
  ]);
}

export interface Population {
  genuine: Normal;
  impostor: Normal;
}

export function sampleOf(
  { genuine, impostor }: Population,
  sizes: { genuine: number; impostor: number },
  seed: Seed,
  name = "score.csv",
): File {
  return labelledFile(
    name,
    drawScores(2n * BigInt(seed), genuine, sizes.genuine),
    drawScores(2n * BigInt(seed) + 1n, impostor, sizes.impostor),
  );
}

/** The classes lie three standard deviations apart, so the true EER is the normal tail beyond 1.5. */
export const TEXTBOOK: Population = {
  genuine: { mean: 0.65, spread: 0.1 },
  impostor: { mean: 0.35, spread: 0.1 },
};
export const TEXTBOOK_EER = 0.0668072;

/** A thousand evenly spaced quantiles of each class, with each impostor counted `ratio` times. */
export function textbookWithRatio(ratio: number): File {
  const rows = (label: "genuine" | "impostor", times: number) =>
    Array.from({ length: 1000 }, (_, rank) => [
      (TEXTBOOK[label].mean + TEXTBOOK[label].spread * probit((rank + 0.5) / 1000)).toFixed(4),
      label,
      times,
    ]);
  return csvFile("score.csv", [
    ["score", "label", "count"],
    ...rows("genuine", 1),
    ...rows("impostor", ratio),
  ]);
}

const BUNCHED: Population = {
  genuine: { mean: 0.615, spread: 0.022 },
  impostor: { mean: 0.555, spread: 0.022 },
};
const HIGH: Population = { genuine: { mean: 0.955, spread: 0.014 }, impostor: { mean: 0.885, spread: 0.03 } };

/** Spread out, bunched or high. */
export function scoresForGrid(kind: number): File {
  return sampleOf([TEXTBOOK, BUNCHED, HIGH][kind] ?? TEXTBOOK, { genuine: 200, impostor: 2000 }, 4);
}

export function twoSystems(names: [string, string]): File {
  const draw = normalDraws(21);
  const rows = Array.from({ length: 6000 }, (_, trial) => {
    const isGenuine = trial % 3 === 0;
    return [
      isGenuine ? "genuine" : "impostor",
      ...[0.2, 0.17].map((lift, system) =>
        (0.5 + (isGenuine ? lift : -lift) + (0.085 + 0.015 * system) * draw()).toFixed(3),
      ),
    ];
  });
  return csvFile("score.csv", [["label", ...names], ...rows]);
}

const FACE: Population = { genuine: { mean: 0.58, spread: 0.11 }, impostor: { mean: 0.22, spread: 0.085 } };
const VOICE: Population = { genuine: { mean: 0.76, spread: 0.07 }, impostor: { mean: 0.5, spread: 0.07 } };

export function faceOrVoice(isVoice: boolean): File {
  return sampleOf(isVoice ? VOICE : FACE, { genuine: 2000, impostor: 20_000 }, 2);
}
