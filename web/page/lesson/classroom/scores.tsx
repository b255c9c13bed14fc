// The class's own distributions, ROC and EER.
import { useMemo } from "preact/hooks";
import { rateCursor, rocChart } from "../../../engine/present/charts/rate-charts.js";
import { distributionChart, scoreCursor } from "../../../engine/present/charts/score-charts.js";
import { terms } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import { ErrorRates } from "../../views/threshold-bar.js";
import { useChartContext } from "../../views/use-charts.js";
import { ChartView } from "../../widgets/chart-view.js";
import { settingsOf } from "../place.js";
import { chartFont } from "../presenting.js";
import { inPercent } from "../steps/roc.js";
import { inHundredths, ThresholdSlider } from "../widgets.js";

export function Scores({ result, eer }: { result: Result; eer: string }) {
  const { t: threshold } = settingsOf("classroom");
  const context = useChartContext(result);
  const system = result.system.value;
  const specs = useMemo(() => {
    const bars = distributionChart(context);
    const series = bars.series.map((side) => ({ ...side, meaning: undefined }));
    return { bars: { ...bars, series }, roc: inPercent(rocChart(context)) };
  }, [context]);
  const shared = { fontSize: chartFont.value, onPick: inHundredths(threshold.set) };
  return (
    <>
      <div class="pair around">
        <ChartView
          spec={specs.bars}
          cursor={scoreCursor(system, result.threshold.value, terms.value.rejectAll)}
          {...shared}
        />
        <ChartView spec={specs.roc} cursor={rateCursor({ system, number: 0 }, "roc")} {...shared} />
      </div>
      <div class="card pair">
        <div class="row">
          <button
            type="button"
            class="small"
            aria-pressed={threshold.value === undefined}
            onClick={() => threshold.set(undefined)}
          >
            EER <span data-testid="class-eer">{eer}</span>
          </button>
          <ThresholdSlider result={result} moveTo={threshold.set} />
        </div>
        <ErrorRates result={result} />
      </div>
    </>
  );
}
