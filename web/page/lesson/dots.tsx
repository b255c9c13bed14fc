import { score } from "../../engine/format.js";
import { clamp } from "../clamp.js";
import { terms } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { CELLS } from "./data.js";
import { words } from "./text/words.js";

const percentAlong = (value: number) => `${100 * clamp(value, 0, 1)}%`;

/** Close scores stand on different levels, so that every dot can be counted. */
function levelled(isGenuine: boolean): { score: number; level: number }[] {
  const lastOnLevel: number[] = [];
  const scores = CELLS.filter((cell) => cell.isGenuine === isGenuine).map((cell) => cell.score);
  return scores
    .sort((a, b) => a - b)
    .map((value) => {
      const free = lastOnLevel.findIndex((last) => value - last > 0.045);
      const level = free < 0 ? lastOnLevel.length : free;
      lastOnLevel[level] = value;
      return { score: value, level };
    });
}

/** The small matrix's scores on a line, with a threshold to drag. Mistakes are solid. */
export function Dots({ result }: { result: Result }) {
  const t = words.value.dots;
  const threshold = result.threshold.value ?? Infinity;
  const drag = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { left, width } = event.currentTarget.getBoundingClientRect();
    result.moveTo(Math.round(100 * clamp((event.clientX - left) / width, 0, 1)) / 100);
  };
  return (
    <div class="card">
      <div class="dots" role="img" aria-label={t.describe} onPointerDown={drag} onPointerMove={drag}>
        <div class="accepted" style={{ left: percentAlong(threshold) }}>
          <span class="handle">{score(threshold)}</span>
        </div>
        {(["genuine", "impostor"] as const).map((side) => (
          <div key={side} class={`lane ${side}`}>
            <span class="lane-name">{terms.value[side]}</span>
            {levelled(side === "genuine").map(({ score: value, level }, index) => (
              <i
                key={index}
                title={String(value)}
                class={value >= threshold === (side === "genuine") ? undefined : "mistake"}
                style={{ left: percentAlong(value), "--level": level }}
              />
            ))}
          </div>
        ))}
        <div class="ruler">
          {[0, 0.2, 0.4, 0.6, 0.8, 1].map((tick) => (
            <span key={tick} style={{ left: percentAlong(tick) }}>
              {tick}
            </span>
          ))}
        </div>
      </div>
      <p class="note row spread">
        <span>← {t.rejected}</span>
        <span>{t.solid}</span>
        <span>{t.accepted} →</span>
      </p>
    </div>
  );
}
