import type { ComponentChildren } from "preact";
import { joined, type Table } from "../../engine/sections/common/tables.js";
import { TableActions } from "./table-actions.js";

interface Props {
  table: Table;
  showTitle?: boolean;
  /** A last cell for each row, for its buttons. */
  actions?: (row: number) => ComponentChildren;
  current?: number;
  /** A newer one is on its way. */
  isStale?: boolean;
}

/** Wide tables scroll by themselves, so they must take the keyboard's focus. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="scroller" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

export function Notes({ notes }: { notes: string[] }) {
  return notes.length > 0 ? <p class="note">{joined(notes)}</p> : null;
}

export function DataTable({ table, showTitle, actions, current, isStale }: Props) {
  const { title, head, rows, textColumns, notes } = table;
  const classOf = (column: number) => (textColumns.includes(column) ? "words" : undefined);
  return (
    <div class="data" aria-busy={isStale}>
      {showTitle && <h3>{title}</h3>}
      <Scroller label={title}>
        <table>
          <thead>
            <tr>
              {head.map((name, column) => (
                <th key={column} scope="col" class={classOf(column)}>
                  {name}
                </th>
              ))}
              {actions && <td class="no-print" />}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index} aria-current={index === current || undefined}>
                {row.map((cell, column) => (
                  <td
                    key={column}
                    class={textColumns.includes(column) && cell.length > 30 ? "words long" : classOf(column)}
                  >
                    {cell}
                  </td>
                ))}
                {actions && <td class="no-print">{actions(index)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <div class="table-foot">
        <Notes notes={notes} />
        <TableActions table={table} />
      </div>
    </div>
  );
}
