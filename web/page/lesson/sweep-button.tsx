import { useEffect, useState } from "preact/hooks";
import { words } from "./text/words.js";

const SWEEP_MILLISECONDS = 7000;

/** Runs the threshold from 0 to 1. Where motion is unwanted, it goes straight to the end. */
export function SweepButton({ moveTo }: { moveTo: (threshold: number) => void }) {
  const [isRunning, setRunning] = useState(false);
  useEffect(() => {
    if (!isRunning) return undefined;
    const start = matchMedia("(prefers-reduced-motion: reduce)").matches ? -Infinity : performance.now();
    let frame = requestAnimationFrame(function advance() {
      const share = Math.min(1, (performance.now() - start) / SWEEP_MILLISECONDS);
      moveTo(Math.round(100 * share) / 100);
      if (share < 1) frame = requestAnimationFrame(advance);
      else setRunning(false);
    });
    return () => cancelAnimationFrame(frame);
  }, [isRunning]);
  return (
    <button type="button" onClick={() => setRunning(!isRunning)}>
      {isRunning ? words.value.stop : words.value.runSweep}
    </button>
  );
}
