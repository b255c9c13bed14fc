// What the page must keep in step with a requirement and a match, whether or not their folds are open.
import { useEffect } from "preact/hooks";
import type { Limits } from "../../engine/base/decisions.js";
import { at, type Threshold, thresholdOf } from "../../engine/base/report.js";
import { USUAL_CONFIDENCE } from "../../engine/sections/common/limits.js";
import { shortestOf } from "../../engine/sections/digits.js";
import matched from "../../engine/sections/matched.js";
import requirement, { thresholdsFor } from "../../engine/sections/requirement.js";
import { deeperOf } from "./deeper.js";
import { type Result, scoresOf } from "./result.js";

export async function setThreshold(result: Result, index: number, threshold: Threshold): Promise<void> {
  result.patchSystem(index, await result.loaded.sweep.position(index, threshold));
}

/** Where `moveToAdvice` last put each system. */
const lastAdvice = new WeakMap<Result, Threshold[]>();

/** Moves systems to the threshold advised for this FAR: all of them, or only those that the user has not placed. */
export async function moveToAdvice(
  result: Result,
  far: number,
  confidence: number,
  which: "all" | "unplaced",
): Promise<void> {
  if (!result.source) return;
  const scores = scoresOf(result.source);
  const job = { scores, facts: await scores.facts() };
  const [exact, earlier] = [await thresholdsFor(scores.trials, far, confidence), lastAdvice.get(result)];
  const placed: Threshold[] = [];
  for (const [index, system] of result.main.peek().systems.entries()) {
    const now = thresholdOf(system);
    if (which === "unplaced" && now !== system.eerPoint.threshold && now !== earlier?.[index]) continue;
    const advised = exact[index] ?? null;
    await setThreshold(result, index, (await shortestOf(job, index, system, advised)) ?? advised);
    placed[index] = thresholdOf(at(result.main.peek().systems, index));
  }
  lastAdvice.set(result, placed);
}

/** The checks are made at the slider, so that it and the conclusion tell one story. No limits end them. */
export async function setRequirement(
  result: Result,
  limits?: Limits,
  confidence = USUAL_CONFIDENCE,
): Promise<void> {
  if (limits?.far) await moveToAdvice(result, limits.far, confidence, "unplaced");
  result.changeSettings({ require: limits, confidence, requireAtThreshold: true });
}

/** A match names its baseline, whom the user may change, rename or remove. */
function followBaseline(result: Result): void {
  const { systems, baseline } = result.main.peek();
  if (result.source) {
    const { match } = result.settings.peek();
    if (match && match !== at(systems, baseline).name)
      result.changeSettings({ match: at(systems, baseline).name });
    return;
  }
  const sent = result.loaded.report.systems;
  for (const [index, { matched: asSent }] of sent.entries()) {
    const today = sent.findIndex(({ name }) => name === asSent?.baseline);
    const name = result.visible.peek().includes(today) ? at(systems, today).name : undefined;
    if (asSent && name !== at(systems, index).matched?.baseline)
      result.patchSystem(index, { matched: name === undefined ? undefined : { ...asSent, baseline: name } });
  }
}

export function useDecisions(result: Result): void {
  const { require, match } = result.settings.value;
  const { systems, baseline } = result.main.value;
  const names = JSON.stringify(systems.map(({ name }) => name));
  useEffect(() => followBaseline(result), [result, match, baseline, names, result.removed.value]);
  useEffect(() => {
    const asked = [...(require ? [requirement] : []), ...(match ? [matched] : [])];
    if (asked.length > 0) deeperOf(result)?.want(asked);
  }, [result, require, match]);
}
