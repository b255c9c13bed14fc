// What the volunteers have done. It stays in this tab, and is in no link.
import { stored } from "../../state/stored.js";
import { change } from "../place.js";
import { type Person, simulatedPeople, type Take, TAKES_EACH, type Way } from "./takes.js";

export const NAMES = ["A", "B", "C", "D", "E", "F"];

export interface Attempt {
  take: Take;
  /** Against the last take of the person who was claimed. */
  score: number;
  claim: string;
  isOwner: boolean;
  isSimulated: boolean;
}

interface Played {
  /** Each volunteer's own, so that those who sit out for a while keep theirs. */
  takes: Take[][];
  attempts: Attempt[];
  /** What "Start again" took away, so that a stray tap on it can be undone. */
  cleared?: Take[][];
}

const NOTHING: Played = { takes: NAMES.map(() => []), attempts: [] };
const played = stored<Record<Way, Played>>("volunteers", { tap: NOTHING, type: NOTHING });

/** Other takes make another game, for which the last one's threshold and door mean nothing. */
export function changeGame(rules: { people?: number; typed?: number } = {}): void {
  change("game", { t: undefined, claim: 0, owner: 0, ...rules });
}

/** The game of so many volunteers, in one way. A lone volunteer has simulated people for company. */
export function gameOf(way: Way, volunteers: number) {
  const { takes, attempts, cleared } = played.value[way];
  const keep = (now: Played) => (played.value = { ...played.value, [way]: now });
  const setTakes = (now: Omit<Played, "attempts">) => {
    keep({ ...now, attempts: [] });
    changeGame();
  };
  const real = NAMES.slice(0, volunteers).map((name, index): Person => ({
    name,
    isSimulated: false,
    takes: takes[index] ?? [],
  }));
  const next = real.find((person) => person.takes.length < TAKES_EACH);
  const last = real.findLast((person) => person.takes.length > 0);
  const give = (person: Person, own: Take[]) => setTakes({ takes: takes.with(real.indexOf(person), own) });
  return {
    way,
    people: volunteers === 1 ? [...simulatedPeople(way), ...real] : real,
    /** Whose turn it is, until all have played. */
    next,
    hasBegun: takes.some((own) => own.length > 0),
    canUndo: (last ?? cleared) !== undefined,
    attempts,
    record: (take: Take) => next && give(next, [...next.takes, take]),
    undo: () => (last ? give(last, last.takes.slice(0, -1)) : setTakes({ takes: cleared ?? takes })),
    clear: () => setTakes({ takes: NOTHING.takes, cleared: takes }),
    attempt: (attempt: Attempt) => keep({ takes, attempts: [...attempts, attempt] }),
  };
}

export type Game = ReturnType<typeof gameOf>;
