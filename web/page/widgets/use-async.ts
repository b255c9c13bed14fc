import { useEffect, useState } from "preact/hooks";

/** The latest answer of `work`. The one before stays until the next arrives, so nothing flickers. */
export function useAsync<Value>(work: () => Value | Promise<Value>, inputs: unknown[]): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let isCurrent = true;
    void Promise.resolve(work()).then((answer) => {
      if (isCurrent) setValue(() => answer);
    });
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return value;
}
