import { useEffect, useState } from "preact/hooks";

/**
 * The latest answer of `work`. The one before stays until the next arrives, so nothing flickers.
 * `onFailure` can undo whatever asked for it, so that asking again tries again.
 */
export function useAsync<Value>(
  work: () => Value | Promise<Value>,
  inputs: unknown[],
  onFailure?: () => void,
): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let isCurrent = true;
    void Promise.resolve(work()).then(
      (answer) => {
        if (isCurrent) setValue(() => answer);
      },
      (error: unknown) => {
        if (isCurrent) onFailure?.();
        throw error;
      },
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return value;
}
