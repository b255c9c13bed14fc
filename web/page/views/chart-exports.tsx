import { useState } from "preact/hooks";
import { CHARTS, type ChartName, chartsOf } from "../../engine/present/charts/catalogue.js";
import { text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { chartWords } from "./use-charts.js";
import { useAsync } from "../widgets/use-async.js";

/** `edit` opens the figure editor on a chart, and `editor` is where it appears. */
export function useFigureEditor(result: Result) {
  const [chart, edit] = useState<ChartName>();
  const loaded = useAsync(
    () => chart && import("../figure/editor.js"),
    [chart],
    () => edit(undefined),
  );
  const editor = chart && loaded && (
    <loaded.FigureEditor result={result} chart={chart} onClose={() => edit(undefined)} />
  );
  return { edit, editor };
}

export function ChartExports({ result }: { result: Result }) {
  const t = text.value.chartExports;
  const { edit, editor } = useFigureEditor(result);
  return (
    <>
      <section class="exports">
        <h3>{t.figures}</h3>
        <p class="note">{t.note}</p>
        <div class="chart-choices">
          {chartsOf(result.report.value).map((chart) => (
            <button key={chart} type="button" class="small" onClick={() => edit(chart)}>
              {CHARTS[chart].title(chartWords.value)}
            </button>
          ))}
        </div>
      </section>
      {editor}
    </>
  );
}
