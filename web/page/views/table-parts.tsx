// What the table of systems and the table of systems by sets have in common.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { entriesOf } from "../../engine/base/entries.js";
import { fromPercent } from "../../engine/base/format.js";
import { neighboursOf, usuallyDrawn } from "../../engine/present/charts/drawn.js";
import { EXTRA_COLUMNS, figuresOf, usualColumns } from "../../engine/present/columns.js";
import { hasSets } from "../../engine/present/sets-table.js";
import type { Table } from "../../engine/sections/common/tables.js";
import comparison from "../../engine/sections/comparison.js";
import intervals from "../../engine/sections/intervals.js";
import paper from "../../engine/sections/paper.js";
import { deeperOf } from "../state/deeper.js";
import { terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { Swatch } from "../widgets/chart-view.js";
import { NumberField, Progress, Switch } from "../widgets/controls.js";
import { Notes } from "../widgets/data-table.js";
import { TableActions } from "../widgets/table-actions.js";
import { isPercentage } from "./needed-far.js";
import { BaselineSelect } from "./sections/confidence.js";
import { useSections, Waiting } from "./sections/shared.js";
import { drawnIn, tickName } from "./use-charts.js";

export const columnsOf = (result: Result) =>
  result.table.value.columns ?? usualColumns(entriesOf(result.steadyReport.value));

export function ColumnPicker({ result }: { result: Result }) {
  const t = text.value.systems;
  const { systems, differences } = result.steadyReport.value;
  const picked = columnsOf(result);
  const pick = (key: string, isOn: boolean) => {
    const others = picked.filter((other) => other !== key);
    result.table.value = { ...result.table.peek(), columns: isOn ? [...others, key] : others };
  };
  const canHave = {
    intervals: result.hasAllCounts || systems.some((system) => system.intervals),
    differences:
      !hasSets({ systems }) && Boolean(result.source ? result.portion.value.count > 1 : differences),
    trials: true,
  };
  const offered = [
    ...figuresOf(terms.value, entriesOf(result.steadyReport.value)),
    ...EXTRA_COLUMNS.filter((key) => canHave[key]).map((key) => ({ key, heading: t[key] })),
  ];
  return (
    <fieldset class="columns no-print">
      <legend class="unseen">{t.columns}</legend>
      {offered.map(({ key, heading }) => (
        <Switch
          key={key}
          label={heading}
          checked={picked.includes(key)}
          onChange={(isOn) => pick(key, isOn)}
        />
      ))}
      {result.hasAllCounts && (
        <NumberField
          label={t.addTar}
          value=""
          unit="%"
          accepts={isPercentage}
          onValue={(value) => {
            void result.addFarTarget(fromPercent(value));
            pick(`tar@${fromPercent(value)}`, true);
          }}
        />
      )}
      {picked.includes("differences") && canHave.differences && <BaselineSelect result={result} />}
    </fieldset>
  );
}

export function SortHeading({
  result,
  sortKey,
  children,
}: {
  result: Result;
  sortKey?: string;
  children: ComponentChildren;
}) {
  const { sort } = result.table.value;
  if (!sortKey) return children;
  const sortBy = () =>
    (result.table.value = {
      ...result.table.peek(),
      sort: { key: sortKey, descending: sort?.key === sortKey && !sort.descending },
    });
  return (
    <button type="button" class="sort" onClick={sortBy}>
      {children}
    </button>
  );
}

export function sortOrder({ table }: Result, key: string | undefined) {
  const { sort } = table.value;
  if (!sort || key !== sort.key) return undefined;
  return sort.descending ? "descending" : "ascending";
}

/** Where the charts cannot show every system: those that they could, and those that they do. */
export function ticksIn(result: Result): { offered: number[]; drawn: number[] } | undefined {
  const shown = [result.steady.value, result.selected.value, result.visible.value] as const;
  const offered = neighboursOf(...shown);
  return usuallyDrawn(...shown).length < offered.length ? { offered, drawn: drawnIn(result) } : undefined;
}

/** Of a system that a link holds with no curve. It leaves room for the controls of the other rows. */
export function PlainName({ result, name, boxes }: { result: Result; name: string; boxes: number }) {
  return (
    <span class="row tight">
      <span class="row tight room no-print">
        {Array.from({ length: boxes }, (_, box) => (
          <input key={box} type="checkbox" disabled />
        ))}
        <Swatch ink="grid" />
      </span>
      <span class="plain-name">{name}</span>
      {result.steady.value.systems.some(({ isShared }) => isShared) && (
        <span class="badge no-print">{text.value.line.shared}</span>
      )}
    </span>
  );
}

export function DrawTick({
  result,
  index,
  name,
  checked,
}: {
  result: Result;
  index: number;
  name: string;
  checked: boolean;
}) {
  const label = text.value.experiment.draw(name);
  return (
    <input
      type="checkbox"
      aria-label={label}
      title={label}
      checked={checked}
      disabled={index === result.selected.value}
      onClick={(event) => event.stopPropagation()}
      onChange={({ currentTarget }) =>
        result.changeView({
          drawn: { ...result.view.peek().drawn, [tickName(result, index)]: currentTarget.checked },
        })
      }
    />
  );
}

export function RemoveButton({
  result,
  index,
  name,
  isLast,
}: {
  result: Result;
  index: number;
  name: string;
  isLast: boolean;
}) {
  const label = text.value.systems.remove(name);
  return (
    <button
      type="button"
      class="small quiet"
      aria-label={label}
      title={label}
      disabled={isLast}
      onClick={(event) => {
        event.stopPropagation();
        result.remove(index);
      }}
    >
      ✕
    </button>
  );
}

interface FootProps {
  result: Result;
  table: Table;
  /** Notes for the screen alone. */
  hints?: string[];
  /** In place of those that a saved table has. */
  notes?: string[];
  /** The choice of columns waits behind a button, after the children. */
  hasColumns?: boolean;
  children?: ComponentChildren;
}

/** Has the figures of the chosen columns computed, and shows the notes and the actions. */
export function TableFoot({ result, table, hints = [], notes, hasColumns, children }: FootProps) {
  const t = text.value.systems;
  const [isPicking, setPicking] = useState(false);
  const [deeper, picked] = [deeperOf(result), columnsOf(result)];
  const needed = [
    paper,
    ...(picked.includes("intervals") ? [intervals] : []),
    ...(picked.includes("differences") ? [comparison] : []),
  ];
  useSections(deeper, needed);
  useEffect(() => void result.fill(needed), [result, result.settings.value, needed.length]);
  const share = result.portions.progress.value;
  const removed = new Set(result.removed.value.map((index) => tickName(result, index))).size;
  return (
    <>
      {share === undefined ? (
        <Waiting deeper={deeper} sections={needed} />
      ) : (
        <Progress label={text.value.experiment.rereading} share={share} onCancel={result.portions.stop} />
      )}
      <div class="table-foot">
        <Notes notes={[...hints, ...(notes ?? table.notes)]} />
        <div class="row table-tools no-print">
          <TableActions table={table} />
          {hasColumns && (
            <button
              type="button"
              class="small quiet"
              aria-expanded={isPicking}
              onClick={() => setPicking(!isPicking)}
            >
              {t.columns}
            </button>
          )}
          {removed > 0 && (
            <button type="button" class="link" onClick={() => (result.removed.value = [])}>
              {t.restore(String(removed))}
            </button>
          )}
          {children}
        </div>
        {isPicking && <ColumnPicker result={result} />}
      </div>
    </>
  );
}
