import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { joined, type Table } from "../../engine/sections/common/tables.js";
import { terms } from "../state/preferences.js";
import { TableActions } from "./table-actions.js";

interface Props {
  table: Table;
  showTitle?: boolean;
  /** A last cell for each row, for its buttons. */
  actions?: (row: number) => ComponentChildren;
  current?: number;
  /** Notes that the screen has already shown. A saved table keeps them. */
  alreadySaid?: string[];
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

/** What a table gives up, in turn, until it fits: its unbroken cells, and then its columns. */
const SQUEEZES = ["wrapped", "stacked"];

function fit(table: HTMLTableElement): void {
  table.classList.remove(...SQUEEZES);
  for (const squeeze of SQUEEZES)
    if (table.offsetWidth > (table.parentElement?.clientWidth ?? Infinity)) table.classList.add(squeeze);
}

/** A table that is never cut off on a phone. Each cell needs its heading as `data-label`. */
export function FittedTable({ label, children }: { label: string; children: ComponentChildren }) {
  const table = useRef<HTMLTableElement>(null);
  const refit = () => {
    if (table.current) fit(table.current);
  };
  // Fitting lays out the whole page, and most frames of a drag leave a table as it was.
  const fitted = useRef<string>(undefined);
  useLayoutEffect(() => {
    const markup = table.current?.innerHTML;
    if (markup !== fitted.current) refit();
    fitted.current = markup;
  });
  useLayoutEffect(() => {
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, []);
  return (
    <Scroller label={label}>
      <table ref={table}>{children}</table>
    </Scroller>
  );
}

/** The style sheet shows the note on rough figures only once in a tab. */
export function Notes({ notes }: { notes: string[] }) {
  const { roughNote } = terms.value;
  const others = notes.filter((note) => note !== roughNote);
  return (
    <>
      {others.length < notes.length && <p class="note rough-note">{roughNote}</p>}
      {others.length > 0 && <p class="note">{joined(others)}</p>}
    </>
  );
}

/** A rate's counts may move to the next line, but stay together. */
function Figure({ cell }: { cell: string }) {
  const split = cell.search(/[(（]/u);
  if (split < 1) return cell;
  return (
    <span>
      {cell.slice(0, split)}
      <span class="counts">{cell.slice(split)}</span>
    </span>
  );
}

export function DataTable({ table, showTitle, actions, current, alreadySaid = [], isStale }: Props) {
  const { title, head, rows, textColumns, notes } = table;
  const classOf = (column: number) => (textColumns.includes(column) ? "words" : undefined);
  return (
    <div class="data" aria-busy={isStale}>
      {showTitle && <h3>{title}</h3>}
      <FittedTable label={title}>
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
                  data-label={head[column]}
                  class={textColumns.includes(column) && cell.length > 30 ? "words long" : classOf(column)}
                >
                  {textColumns.includes(column) ? cell : <Figure cell={cell} />}
                </td>
              ))}
              {actions && <td class="no-print">{actions(index)}</td>}
            </tr>
          ))}
        </tbody>
      </FittedTable>
      <div class="table-foot">
        <Notes notes={notes.filter((note) => !alreadySaid.includes(note))} />
        <TableActions table={table} />
      </div>
    </div>
  );
}
