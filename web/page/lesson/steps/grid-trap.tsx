import { useMemo } from "preact/hooks";
import { percent } from "../../../engine/base/format.js";
import { thresholdChart } from "../../../engine/present/charts/score-charts.js";
import type { Mark, Series } from "../../../engine/present/charts/spec.js";
import { gridThresholds } from "../../../engine/analysis/sweep.js";
import { useChartContext } from "../../views/use-charts.js";
import { ChartView } from "../../widgets/chart-view.js";
import { scoresForGrid } from "../data.js";
import { settingsOf } from "../place.js";
import { chartFont } from "../presenting.js";
import { Stage } from "../stage.js";
import { words } from "../text/words.js";
import { type Simulation, useSimulation } from "../use-simulation.js";
import { Choices, Reading, Slider } from "../widgets.js";

function Search({ result, analysis }: Simulation) {
  const t = words.value.grid;
  const context = useChartContext(result);
  const { scores, step, gap: tolerance } = settingsOf("grid");
  const thresholds = gridThresholds(0.1, 0.89, step.value);
  const hit = analysis.gridSearch(0, thresholds, tolerance.value);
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
  }, [context, step.value, tolerance.value, t]);
  const facts = {
    step: String(step.value),
    tolerance: String(tolerance.value),
    found: hit ? percent(hit.eer) : t.nothing,
    exact: percent(result.system.value.eer),
  };
  return (
    <Stage step="grid" facts={facts}>
      <Choices label={t.which} names={t.scores} {...scores} />
      <div class="pair wider-left">
        <ChartView spec={spec} fontSize={chartFont.value} />
        <div class="stack">
          <Reading id="exact-eer" label={`○ ${t.exact}`}>
            {facts.exact}
          </Reading>
          <Reading id="grid-eer" label={`◆ ${hit ? t.scriptAt(String(hit.threshold)) : t.script}`}>
            {facts.found}
          </Reading>
        </div>
      </div>
      <div class="card pair">
        <Slider label={t.step} setting={step} />
        <Slider label={t.tolerance} setting={tolerance} />
      </div>
    </Stage>
  );
}

export function GridTrap() {
  const kind = settingsOf("grid").scores.value;
  const simulation = useSimulation(() => scoresForGrid(kind), [kind]);
  return simulation ? <Search {...simulation} /> : null;
}
