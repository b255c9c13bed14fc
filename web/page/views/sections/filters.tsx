// The columns that describe trials, and the control that keeps only some rows.
import { byName } from "../../../engine/base/format.js";
import type { FilePreview } from "../../../engine/base/report.js";
import { type Filter, filtersOf, listOf, type ReadOptions } from "../../../engine/input/options.js";
import { referenceTo } from "../../state/edit-options.js";
import { terms, text } from "../../state/preferences.js";
import { Select } from "../../widgets/controls.js";
import { controlWords } from "./protocol-words.js";

const MOST_FILTER_VALUES = 30;

/** What tells a column that has no heading. */
const sampleOf = (values: string[]) => values.slice(0, 3).join(", ") + (values.length > 3 ? ", …" : "");

/** The columns with few enough values to group or filter by. */
export function describingColumns(previews: FilePreview[]) {
  const scoreFiles = previews.filter(({ isKey }) => !isKey);
  return previews.flatMap((file) =>
    file.columns.flatMap(({ name, role, values, cells, couldGroup }, column) => {
      // Too many values are not listed.
      const couldVary =
        couldGroup && (values.length !== 1 || !file.surveyedWhole) && !file.curve && !file.matrix;
      if (!couldVary || ["score", "label", "count", "genuine", "impostor", "system", "set"].includes(role))
        return [];
      // A heading that several score files share names the column in all of them.
      const isShared = name !== "" && !file.isKey && scoreFiles.length > 1;
      if (isShared && file !== scoreFiles.find(({ columns }) => columns.some((other) => other.name === name)))
        return [];
      const texts = values.map(({ text: value }) => value).sort(byName);
      return {
        reference: isShared ? name : referenceTo(file, column),
        name:
          name ||
          controlWords.value.sample(
            terms.value.column(String(column + 1)),
            sampleOf(texts.length > 0 ? texts : cells),
          ),
        values: texts,
        // With no heading, a column of attacks can pass for one of names.
        isLikely:
          texts.length > 0 &&
          (!["probe", "model", "ids", "join"].includes(role) ||
            (name === "" && texts.length <= MOST_FILTER_VALUES)),
      };
    }),
  );
}

type Column = ReturnType<typeof describingColumns>[number];

interface Props {
  columns: Column[];
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

export function Filters({ columns, options, onChange }: Props) {
  const t = controlWords.value;
  const chosen = filtersOf(options);
  const change = (where: Filter[]) => onChange({ ...options, where });
  const nameOf = ({ column, value }: Filter) =>
    `${columns.find(({ reference }) => reference === column)?.name ?? column} = ${value}`;
  const offered = columns
    .filter(({ values }) => values.length <= MOST_FILTER_VALUES)
    .flatMap(({ reference, values }) => values.map((value) => ({ column: reference, value })))
    .filter(({ column, value }) => !chosen.some((other) => other.column === column && other.value === value));
  return (
    <>
      <Select
        key={chosen.length}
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
