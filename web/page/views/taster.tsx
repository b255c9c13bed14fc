// A small live chart for the start screen. It is plain SVG, so that the first load needs no chart library.
import { useRef, useState } from "preact/hooks";
import { clamp } from "../../engine/base/clamp.js";
import { count, percent } from "../../engine/base/format.js";
import { drawScores } from "../simulate.js";
import { terms, text } from "../state/preferences.js";
import { useDrag } from "../widgets/use-drag.js";

const TRIALS = 2000;
const BINS = 40;
const STEPS = 100;
const [WIDTH, HEIGHT] = [400, 150];

const SCORES = {
  impostor: drawScores(21, { mean: 0.35, spread: 0.1 }, TRIALS),
  genuine: drawScores(22, { mean: 0.65, spread: 0.1 }, TRIALS),
};

function outlineOf(scores: number[]): string {
  const bars = Array.from({ length: BINS }, (_, bin) => {
    const share = scores.filter((score) => Math.floor(score * BINS) === bin).length / TRIALS;
    return `V${HEIGHT * (1 - share / 0.12)}H${((bin + 1) * WIDTH) / BINS}`;
  });
  return `M0 ${HEIGHT}${bars.join("")}V${HEIGHT}Z`;
}

const OUTLINES = { impostor: outlineOf(SCORES.impostor), genuine: outlineOf(SCORES.genuine) };

export function Taster() {
  const [t, words] = [text.value.taster, terms.value];
  const [step, setStep] = useState(STEPS / 2);
  const plot = useRef<HTMLDivElement>(null);
  const drag = useDrag(({ clientX }) => {
    const { left = 0, width = 1 } = plot.current?.getBoundingClientRect() ?? {};
    setStep(clamp(Math.round((STEPS * (clientX - left)) / width), 0, STEPS));
  });
  const threshold = step / STEPS;
  const x = threshold * WIDTH;
  const sides = [
    { side: "impostor", rate: "FAR", from: x, to: WIDTH, isWrong: (score: number) => score >= threshold },
    { side: "genuine", rate: "FRR", from: 0, to: x, isWrong: (score: number) => score < threshold },
  ] as const;
  return (
    <figure class="card taster">
      <figcaption>
        <b>{t.title}</b> <span class="note">{t.hint}</span>
      </figcaption>
      <div ref={plot} class="taster-plot" {...drag}>
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
          {sides.map(({ side, from, to }) => (
            <g key={side} class={side}>
              <path d={OUTLINES[side]} />
              <svg
                x={from}
                width={to - from}
                viewBox={`${from} 0 ${to - from} ${HEIGHT}`}
                preserveAspectRatio="none"
              >
                <path class="wrong" d={OUTLINES[side]} />
              </svg>
            </g>
          ))}
        </svg>
        {sides.map(({ side }) => (
          <span key={side} class={`class-name ${side}`}>
            {words[side]}
          </span>
        ))}
        <input
          type="range"
          class="unseen"
          max={STEPS}
          value={step}
          aria-label={t.threshold}
          aria-valuetext={threshold.toFixed(2)}
          onInput={({ currentTarget }) => setStep(currentTarget.valueAsNumber)}
        />
        <span class="line" style={{ left: `${(100 * step) / STEPS}%` }} aria-hidden="true">
          <span>≥ {threshold.toFixed(2)}</span>
        </span>
      </div>
      <p class="row spread">
        {sides.map(({ side, rate, isWrong }) => {
          const errors = SCORES[side].filter(isWrong).length;
          return (
            <span key={side}>
              <b class={side}>
                {rate} {percent(errors / TRIALS)}
              </b>{" "}
              <span class="note">{words.countOf(count(errors), count(TRIALS))}</span>
            </span>
          );
        })}
      </p>
    </figure>
  );
}
