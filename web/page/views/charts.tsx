import { count } from "../../engine/format.js";
import { scoresOffAxis } from "../charts/score-charts.js";
import { text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { ChartView } from "../widgets/chart-view.js";
import { Term } from "../widgets/containers.js";
import { Switch } from "../widgets/controls.js";
import { dragTo } from "./threshold-bar.js";
import { useCharts } from "./use-charts.js";

export function Charts({ result, fontSize }: { result: Result; fontSize?: number }) {
  const t = text.value.charts;
  const charts = useCharts(result);
  const view = result.view.value;
  const offAxis = scoresOffAxis(result.system.value);
  const switchFor = (name: keyof typeof view) => (
    <span class="no-print">
      <Switch
        label={t[name]}
        checked={view[name]}
        onChange={(checked) => (result.view.value = { ...view, [name]: checked })}
      />
    </span>
  );
  const shared = { onPick: dragTo(result), fontSize };
  return (
    <div class="charts">
      <ChartView {...charts.threshold} {...shared} heading={<Term of="thresholdChart">{t.threshold}</Term>}>
        <span class="switches">
          {switchFor("otherRates")}
          {switchFor("smooth")}
        </span>
      </ChartView>
      <ChartView
        {...charts.distribution}
        {...shared}
        heading={<Term of="distribution">{t.distribution}</Term>}
      >
        {offAxis > 0 && <span>{t.offAxis(count(offAxis))}</span>}
        {result.visible.value.length > 1 && <span class="switches">{switchFor("overlay")}</span>}
      </ChartView>
      <ChartView {...charts.roc} {...shared} heading={<Term of="roc">ROC</Term>}>
        <span class="switches">{switchFor("logRoc")}</span>
      </ChartView>
      <ChartView {...charts.det} {...shared} heading={<Term of="det">DET</Term>} />
    </div>
  );
}
