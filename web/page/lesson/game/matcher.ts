// A real, if tiny, biometric: the gaps between a few taps or keystrokes.
import { at } from "../../../engine/base/report.js";
import { csvFile, normalDraws } from "../../simulate.js";

export const TAKES_EACH = 4;
export const PHRASE = "biometrics";

/** The milliseconds from each stroke to the next. */
export type Take = number[];

export interface Way {
  /** A typical take. */
  usual: Take;
  /** The mismatch that scores one half. It only spreads the scores over the line, and changes no error rate. */
  halfway: number;
  /** For simulated people: how much they differ in pace and in each gap, and each from take to take. */
  spread: { pace: number; habit: number; slip: number };
}

export const WAYS = {
  // "Hap-py birth-day to you".
  tap: { usual: [375, 125, 500, 500, 500], halfway: 0.2, spread: { pace: 0.12, habit: 0.1, slip: 0.08 } },
  type: {
    usual: Array<number>(PHRASE.length - 1).fill(170),
    halfway: 0.45,
    spread: { pace: 0.2, habit: 0.25, slip: 0.2 },
  },
} satisfies Record<string, Way>;

export type WayName = keyof typeof WAYS;

/** Two keys can land at the same instant. */
const SHORTEST_GAP = 10;

export function takeOf(times: number[]): Take {
  return times.slice(1).map((time, index) => Math.max(SHORTEST_GAP, Math.round(time - at(times, index))));
}

/** 1 for the same timing, and towards 0 as the gaps differ in ratio. It is what the page shows: two decimals. */
export function similarity(one: Take, other: Take, way: Way): number {
  const mismatch = one.reduce((sum, gap, index) => sum + Math.abs(Math.log(gap / at(other, index))), 0);
  return Number((2 ** (-mismatch / one.length / way.halfway)).toFixed(2));
}

export interface Person {
  name: string;
  isSimulated: boolean;
  takes: Take[];
}

export function simulatedTakes({ usual, spread }: Way, seed: number, count: number): Take[] {
  const draw = normalDraws(seed);
  const pace = spread.pace * draw();
  const habit = usual.map((gap) => gap * Math.exp(pace + spread.habit * draw()));
  return Array.from({ length: count }, () =>
    habit.map((gap) => Math.round(gap * Math.exp(spread.slip * draw()))),
  );
}

export function simulatedPeople(way: Way): Person[] {
  return ["X", "Y", "Z"].map((name, index) => ({
    name,
    isSimulated: true,
    takes: simulatedTakes(way, 31 + index, TAKES_EACH),
  }));
}

export interface Trial {
  score: number;
  isGenuine: boolean;
  names: [string, string];
}

/** Each take against every take before it. The order of a pair makes no difference, so each pair is one trial. */
export function trialsOf(people: Person[], way: Way): Trial[] {
  const all = people.flatMap((person) =>
    person.takes.map((take, index) => ({
      person,
      take,
      name: `${person.isSimulated ? "simulated-" : ""}${person.name}/${index + 1}`,
    })),
  );
  return all.flatMap((later, index) =>
    all.slice(0, index).map((earlier): Trial => ({
      score: similarity(earlier.take, later.take, way),
      isGenuine: earlier.person === later.person,
      names: [earlier.name, later.name],
    })),
  );
}

export function hasBothClasses(trials: Trial[]): boolean {
  return new Set(trials.map(({ isGenuine }) => isGenuine)).size === 2;
}

export function fileOf(trials: Trial[]): File {
  return csvFile("score.csv", [
    ["model", "probe", "label", "score"],
    ...trials.map(({ names, isGenuine, score }) => [...names, isGenuine ? "genuine" : "impostor", score]),
  ]);
}
