// A real, if tiny, biometric: the gaps between a few taps or keystrokes. The core scores them.
import { at } from "../../../engine/base/report.js";
import { normalDraws } from "../../simulate.js";

export const TAKES_EACH = 4;
export const PHRASE = "biometrics";

/** The milliseconds from each stroke to the next. */
export type Take = number[];

/** A typical take, and how much simulated people differ in pace and in each gap, and each from take to take. */
export const WAYS = {
  // "Hap-py birth-day to you".
  tap: { usual: [375, 125, 500, 500, 500], spread: { pace: 0.12, habit: 0.1, slip: 0.08 } },
  type: { usual: Array<number>(PHRASE.length - 1).fill(170), spread: { pace: 0.2, habit: 0.25, slip: 0.2 } },
};

export type Way = keyof typeof WAYS;

/** Two keys can land at the same instant. */
const SHORTEST_GAP = 10;

export function takeOf(times: number[]): Take {
  return times.slice(1).map((time, index) => Math.max(SHORTEST_GAP, Math.round(time - at(times, index))));
}

export interface Person {
  name: string;
  isSimulated: boolean;
  takes: Take[];
}

export function simulatedTakes(way: Way, seed: number, count: number, unsteadiness = 1): Take[] {
  const { usual, spread } = WAYS[way];
  const draw = normalDraws(seed);
  const pace = spread.pace * draw();
  const habit = usual.map((gap) => gap * Math.exp(pace + spread.habit * draw()));
  return Array.from({ length: count }, () =>
    habit.map((gap) => Math.round(gap * Math.exp(unsteadiness * spread.slip * draw()))),
  );
}

export function simulatedPeople(way: Way): Person[] {
  return ["X", "Y", "Z"].map((name, index) => ({
    name,
    isSimulated: true,
    takes: simulatedTakes(way, 31 + index, TAKES_EACH),
  }));
}

export function hasBothClasses(people: Person[]): boolean {
  const counts = people.map(({ takes }) => takes.length).filter((count) => count > 0);
  return counts.length > 1 && counts.some((count) => count > 1);
}
