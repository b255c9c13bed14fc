// One file: what it is for, its first rows under a menu for each column, and what its labels and names mean.
import { useState } from "preact/hooks";
import { count } from "../../../engine/base/format.js";
import {
  type Column,
  type Meaning,
  meaningOf,
  roleOf,
  withListClass,
  withMeaning,
} from "../../state/edit-options.js";
import { terms, text } from "../../state/preferences.js";
import { Select } from "../../widgets/controls.js";
import { Scroller } from "../../widgets/data-table.js";
import { ColumnMenu, type FileEdits, headingOf } from "./column-menu.js";
import { NameParts } from "./name-parts.js";

const MOST_LABELS = 24;

function Rows(props: FileEdits) {
  const { file, options } = props;
  const classOf = (column: Column, cell?: string) => {
    const role = roleOf(options, file, column);
    const label = role === "label" ? column.values.find((value) => value.text === cell)?.meaning : undefined;
    return `words is-${label ?? (role === "score" ? file.listClass : undefined) ?? role}`;
  };
  return (
    <Scroller label={file.file}>
      <table class="preview">
        <thead>
          <tr>
            <th scope="col">{terms.value.line}</th>
            {file.columns.map((column) => (
              <th key={column.number} scope="col" class={classOf(column)}>
                <ColumnMenu column={column} {...props} />
                <div>{headingOf(column)}</div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {file.lines.map((line, row) => (
            <tr key={row}>
              <td class="note">{line}</td>
              {file.columns.map((column) => (
                <td key={column.number} class={classOf(column, column.cells[row])}>
                  {column.cells[row]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function LabelValues({ file, options, onChange }: FileEdits) {
  const t = text.value.readingTable;
  const values = file.columns.find((column) => roleOf(options, file, column) === "label")?.values ?? [];
  if (file.vectors || values.length === 0 || values.length > MOST_LABELS) return null;
  return (
    <fieldset class="labels">
      <legend>{file.surveyedWhole ? t.labels : t.labelsInFirst(count(file.rowsSurveyed))}</legend>
      {values.map((value) => (
        <Select
          key={value.text}
          label={t.valueRows(value.text, count(value.rows))}
          value={meaningOf(options, file, value)}
          options={Object.entries(t.meanings) as [Meaning, string][]}
          onChange={(meaning) => onChange(withMeaning(options, file, values, value, meaning))}
        />
      ))}
    </fieldset>
  );
}

export function FileRows({ isOpen, ...props }: FileEdits & { isOpen: boolean }) {
  const t = text.value.readingTable;
  const { file, previews, options, onChange } = props;
  const [wasOpened, setOpened] = useState(false);
  const lists = previews.filter(({ listClass }) => listClass !== null);
  return (
    <div class="stack file-rows">
      {previews.length > 1 && (
        <div class="row">
          <h3>{file.file}</h3>
          {file.listClass && (
            <Select
              label={t.roleOf(file.file)}
              hideLabel
              value={file.listClass}
              options={(["genuine", "impostor", "spoof"] as const).map((role) => [role, t.fileRoles[role]])}
              onChange={(meaning) => onChange(withListClass(options, lists, file, meaning))}
            />
          )}
          {!isOpen && !wasOpened && (
            <button type="button" class="link" onClick={() => setOpened(true)}>
              {t.showRows}
            </button>
          )}
        </div>
      )}
      {(isOpen || wasOpened) && file.columns.length > 0 && (
        <>
          <Rows {...props} />
          <LabelValues {...props} />
          <NameParts {...props} />
        </>
      )}
    </div>
  );
}
