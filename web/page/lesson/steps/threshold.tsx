// The two steps that move a threshold along the small matrix's scores.
import { useMemo } from "preact/hooks";
import { percent } from "../../../engine/base/format.js";
import { scoreCursor, thresholdChart } from "../../../engine/present/charts/score-charts.js";
import type { Point } from "../../../engine/present/charts/spec.js";
import { terms } from "../../state/preferences.js";
import { ConfusionMatrix } from "../../views/confusion.js";
import { ErrorRates } from "../../views/threshold-bar.js";
import { useChartContext } from "../../views/use-charts.js";
import { ChartView } from "../../widgets/chart-view.js";
import { CELLS, smallMatrix } from "../data.js";
import { Dots } from "../dots.js";
import { ratesOf } from "../facts.js";
import { settingsOf } from "../place.js";
import { chartFont } from "../presenting.js";
import { Stage } from "../stage.js";
import { useSimulation } from "../use-simulation.js";
import { inHundredths, type Movable, SweepButton, ThresholdSlider } from "../widgets.js";

export function TwoMistakes() {
  const { t: threshold } = settingsOf("threshold");
  const result = useSimulation(smallMatrix, [], threshold.value)?.result;
  if (!result) return null;
  return (
    <Stage step="threshold" facts={ratesOf(result)}>
      <Dots trials={CELLS} result={result} moveTo={threshold.set} />
      <div class="pair">
        <div class="card stack">
          <ThresholdSlider result={result} moveTo={threshold.set} />
          <ErrorRates result={result} />
        </div>
        <div class="card">
          <ConfusionMatrix rates={result.system.value.atThreshold} />
        </div>
      </div>
    </Stage>
  );
}

/** The steps to the left of the threshold, carried on up to it. */
function drawnUpTo(points: Point[], threshold: number): Point[] {
  const passed = points.filter(({ x }) => x < threshold);
  return passed.length > 0 ? [...passed, { x: threshold, y: passed.at(-1)?.y ?? 0 }] : [];
}

function GrowingCurves({ result, moveTo, isWhole }: Movable & { isWhole: boolean }) {
  const context = useChartContext(result);
  const system = result.system.value;
  const threshold = result.threshold.value ?? Infinity;
  const drawnTo = isWhole ? 1 : threshold;
  const spec = useMemo(() => {
    const whole = thresholdChart(context);
    const series = whole.series.map((line) => ({
      ...line,
      width: 2.5,
      points: drawnUpTo(line.points, drawnTo),
    }));
    return {
      ...whole,
      x: { ...whole.x, min: 0, max: 1 },
      series,
      marks: whole.marks.filter(({ x }) => x <= drawnTo),
    };
  }, [context, drawnTo]);
  return (
    <ChartView
      spec={spec}
      cursor={scoreCursor(system, threshold, terms.value.rejectAll, system.atThreshold)}
      fontSize={chartFont.value}
      onPick={inHundredths(moveTo)}
    />
  );
}

export function Sweep() {
  const { t: threshold, whole } = settingsOf("sweep");
  const result = useSimulation(smallMatrix, [], threshold.value)?.result;
  if (!result) return null;
  return (
    <Stage step="sweep" facts={{ ...ratesOf(result), eer: percent(result.system.value.eer) }}>
      <GrowingCurves result={result} moveTo={threshold.set} isWhole={whole.value === 1} />
      <div class="card pair sweeping">
        <div class="row">
          <ThresholdSlider result={result} moveTo={threshold.set} />
          <SweepButton picture={{ whole: 0 }} />
        </div>
        <ErrorRates result={result} />
      </div>
    </Stage>
  );
}
