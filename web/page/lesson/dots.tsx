import { clamp } from "../../engine/base/clamp.js";
import { score } from "../../engine/base/format.js";
import { terms } from "../state/preferences.js";
import { useDrag } from "../widgets/use-drag.js";
import { words } from "./text/words.js";
import { inHundredths, type Movable } from "./widgets.js";

const percentAlong = (value: number) => `${100 * clamp(value, 0, 1)}%`;

/** Scores within a dot's width of each other stand on different levels, so that every dot can be counted. */
function levelled(scores: number[], width: number): { score: number; level: number }[] {
  const lastOnLevel: number[] = [];
  return scores
    .toSorted((a, b) => a - b)
    .map((value) => {
      const free = lastOnLevel.findIndex((last) => value - last > width);
      const level = free < 0 ? lastOnLevel.length : free;
      lastOnLevel[level] = value;
      return { score: value, level };
    });
}

interface Props extends Movable {
  trials: { score: number; isGenuine: boolean }[];
}

/** Scores from 0 to 1 on a line, with a threshold to drag. Mistakes are solid. */
export function Dots({ trials, result, moveTo }: Props) {
  const t = words.value.dots;
  const threshold = result.threshold.value ?? Infinity;
  const drag = useDrag(({ currentTarget, clientX }) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    inHundredths(moveTo)(clamp((clientX - left) / width, 0, 1));
  });
  // As a share of the line: the more dots, the smaller.
  const width = Math.min(0.045, 0.26 / Math.sqrt(trials.length));
  const lane = (side: "genuine" | "impostor") => {
    const isGenuine = side === "genuine";
    const own = trials.filter((trial) => trial.isGenuine === isGenuine).map((trial) => trial.score);
    const dots = levelled(own, width);
    return (
      <div class={`lane ${side}`} style={{ "--top": Math.max(1, ...dots.map(({ level }) => level)) }}>
        <span class="lane-name">{terms.value[side]}</span>
        {dots.map(({ score: value, level }, index) => (
          <i
            key={index}
            title={String(value)}
            class={value >= threshold === isGenuine ? undefined : "mistake"}
            style={{ left: percentAlong(value), "--level": level }}
          />
        ))}
      </div>
    );
  };
  return (
    <div class="card dots-card">
      <div class="dots" role="img" aria-label={t.describe} style={{ "--width": width }} {...drag}>
        <div class="accepted" style={{ left: percentAlong(threshold) }}>
          <span class="handle">{score(threshold)}</span>
        </div>
        {lane("genuine")}
        {lane("impostor")}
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
