import { useMemo, useRef } from "preact/hooks";
import { count, percent, range } from "../../../engine/format.js";
import type { ChartSpec } from "../../charts/spec.js";
import { ChartView } from "../../widgets/chart-view.js";
import { useAsync } from "../../widgets/use-async.js";
import { sampleOf, TEXTBOOK, TEXTBOOK_EER } from "../data.js";
import { chartFont, numbers, setting } from "../place.js";
import { words } from "../text/words.js";
import { analyseHere } from "../use-simulation.js";
import { Reading, Slider } from "../widgets.js";

const DRAWS_SHOWN = 20;
const MOST_DRAWS = 200;

async function eerOfDraw(size: number, seed: number): Promise<number> {
  const analysis = await analyseHere(sampleOf(TEXTBOOK, { genuine: size, impostor: size }, seed));
  const eer = analysis.report().systems[0]?.eer ?? 0;
  analysis.close();
  return eer;
}

export function HowMuchData() {
  const t = words.value.data;
  const size = setting("n", 30, [10, 30, 100, 300, 1000, 3000]);
  const draws = setting("draws", 1, numbers(1, MOST_DRAWS));
  const known = useRef(new Map<string, Promise<number>>());
  const seeds = numbers(Math.max(1, draws.value - DRAWS_SHOWN + 1), draws.value);
  const results = useAsync(
    () =>
      Promise.all(
        seeds.map(async (seed) => {
          const key = `${size.value} ${seed}`;
          const eer = known.current.get(key) ?? eerOfDraw(size.value, seed);
          known.current.set(key, eer);
          return { seed, eer: await eer };
        }),
      ),
    [size.value, draws.value],
  );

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
  const drawMore = (more: number) => draws.set(draws.value + more > MOST_DRAWS ? 1 : draws.value + more);
  return (
    <>
      <div class="pair wider-left">
        <ChartView spec={spec} fontSize={chartFont.value} />
        <div class="stack">
          <Reading id="drawn-eer" label={t.latest}>
            {percent(eers.at(-1) ?? null)}
          </Reading>
          <Reading id="eer-range" label={t.spread}>
            {eers.length > 1 ? range([Math.min(...eers), Math.max(...eers)], (eer) => percent(eer, 1)) : "–"}
          </Reading>
          <Reading id="rule-of-three" label={t.noErrors(count(size.value))}>
            {t.under(percent(3 / size.value, 0))}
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
    </>
  );
}
