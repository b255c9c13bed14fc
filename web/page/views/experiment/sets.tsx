// The table of systems by sets. Each figure is the way to that system on that set.
import { useEffect, useRef } from "preact/hooks";
import { devSetAmong, entriesOf, setNamesOf, systemNamesOf, systemOf } from "../../../engine/base/entries.js";
import { at, type Entry, thresholdOf } from "../../../engine/base/report.js";
import { screenDashOf } from "../../../engine/present/charts/spec.js";
import { notesOf, setsTable } from "../../../engine/present/sets-table.js";
import { isBold, spansOf } from "../../../engine/sections/common/tables.js";
import { terms, text } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import { Swatch } from "../../widgets/chart-view.js";
import { Select } from "../../widgets/controls.js";
import { Scroller } from "../../widgets/data-table.js";
import { NameField } from "../name-field.js";
import {
  columnsOf,
  DrawTick,
  PlainName,
  RemoveButton,
  SortHeading,
  sortOrder,
  TableFoot,
  ticksIn,
} from "../table-parts.js";
import { drawnIn } from "../use-charts.js";

const REST_MS = 300;

function DevSet({ result }: { result: Result }) {
  const t = text.value.experiment;
  const { devSet, systems } = result.report.value;
  const sets = setNamesOf(systems);
  const likely = devSetAmong(sets);
  const hasScores = result.loaded.report.reading !== undefined;
  const thresholds = systems
    .flatMap((system) => (system.set === devSet ? String(thresholdOf(system)) : []))
    .join();
  // The figures follow the thresholds once those come to rest, since each takes another reading of its file.
  useEffect(() => {
    const timer =
      hasScores && devSet !== undefined ? setTimeout(() => void result.followDevSet(), REST_MS) : undefined;
    return () => clearTimeout(timer);
  }, [result, thresholds]);
  if (!hasScores) return null;
  if (devSet === undefined && likely !== undefined) {
    return (
      <button type="button" class="link" onClick={() => void result.useDevSet(likely)}>
        {t.useDev(likely)}
      </button>
    );
  }
  return (
    <Select
      label={t.devSet}
      value={devSet ?? ""}
      options={[["", t.ownThreshold], ...sets.map((set) => [set, set] as const)]}
      onChange={(set) => void result.useDevSet(set || undefined)}
    />
  );
}

/** Scrolls the table to the entry in view, and leaves the page where it is. */
function bringIntoView(section: HTMLElement | null): void {
  const [scroller, cell] = [".scroller", ".in-view"].map((part) => section?.querySelector(part));
  const names = cell?.parentElement?.firstElementChild;
  if (!scroller || !cell || !names) return;
  const [box, own] = [scroller.getBoundingClientRect(), cell.getBoundingClientRect()];
  const left = names.getBoundingClientRect().right;
  if (own.left < left || own.right > box.right) scroller.scrollLeft += own.left - left;
  if (own.top < box.top || own.bottom > box.bottom) scroller.scrollTop += own.top - box.top - box.height / 2;
}

export function Sets({ result }: { result: Result }) {
  const t = text.value.experiment;
  const report = result.steadyReport.value;
  const table = setsTable(terms.value, report, columnsOf(result), result.table.value.sort);
  // The line at the top of the page counts the trials of the set in view.
  const unasked = result.table.value.columns ? "" : "trials";
  const notes = [
    ...table.notes.filter((note) => note === terms.value.roughNote),
    ...notesOf(
      terms.value,
      report,
      columnsOf(result).filter((column) => column !== unasked),
    ),
  ];
  const section = useRef<HTMLElement>(null);
  useEffect(() => bringIntoView(section.current), [result.selected.value]);
  const { title, head, over, rows, keys, entries } = table;
  const numbers = new Map<Entry | undefined, number | undefined>(
    report.systems.map((system, place) => [system, result.visible.value[place]]),
  );
  const [ticks, drawn] = [ticksIn(result), drawnIn(result)];
  const inView = at(result.steady.value.systems, result.selected.value);
  const inks = systemNamesOf(entriesOf(result.steady.value));
  const hasRivals = report.systems.filter(({ set }) => set === inView.set).length > 1;
  const startsSet = (column: number) => (over[column] === over[column - 1] ? undefined : "starts");

  const nameCell = (name: string, own: Entry[]) => {
    const any = own.map((entry) => numbers.get(entry)).find((number) => number !== undefined);
    const here = numbers.get(own.find(({ set }) => set === inView.set));
    const ink = inks.indexOf(name);
    if (any === undefined) return <PlainName result={result} name={name} boxes={ticks ? 1 : 0} />;
    return (
      <>
        <span class="row tight no-print">
          {ticks && here !== undefined && (
            <DrawTick result={result} index={here} name={name} checked={drawn.includes(here)} />
          )}
          {hasRivals && (
            <Swatch
              ink={here !== undefined && drawn.includes(here) ? ink : "grid"}
              dash={screenDashOf(ink)}
            />
          )}
          <NameField
            result={result}
            index={any}
            class="name"
            aria-label={text.value.systems.rename(name)}
            size={name.length + 1}
          />
          {result.steady.value.systems[any]?.isShared && <span class="badge">{text.value.line.shared}</span>}
        </span>
        <span class="print-only">{name}</span>
      </>
    );
  };

  const figureCell = (row: number, column: number, figure: string) => {
    const entry = entries[row]?.[column];
    const number = numbers.get(entry);
    const shown = isBold(table, row, column) ? <b>{figure}</b> : figure;
    const isFirst = startsSet(column) !== undefined;
    return (
      <td
        key={column}
        class={`${startsSet(column) ?? ""} ${number === result.selected.value ? "in-view" : ""}`}
      >
        {entry && number !== undefined ? (
          <button
            type="button"
            class="cell"
            aria-label={t.show(systemOf(entry), entry.set ?? "", head[column] ?? "", figure)}
            aria-pressed={number === result.selected.value}
            tabIndex={isFirst ? undefined : -1}
            onClick={() => result.select(number)}
          >
            {shown}
          </button>
        ) : (
          shown
        )}
      </td>
    );
  };

  return (
    <section ref={section} class="stack systems sets card" aria-label={title}>
      <Scroller label={title}>
        <table>
          <thead>
            <tr>
              {spansOf(table, [...head.keys()]).map(({ text: name, span }, place) =>
                place === 0 ? (
                  <td key="" />
                ) : (
                  <th key={place} scope="colgroup" colSpan={span} class="starts">
                    {name}
                  </th>
                ),
              )}
              <td class="no-print" />
            </tr>
            <tr>
              {keys.map((key, column) => (
                <th
                  key={key}
                  scope="col"
                  class={column === 0 ? "words" : startsSet(column)}
                  aria-sort={sortOrder(result, key)}
                >
                  <SortHeading result={result} sortKey={rows.length > 1 ? key : undefined}>
                    {head[column]}
                  </SortHeading>
                </th>
              ))}
              <td class="no-print" />
            </tr>
          </thead>
          <tbody>
            {rows.map(([name = "", ...figures], row) => {
              const own = entries[row]?.filter((entry) => entry !== undefined) ?? [];
              const whole = own.flatMap((entry) => numbers.get(entry) ?? []);
              return (
                <tr key={whole[0] ?? name}>
                  <td class="words">{nameCell(name, own)}</td>
                  {figures.map((figure, index) => figureCell(row, index + 1, figure))}
                  <td class="no-print">
                    {whole[0] !== undefined && rows.length > 1 && (
                      <RemoveButton
                        result={result}
                        index={whole[0]}
                        name={name}
                        isLast={new Set(whole).size === report.systems.length}
                      />
                    )}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroller>
      <TableFoot
        result={result}
        table={table}
        notes={notes}
        hints={[t.cellHint, ...(ticks ? [t.drawHint] : [])]}
        hasColumns
      >
        <DevSet result={result} />
      </TableFoot>
    </section>
  );
}
