import type { ComponentChildren } from "preact";
import { score } from "../../engine/format.js";
import type { Threshold } from "../../engine/report.js";
import { terms } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import type { Setting } from "./place.js";

interface SliderProps {
  label: string;
  setting: Setting & { allowed: readonly number[] };
  show?: (value: number) => string;
}

export function Slider({ label, setting: { value, allowed, set }, show = String }: SliderProps) {
  return (
    <label class="slider">
      <span>
        {label} <b>{show(value)}</b>
      </span>
      <input
        type="range"
        max={allowed.length - 1}
        value={allowed.indexOf(value)}
        aria-valuetext={show(value)}
        onInput={({ currentTarget }) => set(allowed[currentTarget.valueAsNumber] ?? value)}
      />
    </label>
  );
}

export function Choices({ label, names, value, set }: Setting & { label: string; names: string[] }) {
  return (
    <div class="row choices" role="group" aria-label={label}>
      {names.map((name, index) => (
        <button
          key={name}
          type="button"
          class="small"
          aria-pressed={index === value}
          onClick={() => set(index)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

export function Reading({ label, id, children }: { label: string; id: string; children: ComponentChildren }) {
  return (
    <div class="card lesson-reading">
      <span class="note">{label}</span>
      <b data-testid={id}>{children}</b>
    </div>
  );
}

/** For scores from 0 to 1. */
export function ThresholdSlider({
  result,
  moveTo = result.moveTo,
}: {
  result: Result;
  moveTo?: (threshold: number) => void;
}) {
  const threshold = result.threshold.value ?? Infinity;
  return (
    <label class="slider">
      <span>
        {terms.value.threshold} <b data-testid="threshold">{score(threshold)}</b>
      </span>
      <input
        type="range"
        max={1}
        step={0.01}
        value={Math.min(1, threshold)}
        onInput={({ currentTarget }) => moveTo(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function dragAlongUnit(result: Result): (threshold: Threshold) => void {
  return (threshold) => result.moveTo(Math.round(100 * (threshold ?? 1)) / 100);
}
