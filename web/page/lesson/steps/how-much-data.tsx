import { useMemo, useRef } from "preact/hooks";
import { count, percent } from "../../../engine/base/format.js";
import type { ChartSpec } from "../../../engine/present/charts/spec.js";
import { ChartView } from "../../widgets/chart-view.js";
import { useAsync } from "../../widgets/use-async.js";
import { numbers } from "../controls.js";
import { sampleOf, TEXTBOOK, TEXTBOOK_EER } from "../data.js";
import { beat, settingsOf } from "../place.js";
import { chartFont } from "../presenting.js";
import { Stage } from "../stage.js";
import { words } from "../text/words.js";
import { figuresOf } from "../use-simulation.js";
import { Reading, Slider } from "../widgets.js";

const DRAWS_SHOWN = 20;

async function eerOfDraw(size: number, seed: number): Promise<number> {
  return (await figuresOf(sampleOf(TEXTBOOK, { genuine: size, impostor: size }, seed))).eer;
}

export function HowMuchData() {
  const t = words.value.data;
  const { n: size, draws } = settingsOf("data");
  const known = useRef(new Map<string, Promise<number>>());
  const seeds = numbers(Math.max(1, draws.value - DRAWS_SHOWN + 1), draws.value);
  const drawn = useAsync(async () => {
    const results = seeds.map(async (seed) => {
      const key = `${size.value} ${seed}`;
      const eer = known.current.get(key) ?? eerOfDraw(size.value, seed);
      known.current.set(key, eer);
      return { seed, eer: await eer };
    });
    return { size: size.value, results: await Promise.all(results) };
  }, [size.value, draws.value]);

  const results = drawn?.results;
  const eers = results?.map(({ eer }) => eer) ?? [];
  const spec = useMemo((): ChartSpec => {
    const first = results?.[0]?.seed ?? 1;
    const [min, max] = [first - 1, first + DRAWS_SHOWN];
    return {
      title: t.title,
      x: { label: t.draw, scale: "linear", min, max, wholeNumbers: true },
      y: {
        label: "EER",
        scale: "linear",
        min: 0,
        max: Math.max(0.2, ...eers.map((eer) => eer + 0.02)),
        isRate: true,
      },
      series: [
        {
          label: t.truth(percent(TEXTBOOK_EER)),
          ink: "muted",
          dash: [6, 4],
          points: [min, max].map((x) => ({ x, y: TEXTBOOK_EER })),
        },
      ],
      marks: (results ?? []).map(({ seed, eer }) => ({ x: seed, y: eer, ink: 0, shape: "dot" })),
    };
  }, [results, t]);
  if (!drawn) return null;
  const facts = {
    size: count(drawn.size),
    truth: percent(TEXTBOOK_EER),
    latest: percent(eers.at(-1) ?? null),
    lowest: percent(Math.min(...eers), 1),
    highest: percent(Math.max(...eers), 1),
    bound: percent(3 / drawn.size, 0),
  };
  const isAboutNoErrors = ["clean", "ask", "reveal"].includes(beat.value.name);
  const drawMore = (more: number) =>
    draws.set(draws.stops.includes(draws.value + more) ? draws.value + more : 1);
  return (
    <Stage step="data" facts={facts}>
      <div class={isAboutNoErrors ? "pair wider-left reversed" : "pair wider-left"}>
        <ChartView spec={spec} fontSize={chartFont.value} />
        <div class="stack">
          <Reading id="drawn-eer" label={t.latest}>
            {facts.latest}
          </Reading>
          <Reading id="eer-range" label={t.spread}>
            {facts.lowest} – {facts.highest}
          </Reading>
          <Reading id="rule-of-three" label={t.noErrors(facts.size)}>
            {beat.value.name === "ask" ? "?" : t.under(facts.bound)}
          </Reading>
        </div>
      </div>
      <div class="card pair">
        <Slider label={t.size} setting={size} show={count} />
        <div class="row">
          <button type="button" class="primary" onClick={() => drawMore(1)}>
            {t.drawAgain}
          </button>
          <button type="button" onClick={() => drawMore(10)}>
            {t.drawTen}
          </button>
        </div>
      </div>
    </Stage>
  );
}
