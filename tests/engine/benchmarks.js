// Simulated files for the benchmarks' sections.
import { normalDraws } from "./random.js";

const rounded = (value) => Number(value.toFixed(2));
export const share = (items, holds) => items.filter(holds).length / items.length;

/** `[score, label, attack]` rows, with a mean and a count for each. */
export function labelled(seed, kinds) {
  const draw = normalDraws(seed);
  const rows = kinds.flatMap(([label, attack, mean, count]) =>
    Array.from({ length: count }, () => ({ row: [rounded(mean + draw()), label, attack], order: draw() })),
  );
  return rows.sort((a, b) => a.order - b.order).map(({ row }) => row);
}

export const HEAD = ["score", "label", "attack"];
export const COUNTERMEASURE = labelled(1, [
  ["bonafide", "-", 3, 80],
  ["spoof", "A1", 0, 60],
  ["spoof", "A2", 2, 70],
]);
export const VERIFIER = labelled(2, [
  ["target", "-", 3, 70],
  ["nontarget", "-", 0, 90],
  ["spoof", "A1", 1, 50],
  ["spoof", "A2", 2.5, 40],
]);

/** Every probe against every model. Probes from `models` on have no mate, and person 3 is a poor match. */
export function searches(seed, { models, probes, takes = 1, gap = 2.5 }) {
  const draw = normalDraws(seed);
  return Array.from({ length: probes * takes * models }, (_, index) => {
    const [owner, person] = [index % models, Math.floor(index / models / takes)];
    const genuine = person === owner;
    return {
      person,
      owner,
      probe: `test_${person}_${Math.floor(index / models) % takes}`,
      model: `user_${owner}`,
      genuine,
      score: rounded((genuine && person !== 3 ? gap : 0) + draw()),
    };
  });
}

export const namedRows = (trials) => [
  ["probe", "model", "score", "label"],
  ...trials.map(({ probe, model, score, genuine }) => [
    probe,
    model,
    score,
    genuine ? "genuine" : "impostor",
  ]),
];
