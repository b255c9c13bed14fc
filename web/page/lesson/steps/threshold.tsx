// The two steps that move a threshold along the small matrix's scores.
import { useMemo } from "preact/hooks";
import { scoreCursor, thresholdChart } from "../../charts/score-charts.js";
import type { Point } from "../../charts/spec.js";
import { terms } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import { ConfusionMatrix } from "../../views/confusion.js";
import { ErrorRates } from "../../views/threshold-bar.js";
import { useChartContext } from "../../views/use-charts.js";
import { ChartView } from "../../widgets/chart-view.js";
import { smallMatrix } from "../data.js";
import { Dots } from "../dots.js";
import { chartFont } from "../place.js";
import { SweepButton } from "../sweep-button.js";
import { useSimulation } from "../use-simulation.js";
import { dragAlongUnit, ThresholdSlider } from "../widgets.js";

export function TwoMistakes() {
  const result = useSimulation(smallMatrix, [], 0)?.result;
  if (!result) return null;
  return (
    <>
      <Dots result={result} />
      <div class="pair">
        <div class="card stack">
          <ThresholdSlider result={result} />
          <ErrorRates result={result} />
        </div>
        <div class="card">
          <ConfusionMatrix rates={result.system.value.atThreshold} />
        </div>
      </div>
    </>
  );
}

/** The steps to the left of the threshold, carried on up to it. */
function drawnUpTo(points: Point[], threshold: number): Point[] {
  const passed = points.filter(({ x }) => x < threshold);
  return passed.length > 0 ? [...passed, { x: threshold, y: passed.at(-1)?.y ?? 0 }] : [];
}

function GrowingCurves({ result }: { result: Result }) {
  const context = useChartContext(result);
  const system = result.system.value;
  const threshold = result.threshold.value ?? Infinity;
  const spec = useMemo(() => {
    const whole = thresholdChart(context);
    const series = whole.series.map((line) => ({
      ...line,
      width: 2.5,
      points: drawnUpTo(line.points, threshold),
    }));
    return {
      ...whole,
      x: { ...whole.x, min: 0, max: 1 },
      series,
      marks: whole.marks.filter(({ x }) => x <= threshold),
    };
  }, [context, threshold]);
  return (
    <ChartView
      spec={spec}
      cursor={scoreCursor(system, threshold, terms.value.rejectAll, system.atThreshold)}
      fontSize={chartFont.value}
      onPick={dragAlongUnit(result)}
    />
  );
}

export function Sweep() {
  const result = useSimulation(smallMatrix, [], 0.2)?.result;
  if (!result) return null;
  return (
    <>
      <GrowingCurves result={result} />
      <div class="card pair sweeping">
        <div class="row">
          <ThresholdSlider result={result} />
          <SweepButton moveTo={result.moveTo} />
        </div>
        <ErrorRates result={result} />
      </div>
    </>
  );
}
