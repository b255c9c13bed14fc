import { count } from "../../engine/base/format.js";
import type { ChartName } from "../../engine/present/charts/catalogue.js";
import { scoresOffAxis } from "../../engine/present/charts/score-charts.js";
import { text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { ChartView } from "../widgets/chart-view.js";
import { Term } from "../widgets/containers.js";
import { Switch } from "../widgets/controls.js";
import { useFigureEditor } from "./chart-exports.js";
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
  const { edit, editor } = useFigureEditor(result);
  const shared = (chart: ChartName) => ({ onPick: dragTo(result), onFigure: () => edit(chart), fontSize });
  return (
    <div class="charts">
      <ChartView
        {...charts.threshold}
        {...shared("rates")}
        heading={<Term of="thresholdChart">{charts.threshold.spec.title}</Term>}
      >
        <span class="switches">
          {switchFor("otherRates")}
          {switchFor("smooth")}
        </span>
      </ChartView>
      <ChartView
        {...charts.distribution}
        {...shared("distributions")}
        heading={<Term of="distribution">{charts.distribution.spec.title}</Term>}
      >
        {offAxis > 0 && <span>{t.offAxis(count(offAxis))}</span>}
        {result.visible.value.length > 1 && <span class="switches">{switchFor("overlay")}</span>}
      </ChartView>
      <ChartView {...charts.roc} {...shared("roc")} heading={<Term of="roc">ROC</Term>}>
        <span class="switches">{switchFor("logRoc")}</span>
      </ChartView>
      <ChartView {...charts.det} {...shared("det")} heading={<Term of="det">DET</Term>} />
      {editor}
    </div>
  );
}
