import { useMemo } from "preact/hooks";
import { cmcChart } from "../../../engine/present/charts/rate-charts.js";
import { referenceTo } from "../../state/edit-options.js";
import { terms, text } from "../../state/preferences.js";
import { ChartView } from "../../widgets/chart-view.js";
import { Term } from "../../widgets/containers.js";
import { useFigureEditor } from "../chart-exports.js";
import { useChartContext } from "../use-charts.js";
import { controlWords } from "./protocol-words.js";
import { SectionChart, useLatest } from "./section-chart.js";
import { Blocks, type SectionProps } from "./shared.js";

function AskProbe({ workspace, result: { source } }: SectionProps) {
  const t = text.value.sections;
  const files = source?.previews.filter(({ isKey }) => !isKey) ?? [];
  const choices = files
    .slice(0, 1)
    .flatMap(({ columns }) =>
      columns.flatMap(({ role, name, cells }, column) =>
        ["probe", "model", "ids", "join"].includes(role) ? { column, name, sample: cells[0] ?? "" } : [],
      ),
    );
  return (
    <>
      <p>{t.whichProbe}</p>
      <div class="row">
        {choices.map(({ column, name, sample }) => (
          <button
            key={column}
            type="button"
            class="choice"
            onClick={() =>
              workspace.reviseShown({
                options: { ...source?.options, probe: files.map((file) => referenceTo(file, column)) },
              })
            }
          >
            {terms.value.withCounts(name || terms.value.column(String(column + 1)), sample)}
          </button>
        ))}
      </div>
    </>
  );
}

export function Identification(props: SectionProps) {
  const context = useChartContext(props.result);
  const spec = useMemo(() => cmcChart(context), [context]);
  const { edit, editor } = useFigureEditor(props.result);
  const { cmc, cmcMissing } = props.result.system.value;
  if (cmcMissing === "probeUnknown") return <AskProbe {...props} />;
  if (!cmc) return <Blocks {...props} />;
  return (
    <div class="side-by-side">
      <ChartView spec={spec} heading={<Term of="cmc">CMC</Term>} onFigure={() => edit("cmc")} />
      {editor}
      <Blocks {...props} />
    </div>
  );
}

export function OpenSet(props: SectionProps) {
  const { openSet } = props.result.system.value;
  if (!openSet) return null;
  return (
    <div class="side-by-side">
      <SectionChart result={props.result} chart="openSet" drawn={openSet} />
      <Blocks {...props} />
    </div>
  );
}

export function WhoFails(props: SectionProps) {
  const t = controlWords.value;
  const { result } = props;
  const { whoFails } = result.system.value;
  const drawn = useLatest(whoFails, result.selected.value);
  return (
    <div class="chart-and-table">
      {drawn && (
        <SectionChart result={result} chart="people" drawn={drawn}>
          <p class="note">{t.peopleNote}</p>
        </SectionChart>
      )}
      <div class="stack">
        <Blocks {...props} showTitles />
      </div>
    </div>
  );
}
