import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../engine/base/problem.js";
import { problemOf } from "../state/attempt.js";

/** Long enough that a drag or a word computes only where it ends. */
const PAUSE_MS = 80;

export interface Answer<Value> {
  value?: Value;
  problem?: Problem;
  /** It answers an earlier question, and a newer one is on its way. */
  isStale: boolean;
}

/**
 * What the core says to `work`, which is asked again when `slow` has settled, or at once when only `quick` changes.
 * The last answer stays meanwhile, so nothing flickers.
 */
export function useAnswer<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
  slow: unknown[],
  quick: unknown[] = [],
): Answer<Value> {
  const [last, setLast] = useState<{ value?: Value; problem?: Problem; slow: unknown[] }>();
  const isStale = !last || slow.some((input, place) => !Object.is(input, last.slow[place]));
  useEffect(() => {
    const asking = new AbortController();
    const settle = (outcome: { value?: Value; problem?: Problem }) => {
      if (!asking.signal.aborted) setLast({ ...outcome, slow });
    };
    const ask = () =>
      void work(asking.signal).then(
        (value) => settle({ value }),
        (error: unknown) => settle({ problem: problemOf(error) }),
      );
    const timer = setTimeout(ask, last && isStale ? PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [...slow, ...quick]);
  return { value: last?.value, problem: last?.problem, isStale };
}
