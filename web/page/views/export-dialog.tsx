import { useEffect, useState } from "preact/hooks";
import { writeDocument } from "../../engine/exports/document.js";
import { latex, LATEX_PREAMBLE_NOTE } from "../../engine/exports/latex.js";
import { markdown } from "../../engine/exports/markdown.js";
import { isThinned } from "../../engine/report.js";
import { cmcChart } from "../charts/rate-charts.js";
import type { ChartSpec, Cursor } from "../charts/spec.js";
import { deeperOf } from "../state/deeper.js";
import { download } from "../state/files.js";
import { language, terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { Dialog } from "../widgets/containers.js";
import { CopyButton, Switch } from "../widgets/controls.js";
import { fileNameOf, saveResultFile } from "./share-dialog.js";
import { useChartContext, useCharts } from "./use-charts.js";

export function ExportDialog({ result, onClose }: { result: Result; onClose: () => void }) {
  const t = text.value.export;
  const report = result.report.value;
  const name = fileNameOf(report);
  const [withMarks, setWithMarks] = useState(false);
  const [isWriting, setWriting] = useState(false);
  const context = useChartContext(result);
  const charts: Record<string, { spec: ChartSpec; cursor?: Cursor }> = {
    ...useCharts(result),
    ...(report.systems.some(({ cmc }) => cmc) && { cmc: { spec: cmcChart(context) } }),
  };
  useEffect(() => void deeperOf(result)?.paper(), [result]);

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
  const saveCsv = async () => {
    setWriting(true);
    // The mark makes Excel read the systems' names as UTF-8.
    download(`${name}-sweep.csv`, "\ufeff", await result.loaded.csv(report.systems, result.visible.value));
    setWriting(false);
  };
  const documents = [
    { label: "Markdown", extension: "md", write: () => writeDocument(report, language.value, markdown) },
    {
      label: "LaTeX",
      extension: "tex",
      write: () => LATEX_PREAMBLE_NOTE + writeDocument(report, language.value, latex),
    },
  ];
  const print = () => {
    onClose();
    setTimeout(() => window.print(), 50);
  };

  return (
    <Dialog title={t.button} onClose={onClose}>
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
      <section class="exports">
        <h3>{t.summary}</h3>
        {documents.map(({ label, extension, write }) => (
          <div key={label} class="row" role="group" aria-label={label}>
            <span>{label}</span>
            <CopyButton value={write} />
            <button type="button" class="small" onClick={() => download(`${name}.${extension}`, write())}>
              {t.download}
            </button>
          </div>
        ))}
        <div class="row" role="group" aria-label={t.method}>
          <span>{t.method}</span>
          <CopyButton value={() => terms.value.method} />
        </div>
        <div class="row">
          <span>{t.report}</span>
          <button type="button" class="small" onClick={print}>
            {t.print}
          </button>
        </div>
      </section>
      <section class="exports">
        <h3>{t.data}</h3>
        <div class="row">
          <span>{!result.source && report.systems.some(isThinned) ? t.keptSweep : t.sweep}</span>
          <button type="button" class="small" disabled={isWriting} onClick={() => void saveCsv()}>
            {isWriting ? text.value.working : "CSV"}
          </button>
        </div>
        <div class="row">
          <span>{t.resultFile}</span>
          <button type="button" class="small" onClick={() => void saveResultFile(result)}>
            JSON
          </button>
        </div>
      </section>
    </Dialog>
  );
}
