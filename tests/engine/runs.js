// Simulated experiments: checkpoints that scored test sets.
import { normalDraws } from "./random.js";
import { lines } from "./trials.js";

/** The same named pairs for every system. Sets of one size differ only in their names. */
export function pairsOf(set, size = 120) {
  return Array.from({ length: size }, (_, row) => {
    const genuine = row % 3 === 0;
    const [first, second] = [row % 10, genuine ? row % 10 : (row + 1 + (row % 7)) % 10];
    return { first: `id${first}/${set}-a${row}.wav`, second: `id${second}/${set}-b${row}.wav`, genuine };
  });
}

export function scored(set, gap, size) {
  const draw = normalDraws(Math.round(100 * gap) + set.charCodeAt(0));
  return pairsOf(set, size).map((pair) => ({
    ...pair,
    score: Number((gap * pair.genuine + draw()).toFixed(4)),
  }));
}

export const FORMS = {
  labelled: (trials) =>
    lines(
      trials.map(({ first, second, score, genuine }) => [
        first,
        second,
        score,
        genuine ? "target" : "nontarget",
      ]),
      " ",
    ),
  unlabelled: (trials) =>
    lines(
      trials.map(({ first, second, score }) => [first, second, score]),
      " ",
    ),
  key: (trials) =>
    lines(
      trials.map(({ first, second, genuine }) => [Number(genuine), first, second]),
      " ",
    ),
  nameless: (trials) =>
    lines([["score", "label"], ...trials.map(({ score, genuine }) => [score, Number(genuine)])]),
};

/** The second checkpoint is the best, and the hard set is harder. */
export const GAPS = { epoch_1: 1.2, epoch_2: 3, epoch_10: 2.1 };
const HARDNESS = { hard: 0.7 };

export const trialsOf = (system, set) => scored(set, GAPS[system] * (HARDNESS[set] ?? 1));

/** Files by their paths. */
export function experiment({
  path = (system, set) => `exp/${system}/${set}.txt`,
  form = FORMS.labelled,
  sets = ["easy", "hard"],
} = {}) {
  return Object.fromEntries(
    Object.keys(GAPS).flatMap((system) =>
      sets.map((set) => [path(system, set), form(trialsOf(system, set))]),
    ),
  );
}
