// What the volunteers have done. It stays in this tab, and is in no link.
import { kept } from "../kept.js";
import { type Person, simulatedPeople, type Take, TAKES_EACH, type WayName, WAYS } from "./matcher.js";

export const NAMES = ["A", "B", "C", "D", "E", "F"];

export interface Attempt {
  take: Take;
  /** The take that it was compared with, and whose that is. */
  against: Take;
  claim: string;
  isOwner: boolean;
  isSimulated: boolean;
}

interface Played {
  /** In the order of playing, so each volunteer has `TAKES_EACH` in a row. */
  takes: Take[];
  attempts: Attempt[];
  /** What "Start again" took away, so that a stray tap on it can be undone. */
  cleared: Take[];
}

const NOTHING: Played = { takes: [], attempts: [], cleared: [] };
const played = kept<Record<WayName, Played>>("game", { tap: NOTHING, type: NOTHING });

/** The game of so many volunteers, in one way. A lone volunteer has simulated people for company. */
export function gameOf(way: WayName, volunteers: number) {
  const update = (changed: Partial<Played>) => {
    played.value = { ...played.value, [way]: { ...played.value[way], ...changed } };
  };
  const { attempts, cleared } = played.value[way];
  const takes = played.value[way].takes.slice(0, volunteers * TAKES_EACH);
  const real = NAMES.slice(0, volunteers).map((name, index): Person => ({
    name,
    isSimulated: false,
    takes: takes.slice(index * TAKES_EACH, (index + 1) * TAKES_EACH),
  }));
  return {
    way,
    people: volunteers === 1 ? [...simulatedPeople(WAYS[way]), ...real] : real,
    /** Whose turn it is, until all have played. */
    next: real.find((person) => person.takes.length < TAKES_EACH),
    hasBegun: takes.length > 0,
    canUndo: takes.length > 0 || cleared.length > 0,
    attempts,
    record: (take: Take) => update({ ...NOTHING, takes: [...takes, take] }),
    undo: () => update({ ...NOTHING, takes: takes.length > 0 ? takes.slice(0, -1) : cleared }),
    clear: () => update({ ...NOTHING, cleared: takes }),
    attempt: (attempt: Attempt) => update({ attempts: [...attempts, attempt] }),
  };
}

export type Game = ReturnType<typeof gameOf>;
