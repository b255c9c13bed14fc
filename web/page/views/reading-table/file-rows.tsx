// One file: what it is for, its first rows under a menu for each column, and what its labels and names mean.
import { count } from "../../../engine/base/format.js";
import { type Meaning, meaningOf, withMeaning } from "../../state/edit-classes.js";
import {
  type Column,
  columnsWith,
  hasClassLabels,
  roleOf,
  sheetIn,
  withOwn,
} from "../../state/edit-options.js";
import { terms, text } from "../../state/preferences.js";
import { Select } from "../../widgets/controls.js";
import { Scroller } from "../../widgets/data-table.js";
import { ColumnMenu, type FileEdits, headingOf } from "./column-menu.js";
import { FileMenus } from "./file-menus.js";
import { NameParts } from "./name-parts.js";

const MOST_LABELS = 24;

function Rows(props: FileEdits) {
  const { file } = props;
  const classOf = (column: Column, cell?: string) => {
    const role = roleOf(props, column);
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

function LabelValues(edits: FileEdits) {
  const t = text.value.readingTable;
  const { file, onChange } = edits;
  const [label] = hasClassLabels(edits) ? columnsWith(edits, "label") : [];
  if (!label || label.values.length === 0 || label.values.length > MOST_LABELS) return null;
  return (
    <fieldset>
      <legend>{file.surveyedWhole ? t.labels : t.labelsInFirst(count(file.rowsSurveyed))}</legend>
      {label.values.map((value) => (
        <Select
          key={value.text}
          label={t.valueRows(value.text, count(value.rows))}
          value={meaningOf(edits, value)}
          options={Object.entries(t.meanings) as [Meaning, string][]}
          onChange={(meaning) => onChange(withMeaning(edits, label, value, meaning))}
        />
      ))}
    </fieldset>
  );
}

/** What the menus do not show: how the file meets the others, and which pairs count. */
function factsOf({ file }: FileEdits): string[] {
  const t = text.value.readingTable.facts;
  const { matrix, vectors, truth } = file;
  return [
    file.shards.length > 0 && t.shards(count(file.shards.length + 1)),
    file.curve && t.curve,
    matrix && truth === "names" && t.matrix(count(matrix.rows), count(matrix.columns)),
    matrix?.countsPairsOnce && t.pairsOnce,
    file.shape !== "classes" &&
      vectors &&
      vectors.dimensions > 0 &&
      vectors.metric !== "given" &&
      t.vectors(count(vectors.dimensions)),
    vectors && vectors.dimensions > 0 && !vectors.isGallery && t.pairings[vectors.pairing],
    !file.isKey && (truth === "key" || truth === "pairsKey" || truth === "labelList") && t.joins[truth],
  ].filter((fact) => typeof fact === "string");
}

/** A hidden sheet, or a member that is no table, has no rows to give roles to. */
function Unread({ file, ...edits }: FileEdits) {
  const t = text.value.readingTable;
  const [workbook, sheet] = sheetIn(file.file);
  const read = () =>
    edits.onChange(
      withOwn({ ...edits, options: {}, file: { file: workbook ?? "" } }, { sheet: [sheet ?? ""] }),
    );
  return (
    <>
      <span class="note">{t.fileRoles.unused}</span>
      {sheet && (
        <button type="button" class="link" onClick={read}>
          {t.readSheet}
        </button>
      )}
    </>
  );
}

export function FileRows({ isRead, ...edits }: FileEdits & { isRead: boolean }) {
  const { file, previews } = edits;
  const hasRows = file.columns.length > 0;
  const facts = factsOf(edits);
  return (
    <div class="stack file-rows">
      <div class="row">
        {previews.length > 1 && <h3>{file.file}</h3>}
        {hasRows ? <FileMenus isRead={isRead} {...edits} /> : isRead && <Unread {...edits} />}
        {facts.length > 0 && <span class="note">{facts.join(" ")}</span>}
      </div>
      {hasRows && (
        <>
          <Rows {...edits} />
          <NameParts {...edits} />
          <LabelValues {...edits} />
        </>
      )}
    </div>
  );
}
