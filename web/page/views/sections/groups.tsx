import { byName } from "../../../engine/base/format.js";
import { type Filter, filtersOf, listOf } from "../../../engine/input/options.js";
import type { FilePreview } from "../../../engine/base/report.js";
import { referenceTo } from "../../state/edit-options.js";
import { terms, text } from "../../state/preferences.js";
import type { FileSource } from "../../state/result.js";
import { Select } from "../../widgets/controls.js";
import { controlWords } from "./protocol-words.js";
import { Blocks, type SectionProps } from "./shared.js";

const MOST_OFFERED = 4;
const MOST_FILTER_VALUES = 30;

/** What tells a column that has no heading. */
const sampleOf = (values: string[]) => values.slice(0, 3).join(", ") + (values.length > 3 ? ", …" : "");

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
      const texts = values.map(({ text: value }) => value).sort(byName);
      return {
        reference: isShared ? name : referenceTo(file, column),
        name: name || controlWords.value.sample(terms.value.column(String(column + 1)), sampleOf(texts)),
        values: texts,
        // With no heading, a column of attacks can pass for one of names.
        isLikely:
          role === "ignore" || role === "attack" || (name === "" && texts.length <= MOST_FILTER_VALUES),
      };
    }),
  );
}

type Column = ReturnType<typeof describingColumns>[number];

function Filters({
  workspace,
  source,
  columns,
}: Pick<SectionProps, "workspace"> & { source: FileSource; columns: Column[] }) {
  const t = controlWords.value;
  const { options } = source;
  const chosen = filtersOf(options);
  const change = (where: Filter[]) => workspace.reviseShown({ options: { ...options, where } });
  const nameOf = ({ column, value }: Filter) =>
    `${columns.find(({ reference }) => reference === column)?.name ?? column} = ${value}`;
  const offered = columns
    .filter(({ values }) => values.length <= MOST_FILTER_VALUES)
    .flatMap(({ reference, values }) => values.map((value) => ({ column: reference, value })))
    .filter(({ column, value }) => !chosen.some((other) => other.column === column && other.value === value));
  return (
    <>
      <Select
        key={workspace.undone.value}
        label={text.value.sections.onlyRows}
        value=""
        options={[
          ["", chosen.length > 0 ? t.addFilter : text.value.sections.allRows],
          ...offered.map((filter, index) => [String(index), nameOf(filter)] as const),
        ]}
        onChange={(index) => index && change([...chosen, ...listOf(offered[Number(index)])])}
      />
      {chosen.map((filter) => (
        <button
          key={nameOf(filter)}
          type="button"
          class="small"
          aria-label={t.removeFilter(nameOf(filter))}
          onClick={() => change(chosen.filter((other) => other !== filter))}
        >
          {nameOf(filter)} ×
        </button>
      ))}
      {chosen.length > 1 && <span class="note">{t.filterRule}</span>}
    </>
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
  const likely = columns.filter(({ isLikely }) => isLikely).slice(0, MOST_OFFERED);
  const groupBy = (group: string) =>
    workspace.reviseShown({ options: { ...options, group: group || undefined } });
  return (
    <>
      <div class="row no-print">
        <Select
          label={t.groupBy}
          value={listOf(options.group)[0] ?? ""}
          options={[["", t.nothing], ...columns.map(({ reference, name }) => [reference, name] as const)]}
          onChange={groupBy}
        />
        <Filters workspace={workspace} source={source} columns={columns} />
      </div>
      {options.group ? <Blocks {...props} showTitles /> : <p class="note">{t.groupsIntro}</p>}
      {!options.group && likely.length > 0 && (
        <div class="row no-print">
          <span>{controlWords.value.likely}</span>
          {likely.map(({ reference, name }) => (
            <button key={reference} type="button" class="small" onClick={() => groupBy(reference)}>
              {name}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
