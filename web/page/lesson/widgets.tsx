import type { ComponentChildren } from "preact";
import { score } from "../../engine/base/format.js";
import type { Threshold } from "../../engine/base/report.js";
import { terms } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { Range } from "../widgets/range.js";
import { glide, gliding, stopGliding } from "./glide.js";
import { type Setting, step } from "./place.js";
import type { Picture } from "./script.js";
import { words } from "./text/words.js";

interface SliderProps {
  label: string;
  setting: Setting;
  show?: (value: number) => string;
}

export function Slider({ label, setting: { value, stops, set }, show = String }: SliderProps) {
  return (
    <label class="slider">
      <span>
        {label} <b>{show(value)}</b>
      </span>
      <Range
        max={stops.length - 1}
        value={stops.indexOf(value)}
        aria-valuetext={show(value)}
        onInput={({ currentTarget }) => set(stops[currentTarget.valueAsNumber] ?? value)}
      />
    </label>
  );
}

interface ChoicesProps extends Omit<Setting, "stops"> {
  label: string;
  names: string[];
}

export function Choices({ label, names, value, set }: ChoicesProps) {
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

/** A result for scores from 0 to 1, and the way to move its threshold. */
export interface Movable {
  result: Result;
  moveTo: (threshold: number) => void;
}

export function ThresholdSlider({ result, moveTo }: Movable) {
  const threshold = result.threshold.value ?? Infinity;
  return (
    <label class="slider">
      <span>
        {terms.value.threshold} <b data-testid="threshold">{score(threshold)}</b>
      </span>
      <Range
        max={1}
        step={0.01}
        value={Math.min(1, threshold)}
        onInput={({ currentTarget }) => moveTo(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function inHundredths(moveTo: Movable["moveTo"]): (threshold: Threshold) => void {
  return (threshold) => moveTo(Math.round(100 * (threshold ?? 1)) / 100);
}

/** Runs the threshold from 0 to 1, with any other controls as `picture` has them. */
export function SweepButton({ picture }: { picture?: Picture }) {
  const isRunning = gliding.value?.step === step.value && gliding.value.pace === "sweep";
  return (
    <button
      type="button"
      class="sweep"
      onClick={isRunning ? stopGliding : () => glide(step.value, { ...picture, t: 1 }, "sweep")}
    >
      {isRunning ? words.value.stop : words.value.runSweep}
    </button>
  );
}
