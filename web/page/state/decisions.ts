// What the page must keep in step with a requirement and a match, whether or not their folds are open.
import { useEffect } from "preact/hooks";
import type { Limits } from "../../engine/base/decisions.js";
import { systemOf } from "../../engine/base/entries.js";
import { at, type Threshold, thresholdOf } from "../../engine/base/report.js";
import { USUAL_CONFIDENCE } from "../../engine/sections/common/limits.js";
import { shortestOf } from "../../engine/sections/digits.js";
import matched from "../../engine/sections/matched.js";
import requirement, { thresholdsFor } from "../../engine/sections/requirement.js";
import { deeperOf } from "./deeper.js";
import type { Result } from "./result.js";

export async function setThreshold(result: Result, index: number, threshold: Threshold): Promise<void> {
  result.patchSystem(index, await result.loaded.sweep.position(index, threshold));
}

/** Where `moveToAdvice` last put each system. */
const lastAdvice = new WeakMap<Result, (Threshold | undefined)[]>();

/** Moves systems to the threshold advised for this FAR: all of them, or only those that the user has not placed. */
export async function moveToAdvice(
  result: Result,
  far: number,
  confidence: number,
  which: "all" | "unplaced",
): Promise<void> {
  const [{ systems }, earlier] = [result.main.peek(), lastAdvice.get(result)];
  const isFree = (index: number) => {
    const now = thresholdOf(at(systems, index));
    return which === "all" || now === at(systems, index).eerPoint.threshold || now === earlier?.[index];
  };
  const moves = await result.portions.overOwn(async (scores, { start }, sweep) => {
    const job = { scores, facts: await scores.facts() };
    const positions = (await thresholdsFor(scores.trials, far, confidence)).map(async (exact, index) => {
      if (!isFree(start + index)) return undefined;
      return sweep.position(
        index,
        (await shortestOf(job, index, at(systems, start + index), exact)) ?? exact,
      );
    });
    return { systems: await Promise.all(positions) };
  });
  result.patch({
    systems: result.main.peek().systems.map((system, index) => ({ ...system, ...moves[index] })),
  });
  lastAdvice.set(
    result,
    moves.map((move) => move && thresholdOf(move)),
  );
}

/** The checks are made at the slider, so that it and the conclusion tell one story. No limits end them. */
export async function setRequirement(
  result: Result,
  limits?: Limits,
  confidence = USUAL_CONFIDENCE,
): Promise<void> {
  if (limits?.far) await moveToAdvice(result, limits.far, confidence, "unplaced");
  await result.followDevSet();
  result.changeSettings({ require: limits, confidence, requireAtThreshold: true });
}

/** A match names its baseline, whom the user may change, rename or remove. */
function followBaseline(result: Result): void {
  const { systems, baseline } = result.main.peek();
  const [{ match }, today] = [result.settings.peek(), systems[baseline]];
  if (match && today && match !== systemOf(today)) result.changeSettings({ match: systemOf(today) });

  // One that came in a link cannot be computed again.
  const sent = result.loaded.report.systems;
  for (const [index, { matched: asSent, set }] of sent.entries()) {
    const place = sent.findIndex((other) => other.set === set && systemOf(other) === asSent?.baseline);
    if (!asSent || place < 0) continue;
    const name = result.visible.peek().includes(place) ? systemOf(at(systems, place)) : undefined;
    if (name !== at(systems, index).matched?.baseline)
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
  }, [result, result.source, require, match]);
  // The other parts of a folder are checked too.
  useEffect(() => {
    if (require) void result.fill([requirement]);
  }, [result, result.settings.value]);
}
