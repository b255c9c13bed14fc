// What stands first where a result has more than one system or curve: the table, and the EER along a series.
import { useMemo } from "preact/hooks";
import { entriesOf } from "../../../engine/base/entries.js";
import { CHARTS } from "../../../engine/present/charts/catalogue.js";
import { seriesChart, seriesIn } from "../../../engine/present/charts/series-chart.js";
import { conclusionOf } from "../../../engine/present/conclusion.js";
import { hasSets, referencesTable } from "../../../engine/present/sets-table.js";
import { language, terms, text } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import { ChartView } from "../../widgets/chart-view.js";
import { Term } from "../../widgets/containers.js";
import { Switch } from "../../widgets/controls.js";
import { DataTable } from "../../widgets/data-table.js";
import { useFigureEditor } from "../chart-exports.js";
import { isComparison, Systems } from "../systems.js";
import { chartWords } from "../use-charts.js";
import "./experiment.css";
import { Sets } from "./sets.js";

function Series({ result }: { result: Result }) {
  const entries = entriesOf(result.steadyReport.value);
  const { edit, editor } = useFigureEditor(result);
  const spec = useMemo(
    () => seriesIn(entries) && seriesChart({ all: [], entries, words: chartWords.value, terms: terms.value }),
    [result, entries.map(({ name }) => name).join(), text.value],
  );
  if (!spec) return null;
  return (
    <div class="series">
      <ChartView spec={spec} onFigure={() => edit("series")} />
      {editor}
    </div>
  );
}

export function References({ result }: { result: Result }) {
  return referencesTable(terms.value, result.steadyReport.value).map((table) => (
    <section key={table.title} class="card references">
      <DataTable table={table} showTitle />
    </section>
  ));
}

export function Overview({ result }: { result: Result }) {
  if (!isComparison(result)) return null;
  return (
    <>
      {hasSets(result.loaded.report) ? <Sets result={result} /> : <Systems result={result} />}
      <Series result={result} />
    </>
  );
}

/** A result with no scores has no threshold to move, and only two of the charts. */
export function OnlyReferences({ result }: { result: Result }) {
  const t = text.value.charts;
  const report = result.report.value;
  const { logRoc = false } = result.view.value;
  const { edit, editor } = useFigureEditor(result);
  const [roc, det] = useMemo(() => {
    const context = { all: [], references: report.references, words: chartWords.value, terms: terms.value };
    return [CHARTS.roc, CHARTS.det].map(({ ofReferences }) => ofReferences?.(context, { logRoc }));
  }, [report.references, logRoc, text.value]);
  return (
    <>
      <div class="conclusion">
        <p data-testid="conclusion">{conclusionOf(report, language.value)}</p>
      </div>
      <div class="charts of-references">
        {roc && (
          <ChartView spec={roc} heading={<Term of="roc">{t.roc}</Term>} onFigure={() => edit("roc")}>
            <span class="switches no-print">
              <Switch
                label={t.logAxis}
                checked={logRoc}
                onChange={(isOn) => result.changeView({ logRoc: isOn })}
              />
            </span>
          </ChartView>
        )}
        {det && <ChartView spec={det} heading={<Term of="det">{t.det}</Term>} onFigure={() => edit("det")} />}
        {editor}
      </div>
    </>
  );
}
