import type { Trials } from "../../engine/sections/common/error-list.js";
import { scoresOf } from "../state/loaded.js";
import type { Result } from "../state/result.js";

/** Where the core holds one system's trials, and the system's number there. */
export interface Held {
  scores: Trials;
  system: number;
}

/** None for a system that came without its scores, as in a link. */
export function heldTrials(result: Result, system: number): Held | undefined {
  const own = result.numberInSource(system);
  return result.source && own !== undefined ? { scores: scoresOf(result.source), system: own } : undefined;
}
