// Who is in the class: the codes that were pasted, and nothing else of the chat.
import { normalDraws } from "../../simulate.js";
import { type Person, simulatedTakes, TAKES_EACH, type Way } from "../game/takes.js";
import { codeOf, codesIn, tagOf, takesIn, wayOf } from "./code.js";

export const MOST_STUDENTS = 500;
export const LONGEST_CHAT = 5_000_000;
const SIMULATED_CLASS = 60;

/** Each game has a class of its own. */
export type Roll = Record<Way, string[]>;
export const NOBODY: Roll = { tap: [], type: [] };

export interface Found {
  /** The game that the counts are about. */
  way: Way;
  added: number;
  repeated: number;
  damaged: number;
  ofOtherGame: number;
}

export type Outcome = Found | { tooMany: number } | { tooLong: true };

/** Adds a chat's codes. A class with no code yet takes up the game that most of them are from. */
export function withChat(roll: Roll, chosen: Way, chat: string): { roll: Roll; outcome: Outcome } {
  if (chat.length > LONGEST_CHAT) return { roll, outcome: { tooLong: true } };
  const { codes, damaged } = codesIn(chat);
  const of = (way: Way) => codes.filter((code) => wayOf(code) === way);
  const other = chosen === "tap" ? "type" : "tap";
  const way = roll[chosen].length === 0 && of(other).length > of(chosen).length ? other : chosen;
  const all = [...new Set([...roll[way], ...of(way)])];
  if (all.length > MOST_STUDENTS) return { roll, outcome: { tooMany: all.length } };
  const added = all.length - roll[way].length;
  return {
    roll: { ...roll, [way]: all },
    outcome: {
      way,
      added,
      repeated: of(way).length - added,
      damaged,
      ofOtherGame: codes.length - of(way).length,
    },
  };
}

/** As in a real class, some are steadier than others. */
function simulatedCodes(way: Way, count: number): string[] {
  const draw = normalDraws(7);
  return Array.from({ length: count }, (_, student) =>
    codeOf(way, simulatedTakes(way, 1000 + student, TAKES_EACH, 0.65 * Math.exp(0.35 * draw()))),
  );
}

/**
 * In the order of their tags, so that the order of the chat changes no figure.
 * Until there are two codes, simulated students fill the class.
 */
export function studentsOf(way: Way, codes: string[]): Person[] {
  const all = codes.length > 1 ? codes : [...codes, ...simulatedCodes(way, SIMULATED_CLASS - codes.length)];
  const tags = all.map(tagOf);
  return all
    .map((code, index) => {
      const tag = tagOf(code);
      const isShared = tags.indexOf(tag) !== tags.lastIndexOf(tag);
      return {
        name: isShared ? `${tag}-${code.slice(-4)}` : tag,
        isSimulated: index >= codes.length,
        takes: takesIn(code),
      };
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}
