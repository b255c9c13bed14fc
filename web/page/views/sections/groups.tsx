import { groupTable } from "../../../engine/exports/tables.js";
import { filtersOf } from "../../../engine/options.js";
import type { FilePreview } from "../../../engine/report.js";
import { referenceTo } from "../../state/edit-options.js";
import { terms, text } from "../../state/preferences.js";
import { Select } from "../../widgets/controls.js";
import { DataTable } from "../../widgets/data-table.js";
import { useAsync } from "../../widgets/use-async.js";
import { Resample, type SectionProps } from "./shared.js";

/** The columns with few enough values to group or filter by. */
export function describingColumns(previews: FilePreview[]) {
  const scoreFiles = previews.filter(({ isKey }) => !isKey);
  return previews.flatMap((file) =>
    file.columns.flatMap(({ name, role, values }, column) => {
      const couldVary = values.length > (file.surveyedWhole ? 1 : 0) && values.length < file.rowsSurveyed;
      if (!couldVary || !["ignore", "attack", "probe", "model", "ids"].includes(role)) return [];
      // A heading that several score files share names the column in all of them.
      const isShared = name !== "" && !file.isKey && scoreFiles.length > 1;
      if (isShared && file !== scoreFiles.find(({ columns }) => columns.some((other) => other.name === name)))
        return [];
      return {
        reference: isShared ? name : referenceTo(file, column),
        name: name || terms.value.column(String(column + 1)),
        values: values.map(({ text: value }) => value),
      };
    }),
  );
}

export function Groups({ workspace, result, deeper }: SectionProps) {
  const t = text.value.sections;
  const { source } = result;
  const system = result.system.value;
  const table = result.between.value ? undefined : groupTable(terms.value, system);
  const namesPeople = useAsync(
    () => table && source?.analysis.namesPeople(result.selected.value),
    [result, table === undefined],
  );
  if (!source)
    return table ? <DataTable showTitle table={table} /> : <p class="note">{t.groupsAtSendersThreshold}</p>;

  const { options } = source;
  const columns = describingColumns(source.previews);
  const filters = columns.flatMap(({ reference, name, values }) =>
    values.length > 30
      ? []
      : values.map((value) => ({ where: { column: reference, value }, name: `${name} = ${value}` })),
  );
  const isResampledHere = system.intervals?.threshold === result.threshold.value;
  return (
    <>
      <div class="row no-print">
        <Select
          label={t.groupBy}
          value={options.group ?? ""}
          options={[["", t.nothing], ...columns.map(({ reference, name }) => [reference, name] as const)]}
          onChange={(group) => workspace.reviseShown({ options: { ...options, group: group || undefined } })}
        />
        <Select
          label={t.onlyRows}
          value={String(
            filters.findIndex(({ where }) =>
              filtersOf(options).some(
                ({ column, value }) => where.column === column && where.value === value,
              ),
            ),
          )}
          options={[["-1", t.allRows], ...filters.map(({ name }, index) => [String(index), name] as const)]}
          onChange={(index) =>
            workspace.reviseShown({ options: { ...options, where: filters[Number(index)]?.where } })
          }
        />
      </div>
      {table ? <DataTable showTitle table={table} /> : <p class="note">{t.groupsIntro}</p>}
      {table && namesPeople && (
        <Resample deeper={deeper} label={isResampledHere ? undefined : t.resampleHere} />
      )}
    </>
  );
}
