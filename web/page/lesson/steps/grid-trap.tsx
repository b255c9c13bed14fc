import { useMemo } from "preact/hooks";
import { percent } from "../../../engine/format.js";
import { gridThresholds } from "../../../engine/sweep.js";
import { thresholdChart } from "../../charts/score-charts.js";
import type { Mark, Series } from "../../charts/spec.js";
import { useChartContext } from "../../views/use-charts.js";
import { ChartView } from "../../widgets/chart-view.js";
import { type Population, sampleOf, TEXTBOOK } from "../data.js";
import { chartFont, numbers, setting } from "../place.js";
import { words } from "../text/words.js";
import { type Simulation, useSimulation } from "../use-simulation.js";
import { Choices, Reading, Slider } from "../widgets.js";

const NARROW: Population = {
  genuine: { mean: 0.615, spread: 0.022 },
  impostor: { mean: 0.555, spread: 0.022 },
};
const HIGH: Population = { genuine: { mean: 0.955, spread: 0.014 }, impostor: { mean: 0.885, spread: 0.03 } };

function Search({ result, analysis, step, tolerance }: Simulation & { step: number; tolerance: number }) {
  const t = words.value.grid;
  const context = useChartContext(result);
  const thresholds = gridThresholds(0.1, 0.89, step);
  const hit = analysis.gridSearch(0, thresholds, tolerance);
  const spec = useMemo(() => {
    const whole = thresholdChart(context);
    // One line that runs up and down, and turns outside the picture.
    const comb = thresholds.flatMap((x, index) =>
      (index % 2 === 0 ? [-1, 2] : [2, -1]).map((y) => ({ x, y })),
    );
    const tried: Series = { label: t.tried, ink: "muted", width: 0.7, points: comb };
    const found: Mark[] = hit ? [{ x: hit.threshold, y: hit.eer, ink: "text", shape: "diamond" }] : [];
    // Close to the crossing, where the thresholds tried can be told apart.
    const middle = result.system.peek().eerPoint.threshold ?? 0.5;
    const marks = [...found, ...whole.marks.map((mark) => ({ ...mark, label: undefined }))];
    return {
      ...whole,
      x: { ...whole.x, min: middle - 0.075, max: middle + 0.075 },
      y: { ...whole.y, max: 0.3 },
      series: [...whole.series, tried],
      marks,
    };
  }, [context, step, tolerance, t]);
  return (
    <div class="pair wider-left">
      <ChartView spec={spec} fontSize={chartFont.value} />
      <div class="stack">
        <Reading id="exact-eer" label={`○ ${t.exact}`}>
          {percent(result.system.value.eer)}
        </Reading>
        <Reading id="grid-eer" label={`◆ ${hit ? t.scriptAt(String(hit.threshold)) : t.script}`}>
          {hit ? percent(hit.eer) : t.nothing}
        </Reading>
      </div>
    </div>
  );
}

export function GridTrap() {
  const t = words.value.grid;
  const scores = setting("scores", 0, numbers(0, 2));
  const step = setting("step", 0.01, [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1]);
  const tolerance = setting("gap", 0.02, [0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2]);
  const simulation = useSimulation(
    () => sampleOf([TEXTBOOK, NARROW, HIGH][scores.value] ?? TEXTBOOK, { genuine: 200, impostor: 2000 }, 4),
    [scores.value],
  );
  return (
    <>
      <Choices label={t.which} names={t.scores} {...scores} />
      {simulation && <Search {...simulation} step={step.value} tolerance={tolerance.value} />}
      <div class="card pair">
        <Slider label={t.step} setting={step} />
        <Slider label={t.tolerance} setting={tolerance} />
      </div>
    </>
  );
}
