// Where the reader is in the lesson, and how each step's controls are set.
// An address with a query sets its whole step. One without a query returns to the step as it was left.
import { batch, computed } from "@preact/signals";
import { at } from "../../engine/base/report.js";
import { hash, isLearning, linkBase, replaceHash } from "../state/route.js";
import { type Control, numbers, slider, valueIn } from "./controls.js";
import { kept } from "./kept.js";
import { beatsOf, numberOf, type Picture, scriptOf, type Step, STEPS, type Values } from "./script.js";

export const step = kept<Step>("step", "trials");
/** Each step's beat, and its controls that are not as usual, as the query of its link. */
const queries = kept<Partial<Record<Step, string>>>("controls", {});

export function hashOf(of: Step): string {
  return `#learn/${numberOf(of) ?? of}`;
}

export function queryOf(of: Step): string {
  return queries.value[of] ?? "";
}

/** Counted from 1 in a link. */
const beatControl = (of: Step) => slider(1, numbers(1, beatsOf(of).length));

function controlsOf(of: Step): [string, Control<unknown>][] {
  return Object.entries({ beat: beatControl(of), ...scriptOf(of).controls });
}

export function valuesOf(of: Step): Picture {
  const query = new URLSearchParams(queryOf(of));
  return Object.fromEntries(
    controlsOf(of).map(([name, control]) => [name, valueIn(control, query.get(name) ?? undefined)]),
  );
}

/** It always names the beat, so that even a step with nothing moved has a query. */
function queryFor(of: Step, values: Picture): string {
  const named = controlsOf(of).filter(([name, { usual }]) => name === "beat" || values[name] !== usual);
  return String(new URLSearchParams(named.map(([name]) => [name, String(values[name])])));
}

export function linkTo<Of extends Step>(of: Of, changed: Partial<Values<Of>> = {}): string {
  return `${linkBase()}${hashOf(of)}?${queryFor(of, { ...valuesOf(of), ...changed })}`;
}

/** For when the address no longer says what is on screen, so that a reload does not undo the change. */
export function dropLinkFromAddress(): void {
  if (isLearning.value && hash.value.includes("?")) replaceHash(hashOf(step.value));
}

export function change(of: Step, changed: Picture): void {
  const before = valuesOf(of);
  const query = queryFor(of, { ...before, ...changed });
  if (query === queryFor(of, before)) return;
  batch(() => {
    queries.value = { ...queries.value, [of]: query };
    if (of === step.value) dropLinkFromAddress();
  });
}

hash.subscribe((address) => {
  if (!isLearning.value) return;
  const [path, query] = address.split("?");
  const named = STEPS.find((other) => hashOf(other) === path);
  if (!named) {
    replaceHash(hashOf(step.value));
    return;
  }
  batch(() => {
    step.value = named;
    if (query !== undefined) queries.value = { ...queries.value, [named]: query };
  });
});

export const beatIndexOf = (of: Step) => Number(valuesOf(of).beat) - 1;
export const beatIndex = computed(() => beatIndexOf(step.value));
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
