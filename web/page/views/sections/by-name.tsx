// The sections that rest on the trials' names.
import { useEffect, useMemo } from "preact/hooks";
import { worstErrorTables } from "../../../engine/exports/worst-errors.js";
import { rankTable } from "../../../engine/exports/tables.js";
import { cmcChart } from "../../charts/rate-charts.js";
import { referenceTo } from "../../state/edit-options.js";
import { terms, text } from "../../state/preferences.js";
import { ChartView } from "../../widgets/chart-view.js";
import { Term } from "../../widgets/containers.js";
import { DataTable } from "../../widgets/data-table.js";
import { useChartContext } from "../use-charts.js";
import { Pending, type SectionProps } from "./shared.js";

function AskProbe({ workspace, result: { source } }: SectionProps) {
  const t = text.value.sections;
  const files = source?.previews.filter(({ isKey }) => !isKey) ?? [];
  const choices = files
    .slice(0, 1)
    .flatMap(({ columns }) =>
      columns.flatMap(({ role, name, cells }, column) =>
        ["probe", "model", "ids"].includes(role) ? { column, name, sample: cells[0] ?? "" } : [],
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
  const { result, deeper } = props;
  const context = useChartContext(result);
  const spec = useMemo(() => cmcChart(context), [context]);
  const table = rankTable(terms.value, result.system.value);
  useEffect(() => void deeper?.ranks(), [deeper]);
  if (deeper?.ranksStatus.value === "probeUnknown") return <AskProbe {...props} />;
  if (!table)
    return deeper?.ranksStatus.value === "unknown" ? (
      <Pending deeper={deeper} />
    ) : (
      <p>{text.value.sections.noGallery}</p>
    );
  return (
    <div class="side-by-side">
      <ChartView spec={spec} heading={<Term of="cmc">CMC</Term>} />
      <DataTable table={table} />
    </div>
  );
}

export function WorstErrors({ result, deeper }: SectionProps) {
  const errors = deeper?.worstErrors.value?.[result.selected.value];
  useEffect(() => void deeper?.findWorstErrors(), [deeper]);
  if (!errors) return <Pending deeper={deeper} />;
  return (
    <div class="side-by-side">
      {worstErrorTables(terms.value, errors).map((table) => (
        <DataTable key={table.title} showTitle table={table} />
      ))}
    </div>
  );
}
