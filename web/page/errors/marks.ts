// The trials that the user has marked as mislabelled. They belong to the tab, and so outlive a moved threshold,
// another system, a new reading and a reload.
import { effect, signal } from "@preact/signals";
import { toJson } from "../../engine/base/report.js";
import type { NamedTrial } from "../../engine/wasm/core.js";

const KEPT_KEY = "eerlab.marks";

interface Marks {
  trials: NamedTrial[];
  /** A file holds every one of them. */
  areSaved: boolean;
}

function keptMarks(): Marks {
  const revive = (key: string, value: unknown) =>
    key === "score" && typeof value === "string" ? Number(value.replace("inf", "Infinity")) : value;
  try {
    const text = sessionStorage.getItem(KEPT_KEY);
    if (text) return JSON.parse(text, revive) as Marks;
  } catch {
    // The browser forbids storage.
  }
  return { trials: [], areSaved: true };
}

export const marks = signal(keptMarks());

effect(() => {
  const now = marks.value;
  try {
    sessionStorage.removeItem(KEPT_KEY);
    if (now.trials.length > 0) sessionStorage.setItem(KEPT_KEY, toJson(now));
  } catch {
    // Storage is full or forbidden. The browser still asks before unsaved marks are left behind.
  }
  if (now.areSaved) return undefined;
  const ask = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", ask);
  return () => removeEventListener("beforeunload", ask);
});

/** Tells a trial from the others of its system. */
export function keyOf({ model, probe, genuine, line, score }: NamedTrial): string {
  return toJson([model, probe, genuine, line, score]);
}

export function addMarks(more: NamedTrial[], areFromFile = false): void {
  const { trials, areSaved } = marks.peek();
  const own = more.map(({ genuine, score, model, probe, file, line }) => ({
    genuine,
    score,
    model,
    probe,
    file,
    line,
  }));
  const distinct = new Map([...trials, ...own].map((trial) => [keyOf(trial), trial]));
  marks.value = { trials: [...distinct.values()], areSaved: areSaved && areFromFile };
}

export function removeMarks(isRemoved: (mark: NamedTrial) => boolean): void {
  const trials = marks.peek().trials.filter((mark) => !isRemoved(mark));
  marks.value = { trials, areSaved: trials.length === 0 };
}
