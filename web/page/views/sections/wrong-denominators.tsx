import { useMemo } from "preact/hooks";
import { scoreCursor, thresholdChart } from "../../../engine/present/charts/score-charts.js";
import { terms, text } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import { ChartView } from "../../widgets/chart-view.js";
import { useAsync } from "../../widgets/use-async.js";
import { dragTo } from "../threshold-bar.js";
import { useChartContext } from "../use-charts.js";

/** The false discovery and omission rates beside FAR and FRR, for which they are often mistaken. */
export function WrongDenominators({ result, fontSize }: { result: Result; fontSize?: number }) {
  const t = text.value.wrongDenominators;
  const context = useChartContext(result);
  const { system, number } = context.selected;
  const fetched = useAsync(
    async () => ({ curve: system.curve, rates: await result.loaded.sweep.ratesOf(number, system.curve) }),
    [system.curve],
  );
  const rates = fetched?.curve === system.curve ? fetched.rates : undefined;
  const spec = useMemo(
    () => ({ ...thresholdChart(context, { rates }), title: t.title, marks: [] }),
    [context, rates],
  );
  return (
    <ChartView
      spec={spec}
      cursor={scoreCursor(result.system.value, result.threshold.value, terms.value.rejectAll)}
      fontSize={fontSize}
      onPick={dragTo(result)}
    >
      <p class="note">{t.why}</p>
    </ChartView>
  );
}
