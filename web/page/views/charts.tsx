import { count } from "../../engine/base/format.js";
import type { ChartName } from "../../engine/present/charts/catalogue.js";
import { scoresOffAxis } from "../../engine/present/charts/score-charts.js";
import type { View } from "../state/choices.js";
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
  const offAxis = scoresOffAxis(result.system.value);
  const switchFor = (name: keyof View, label: string, checked = false) => (
    <Switch label={label} checked={checked} onChange={(isOn) => result.changeView({ [name]: isOn })} />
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
        <span class="switches no-print">
          {switchFor("logRates", t.logAxis, charts.threshold.spec.y.scale === "log")}
          {switchFor("smooth", t.smooth, result.view.value.smooth)}
        </span>
      </ChartView>
      <ChartView {...charts.roc} {...shared("roc")} heading={<Term of="roc">{t.roc}</Term>}>
        <span class="switches no-print">
          {switchFor("logRoc", t.logAxis, charts.roc.spec.x.scale === "log")}
        </span>
      </ChartView>
      <ChartView
        {...charts.distribution}
        {...shared("distributions")}
        heading={<Term of="distribution">{charts.distribution.spec.title}</Term>}
      >
        {offAxis > 0 && <span>{t.offAxis(count(offAxis))}</span>}
        {charts.drawn > 1 && (
          <span class="switches no-print">{switchFor("overlay", t.overlay, charts.overlay)}</span>
        )}
      </ChartView>
      <ChartView {...charts.det} {...shared("det")} heading={<Term of="det">{t.det}</Term>} />
      {editor}
    </div>
  );
}
