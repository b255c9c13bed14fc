// Where the reader is in the lesson, and how each step's controls are set.
// An address with a query sets its whole step. One without a query returns to the step as it was left.
// The address then follows the controls, so a bookmark opens what was on screen.
import { batch, computed, effect } from "@preact/signals";
import { at } from "../../engine/base/report.js";
import { hash, isLearning, replaceHash } from "../state/route.js";
import { choice, type Control, numbers, slider, valueIn } from "./controls.js";
import { baseOfLinks } from "../state/hosted-copy.js";
import { stored } from "../state/stored.js";
import { own } from "./own-file.js";
import { beatsOf, numberOf, type Picture, scriptOf, type Step, STEPS, type Values } from "./script.js";

export const step = stored<Step>("step", "trials");
/** Each step's beat, and its controls that are not as usual, as the query of its link. */
const queries = stored<Partial<Record<Step, string>>>("controls", {});

export function hashOf(of: Step): string {
  return `#learn/${numberOf(of) ?? of}`;
}

export function queryOf(of: Step): string {
  return queries.value[of] ?? "";
}

/** Counted from 1 in a link. */
const beatControl = (of: Step) => slider(1, numbers(1, beatsOf(of).length));

/** The answer that was chosen, from 1. It is part of the picture, so it goes when the picture does. */
const answerControl = (of: Step) => choice(1 + (scriptOf(of).question?.answers.length ?? 0));

function controlsOf(of: Step): [string, Control<unknown>][] {
  return Object.entries({ beat: beatControl(of), ...scriptOf(of).controls, answer: answerControl(of) });
}

const openingOf = (of: Step) => at(beatsOf(of), 0).picture;

export function valuesOf(of: Step): Picture {
  const query = new URLSearchParams(queryOf(of));
  const values = controlsOf(of).map(([name, control]) => [
    name,
    valueIn(control, query.get(name) ?? undefined),
  ]);
  const isUntouched = ["", "beat=1"].includes(queryOf(of));
  return { ...(Object.fromEntries(values) as Picture), ...(isUntouched && openingOf(of)) };
}

/** It always names the beat, and whatever the opening picture moves, so it cannot be taken for an untouched step. */
function queryFor(of: Step, values: Picture): string {
  const opening = openingOf(of);
  const named = controlsOf(of).filter(
    ([name, { usual }]) => name === "beat" || values[name] !== usual || (opening[name] ?? usual) !== usual,
  );
  return String(new URLSearchParams(named.map(([name]) => [name, String(values[name])])));
}

export function linkTo<Of extends Step>(of: Of, changed: Partial<Values<Of>> = {}): string {
  return `${baseOfLinks()}${hashOf(of)}?${queryFor(of, { ...valuesOf(of), ...changed })}`;
}

export function change(of: Step, changed: Picture): void {
  const before = valuesOf(of);
  const query = queryFor(of, { ...before, ...changed });
  if (query !== queryFor(of, before)) queries.value = { ...queries.value, [of]: query };
}

/** What this module last put in the address bar. Anything else there was opened by the reader. */
let written: string | undefined;

hash.subscribe((address) => {
  if (address === written) return;
  written = undefined;
  const [path, query] = address.split("?");
  const named = STEPS.find((other) => hashOf(other) === path);
  if (!named) return;
  batch(() => {
    step.value = named;
    if (query === undefined) return;
    queries.value = { ...queries.value, [named]: query };
    // A link is always for simulated scores.
    if (named === "playground") own.close();
  });
});

const addressOnScreen = computed(() => {
  const query = step.value === "playground" && own.isInUse.value ? "" : queryOf(step.value);
  return hashOf(step.value) + (query && `?${query}`);
});

/** Safari allows 100 changes of address in 10 s, and a slider makes more. Past this many, they wait for a pause. */
const PROMPT_WRITES = 40;
const PAUSE_MILLISECONDS = 200;
let writeTimes: number[] = [];

function writeAddress(): void {
  // The reader may have just gone elsewhere, and `hashchange` be on its way.
  if (location.hash !== hash.peek() || hash.peek() === addressOnScreen.peek()) return;
  writeTimes.push(performance.now());
  replaceHash((written = addressOnScreen.peek()));
}

effect(() => {
  if (!isLearning.value || hash.value === addressOnScreen.value) return undefined;
  let isWanted = true;
  const write = () => isWanted && writeAddress();
  writeTimes = writeTimes.filter((time) => performance.now() - time < 10_000);
  // Never at once: an address that was just opened must be read first.
  if (writeTimes.length < PROMPT_WRITES) queueMicrotask(write);
  else setTimeout(write, PAUSE_MILLISECONDS);
  return () => void (isWanted = false);
});

export const beatIndexOf = (of: Step) => Number(valuesOf(of).beat) - 1;
export const beatIndex = computed(() => beatIndexOf(step.value));
export const answerChosen = computed(() => Number(valuesOf(step.value).answer) - 1);
export const beat = computed(() => at(beatsOf(step.value), beatIndex.value));

export interface Setting<Value = number> {
  value: Value;
  stops: readonly number[];
  set: (value: Value) => void;
}

export function settingsOf<Of extends Step>(of: Of) {
  const values = valuesOf(of);
  const settings = controlsOf(of).map(([name, { stops }]): [string, Setting<unknown>] => [
    name,
    { value: values[name], stops, set: (value) => change(of, { [name]: value }) },
  ]);
  return Object.fromEntries(settings) as { [Name in keyof Values<Of>]: Setting<Values<Of>[Name]> };
}
