import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { FilePreview } from "../../engine/base/report.js";
import { terms } from "../state/preferences.js";
import { Scroller } from "../widgets/data-table.js";

type Column = FilePreview["columns"][number];

export function headingOf({ name, number }: Column): string {
  return name || terms.value.column(String(number));
}

interface Props {
  file: FilePreview;
  /** What stands under a column's heading. */
  below: (column: Column) => ComponentChildren;
  isMarked?: (column: Column) => boolean;
}

export function FirstRows({ file, below, isMarked }: Props) {
  const classOf = (column: Column) =>
    `words ${isMarked ? (isMarked(column) ? "marked" : "") : column.isUnused ? "note" : ""}`;
  const table = useRef<HTMLTableElement>(null);
  const lastMarked = isMarked && file.columns.findLast(isMarked)?.number;
  // On a narrow screen, the columns that a choice is about may lie past the edge.
  useEffect(() => {
    const scroller = table.current?.parentElement;
    const marked = Array.from(table.current?.querySelectorAll("th.marked") ?? []).at(-1);
    if (scroller && marked)
      scroller.scrollLeft += marked.getBoundingClientRect().right - scroller.getBoundingClientRect().right;
  }, [lastMarked]);
  return (
    <Scroller label={file.file}>
      <table ref={table} class="preview">
        <thead>
          <tr>
            <th scope="col">{terms.value.line}</th>
            {file.columns.map((column) => (
              <th key={column.number} scope="col" class={classOf(column)}>
                <div>{headingOf(column)}</div>
                {below(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {file.lines.map((line, row) => (
            <tr key={row}>
              <td class="note">{line}</td>
              {file.columns.map((column) => (
                <td key={column.number} class={classOf(column)}>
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
