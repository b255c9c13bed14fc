import { filtersOf, listOf } from "../../../engine/options.js";
import type { FilePreview } from "../../../engine/report.js";
import { referenceTo } from "../../state/edit-options.js";
import { terms, text } from "../../state/preferences.js";
import { Select } from "../../widgets/controls.js";
import { Blocks, type SectionProps } from "./shared.js";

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

export function Groups(props: SectionProps) {
  const t = text.value.sections;
  const {
    workspace,
    result: { source },
  } = props;
  if (!source) return <Blocks {...props} showTitles />;

  const { options } = source;
  const columns = describingColumns(source.previews);
  const filters = columns.flatMap(({ reference, name, values }) =>
    values.length > 30
      ? []
      : values.map((value) => ({ where: { column: reference, value }, name: `${name} = ${value}` })),
  );
  return (
    <>
      <div class="row no-print">
        <Select
          label={t.groupBy}
          value={listOf(options.group)[0] ?? ""}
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
      {options.group ? <Blocks {...props} showTitles /> : <p class="note">{t.groupsIntro}</p>}
    </>
  );
}
