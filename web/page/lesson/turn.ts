// Forward and back through the beats, and from step to step.
import { batch, signal } from "@preact/signals";
import { at } from "../../engine/base/report.js";
import { isEmbedded, openHash } from "../state/route.js";
import { glide, stopGliding } from "./glide.js";
import { beatIndex, beatIndexOf, change, hashOf, step } from "./place.js";
import { isPresenting } from "./presenting.js";
import { beatsOf, scriptOf, type Step, STEPS } from "./script.js";

function restore(of: Step, index: number): void {
  stopGliding();
  change(of, { ...at(beatsOf(of), index).picture, beat: index + 1, answer: 0 });
}

/** Moves the picture to a beat of this step, as the story does. */
export function playBeat(index: number): void {
  const { name, picture } = at(beatsOf(step.value), index);
  const pace = name === scriptOf(step.value).sweeps ? "sweep" : "move";
  glide(step.value, { ...picture, beat: index + 1, answer: 0 }, pace);
}

/** Where Next (1) or Back (-1) leads. Nowhere, at either end of the lesson, or of a step that is in a frame. */
export function neighbour(by: 1 | -1): { of: Step; index: number } | undefined {
  const index = beatIndex.value + by;
  if (beatsOf(step.value)[index]) return { of: step.value, index };
  if (isEmbedded.value) return undefined;
  const of = STEPS[STEPS.indexOf(step.value) + by];
  return of && { of, index: by > 0 ? 0 : beatsOf(of).length - 1 };
}

/** The step that Next or Back last led to, until it is on screen. */
export const turnedTo = signal<Step | undefined>(undefined);

export function turn(by: 1 | -1): void {
  const next = neighbour(by);
  if (!next) return;
  const { of, index } = next;
  if (of === step.value) {
    if (by > 0) playBeat(index);
    else restore(of, index);
    return;
  }
  // A class always sees the story's picture. A reader finds a step as they left it, unless they are starting it anew.
  const isAsLeft = !isPresenting.value && (by < 0 || beatIndexOf(of) === 0);
  batch(() => {
    if (!isAsLeft) restore(of, index);
    turnedTo.value = of;
    openHash(hashOf(of));
  });
}
