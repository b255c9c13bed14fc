import { useState } from "preact/hooks";
import { cmcChart } from "../charts/rate-charts.js";
import type { ChartSpec, Cursor } from "../charts/spec.js";
import { download } from "../state/files.js";
import { text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { Switch } from "../widgets/controls.js";
import { useChartContext, useCharts } from "./use-charts.js";

export function ChartExports({ result, name }: { result: Result; name: string }) {
  const t = text.value.chartExports;
  const report = result.report.value;
  const [withMarks, setWithMarks] = useState(false);
  const context = useChartContext(result);
  const charts: Record<string, { spec: ChartSpec; cursor?: Cursor }> = {
    ...useCharts(result),
    ...(report.systems.some(({ cmc }) => cmc) && { cmc: { spec: cmcChart(context) } }),
  };
  const saveChart = async (key: string, { spec, cursor }: (typeof charts)[string], format: "png" | "svg") => {
    const { chartAsPng, chartAsSvg } = await import("../charts/images.js");
    const shown = withMarks
      ? spec
      : { ...spec, marks: spec.marks.filter(({ shape }) => shape !== "diamond") };
    download(
      `${name}-${key}.${format}`,
      await (format === "png" ? chartAsPng : chartAsSvg)(shown, withMarks ? cursor : undefined),
    );
  };
  return (
    <section class="exports">
      <h3>{t.charts}</h3>
      <p class="note">{t.chartsNote}</p>
      {Object.entries(charts).map(([key, chart]) => (
        <div key={key} class="row" role="group" aria-label={chart.spec.title}>
          <span>{chart.spec.title}</span>
          {(["svg", "png"] as const).map((format) => (
            <button
              key={format}
              type="button"
              class="small"
              onClick={() => void saveChart(key, chart, format)}
            >
              {format.toUpperCase()}
            </button>
          ))}
        </div>
      ))}
      <Switch label={t.withMarks} checked={withMarks} onChange={setWithMarks} />
    </section>
  );
}
