// Simulated trials whose errors at 0.5 are known.
import { normalDraws } from "./random.js";
import { lines } from "./trials.js";

/** Of 1,000 genuine trials, 20 are rejected. Every false accept is in the north. */
export function labRows({ impostor = 4000, falseAccepts = 30 } = {}) {
  const site = (trial) => (trial % 2 ? "south" : "north");
  return [
    ["score", "label", "site"],
    ...Array.from({ length: 1000 }, (_, trial) => [trial < 20 ? 0.45 : 0.8, 1, site(trial)]),
    ...Array.from({ length: impostor }, (_, trial) =>
      trial < falseAccepts ? [0.55, 0, "north"] : [0.2, 0, site(trial)],
    ),
  ];
}

export const LAB = lines(labRows());

/** Each person has 5 genuine and 20 impostor trials, and none goes wrong. */
export function peopleRows(people) {
  const ofPerson = (_, person) =>
    Array.from({ length: 25 }, (__, trial) =>
      trial % 5 === 2
        ? [`p${person}/m`, `p${person}/${trial}`, "genuine", 0.9]
        : [`p${person}/m`, `p${(person + trial + 1) % people}/0`, "impostor", 0.1],
    );
  return [["model", "probe", "label", "score"], ...Array.from({ length: people }, ofPerson).flat()];
}

/** Two systems on the same trials and on different scales. The second is the better. */
export const PAIRS = (() => {
  const draw = normalDraws(5);
  const rows = Array.from({ length: 900 }, (_, trial) => {
    const label = Number(trial % 3 === 0);
    return [
      label,
      (0.4 + 0.1 * (2.4 * label + draw())).toFixed(3),
      (40 + 10 * (3.1 * label + draw())).toFixed(1),
    ];
  });
  return lines([["label", "v1", "v2"], ...rows]);
})();
