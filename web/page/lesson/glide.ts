// Moves a step's sliders to new values slowly enough for the eye to follow.
import { signal } from "@preact/signals";
import { at } from "../../engine/base/report.js";
import { change, queryOf, valuesOf } from "./place.js";
import { type Picture, scriptOf, type Step } from "./script.js";

const MILLISECONDS = { move: 900, sweep: 7000 };

export const gliding = signal<{ step: Step; pace: keyof typeof MILLISECONDS } | undefined>(undefined);

export function stopGliding(): void {
  gliding.value = undefined;
}

function nearest(stops: readonly number[], value: number): number {
  const distances = stops.map((stop) => Math.abs(stop - value));
  return distances.indexOf(Math.min(...distances));
}

/** The picture a `share` of the way from one to the other. What is not a slider is there from the start. */
function partWay(step: Step, from: Picture, to: Picture, share: number): Picture {
  const between = Object.entries(scriptOf(step).controls).flatMap(([name, { stops }]) => {
    const [start, end] = [from[name], to[name]];
    if (share >= 1 || stops.length === 0 || typeof start !== "number" || typeof end !== "number") return [];
    const [first, last] = [nearest(stops, start), nearest(stops, end)];
    return [[name, at(stops, Math.round(first + share * (last - first)))] as const];
  });
  return { ...to, ...Object.fromEntries(between) };
}

/** Gives way to anything else that changes the step. Where motion is unwanted, it goes straight to the end. */
export function glide(step: Step, to: Picture, pace: keyof typeof MILLISECONDS = "move"): void {
  const from = { ...valuesOf(step), ...(pace === "sweep" && { t: 0 }) };
  const start = matchMedia("(prefers-reduced-motion: reduce)").matches ? -Infinity : performance.now();
  const own = (gliding.value = { step, pace });
  const advance = () => {
    const share = (performance.now() - start) / MILLISECONDS[pace];
    change(step, partWay(step, from, to, share));
    const left = queryOf(step);
    requestAnimationFrame(() => {
      if (gliding.value !== own) return;
      if (share < 1 && queryOf(step) === left) advance();
      else stopGliding();
    });
  };
  advance();
}
