// The table of systems, where there is one set.
import { screenDashOf } from "../../engine/present/charts/spec.js";
import { summaryTable } from "../../engine/present/summary.js";
import { isBold } from "../../engine/sections/common/tables.js";
import { terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { Swatch } from "../widgets/chart-view.js";
import { FittedTable } from "../widgets/data-table.js";
import { NameField } from "./name-field.js";
import {
  ColumnPicker,
  columnsOf,
  DrawTick,
  PlainName,
  RemoveButton,
  SortHeading,
  sortOrder,
  TableFoot,
  ticksIn,
} from "./table-parts.js";

export function isComparison({ loaded: { report } }: Result): boolean {
  return report.systems.length > 1 || report.figuresOnly !== undefined;
}

function Name({
  result,
  number,
  name,
  drawn,
}: {
  result: Result;
  number: number;
  name: string;
  drawn?: number[];
}) {
  const t = text.value.systems;
  return (
    <>
      <span class="row tight no-print">
        {isComparison(result) && (
          <>
            <input
              type="radio"
              name="system"
              aria-label={t.select(name)}
              checked={number === result.selected.value}
              onChange={() => result.select(number)}
            />
            {drawn && (
              <DrawTick result={result} index={number} name={name} checked={drawn.includes(number)} />
            )}
            <Swatch ink={drawn?.includes(number) === false ? "grid" : number} dash={screenDashOf(number)} />
          </>
        )}
        <NameField
          result={result}
          index={number}
          class="name"
          aria-label={t.rename(name)}
          size={Math.max(10, name.length + 2)}
        />
        {result.steady.value.systems[number]?.isShared && <span class="badge">{text.value.line.shared}</span>}
      </span>
      <span class="print-only">{name}</span>
    </>
  );
}

export function Systems({ result }: { result: Result }) {
  const table = summaryTable(
    terms.value,
    result.steadyReport.value,
    columnsOf(result),
    result.table.value.sort,
  );
  const { title, head, rows, keys, places } = table;
  const hasSeveral = isComparison(result);
  const ticks = ticksIn(result);
  return (
    <section class={`stack systems ${hasSeveral ? "card" : ""}`} aria-label={title}>
      {!hasSeveral && <ColumnPicker result={result} />}
      <FittedTable label={title}>
        <thead>
          <tr>
            {keys.map((key, column) => (
              <th
                key={key ?? column}
                scope="col"
                class={column === 0 ? "words" : undefined}
                aria-sort={sortOrder(result, key)}
              >
                <SortHeading result={result} sortKey={hasSeveral ? key : undefined}>
                  {head[column]}
                </SortHeading>
              </th>
            ))}
            {hasSeveral && <td class="no-print" />}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name = "", ...figures], row) => {
            // A link may have only its figures.
            const number = result.visible.value[places[row] ?? -1];
            return (
              <tr
                key={number ?? name}
                aria-current={(hasSeveral && number === result.selected.value) || undefined}
                onClick={() => number !== undefined && result.select(number)}
              >
                <td class="words">
                  {number === undefined ? (
                    <PlainName result={result} name={name} boxes={ticks ? 2 : 1} />
                  ) : (
                    <Name result={result} number={number} name={name} drawn={ticks?.drawn} />
                  )}
                </td>
                {figures.map((figure, index) => (
                  <td key={index} data-label={head[index + 1]}>
                    {isBold(table, row, index + 1) ? <b>{figure}</b> : figure}
                  </td>
                ))}
                {hasSeveral && (
                  <td class="no-print">
                    {number !== undefined && (
                      <RemoveButton
                        result={result}
                        index={number}
                        name={name}
                        isLast={result.visible.value.length === 1}
                      />
                    )}
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </FittedTable>
      <TableFoot
        result={result}
        table={table}
        hints={ticks && [text.value.experiment.drawHint]}
        hasColumns={hasSeveral}
      />
    </section>
  );
}
