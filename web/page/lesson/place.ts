// Where the reader is in the lesson, and how its controls are set. Together they make a short link.
import { computed, effect, signal } from "@preact/signals";
import { parseTyped, score } from "../../engine/format.js";
import { hash, linkBase } from "../state/route.js";

export const NUMBERED_STEPS = [
  "trials",
  "threshold",
  "sweep",
  "roc",
  "denominators",
  "grid",
  "choose",
  "data",
] as const;
export const STEPS = [...NUMBERED_STEPS, "playground", "glossary"] as const;
export type Step = (typeof STEPS)[number];

function slugOf(step: Step): string {
  const index = STEPS.indexOf(step);
  return index < NUMBERED_STEPS.length ? String(index + 1) : step;
}

export function hashOf(step: Step): string {
  return `#learn/${slugOf(step)}`;
}

export const step = computed(
  () => STEPS.find((other) => hash.value.split("?")[0] === hashOf(other)) ?? "trials",
);

const settings = signal<Record<string, number>>({});
effect(() => {
  const query = new URLSearchParams(hash.value.split("?")[1]);
  settings.value = Object.fromEntries(
    [...query].slice(0, 12).map(([name, text]) => [name, parseTyped(text)]),
  );
});

export interface Setting {
  value: number;
  set: (value: number) => void;
}

export function peekSetting(name: string): number | undefined {
  const value = settings.peek()[name];
  return Number.isNaN(value) ? undefined : value;
}

export function setSetting(name: string, value: number): void {
  if (peekSetting(name) !== value) settings.value = { ...settings.peek(), [name]: value };
}

/** A control's value. Whatever a link says, it is one of `allowed`. */
export function setting(
  name: string,
  usual: number,
  allowed: readonly number[],
): Setting & { allowed: readonly number[] } {
  const told = settings.value[name];
  return {
    value: told !== undefined && allowed.includes(told) ? told : usual,
    allowed,
    set: (value) => setSetting(name, value),
  };
}

export function numbers(from: number, to: number, divisor = 1): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => (from + index) / divisor);
}

export const link = computed(() => {
  const query = Object.entries(settings.value).flatMap(([name, value]) =>
    /^[a-z]{1,8}$/u.test(name) && !Number.isNaN(value) ? `${name}=${score(value).replace("+", "")}` : [],
  );
  return `${linkBase()}${hashOf(step.value)}${query.length > 0 ? "?" : ""}${query.join("&")}`;
});

export const isPresenting = signal(false);
/** The size of a chart's type. */
export const chartFont = computed(() =>
  isPresenting.value ? Math.round(Math.min(innerWidth / 70, innerHeight / 39)) : 13,
);
