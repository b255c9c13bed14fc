import { isBold } from "../../engine/sections/common/tables.js";
import { screenDashOf } from "../../engine/present/charts/spec.js";
import { EXTRA_COLUMNS, figuresOf, usualColumns } from "../../engine/present/columns.js";
import { summaryTable } from "../../engine/present/summary.js";
import { fromPercent } from "../../engine/base/format.js";
import { at } from "../../engine/base/report.js";
import comparison from "../../engine/sections/comparison.js";
import intervals from "../../engine/sections/intervals.js";
import paper from "../../engine/sections/paper.js";
import { deeperOf } from "../state/deeper.js";
import { terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { Swatch } from "../widgets/chart-view.js";
import { NumberField, Switch } from "../widgets/controls.js";
import { FittedTable, Notes } from "../widgets/data-table.js";
import { TableActions } from "../widgets/table-actions.js";
import { NameField } from "./name-field.js";
import { isPercentage } from "./needed-far.js";
import { BaselineSelect } from "./sections/confidence.js";
import { useSections, Waiting } from "./sections/shared.js";

const columnsOf = (result: Result) => result.table.value.columns ?? usualColumns(result.report.value.systems);

function ColumnPicker({ result }: { result: Result }) {
  const t = text.value.systems;
  const { systems, differences } = result.report.value;
  const picked = columnsOf(result);
  const pick = (key: string, isOn: boolean) => {
    const others = picked.filter((other) => other !== key);
    result.table.value = { ...result.table.peek(), columns: isOn ? [...others, key] : others };
  };
  const canHave = {
    intervals: Boolean(result.source) || systems.some((system) => system.intervals),
    differences: systems.length > 1 && Boolean(result.source ?? differences),
    trials: true,
  };
  const offered = [
    ...figuresOf(terms.value, systems),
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
      {result.source && (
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

/** The comparison table. */
export function Systems({ result }: { result: Result }) {
  const t = text.value.systems;
  const deeper = deeperOf(result);
  const { sort } = result.table.value;
  const picked = columnsOf(result);
  const needed = [
    paper,
    ...(picked.includes("intervals") ? [intervals] : []),
    ...(picked.includes("differences") ? [comparison] : []),
  ];
  useSections(deeper, needed);
  const table = summaryTable(terms.value, result.report.value, picked, sort);
  const { title, head, rows, notes, keys, places } = table;
  const hasSeveral = result.loaded.report.systems.length > 1;
  const sortBy = (key: string) =>
    (result.table.value = {
      ...result.table.peek(),
      sort: { key, descending: sort?.key === key && !sort.descending },
    });
  return (
    <section class="stack systems" aria-label={title}>
      <ColumnPicker result={result} />
      <FittedTable label={title}>
        <thead>
          <tr>
            {keys.map((key, column) => (
              <th
                key={key ?? column}
                scope="col"
                class={column === 0 ? "words" : undefined}
                aria-sort={
                  sort && key === sort.key ? (sort.descending ? "descending" : "ascending") : undefined
                }
              >
                {key && hasSeveral ? (
                  <button type="button" class="sort" onClick={() => sortBy(key)}>
                    {head[column]}
                  </button>
                ) : (
                  head[column]
                )}
              </th>
            ))}
            {hasSeveral && <td class="no-print" />}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name = "", ...figures], row) => {
            const number = at(result.visible.value, at(places, row));
            return (
              <tr
                key={number}
                aria-current={(hasSeveral && number === result.selected.value) || undefined}
                onClick={() => result.select(number)}
              >
                <td class="words">
                  <span class="row tight no-print">
                    {hasSeveral && (
                      <>
                        <input
                          type="radio"
                          name="system"
                          aria-label={t.select(name)}
                          checked={number === result.selected.value}
                          onChange={() => result.select(number)}
                        />
                        <Swatch ink={number} dash={screenDashOf(number)} />
                      </>
                    )}
                    <NameField
                      result={result}
                      index={number}
                      class="name"
                      aria-label={t.rename(name)}
                      size={Math.max(10, name.length + 2)}
                    />
                  </span>
                  <span class="print-only">{name}</span>
                </td>
                {figures.map((figure, index) => (
                  <td key={index} data-label={head[index + 1]}>
                    {isBold(table, row, index + 1) ? <b>{figure}</b> : figure}
                  </td>
                ))}
                {hasSeveral && (
                  <td class="no-print">
                    <button
                      type="button"
                      class="small quiet"
                      aria-label={t.remove(name)}
                      title={t.remove(name)}
                      disabled={rows.length === 1}
                      onClick={(event) => {
                        event.stopPropagation();
                        result.remove(number);
                      }}
                    >
                      ✕
                    </button>
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </FittedTable>
      <Waiting deeper={deeper} sections={needed} />
      <div class="table-foot">
        <Notes notes={notes} />
        {result.removed.value.length > 0 && (
          <button type="button" class="link no-print" onClick={() => (result.removed.value = [])}>
            {t.restore(String(result.removed.value.length))}
          </button>
        )}
        <TableActions table={table} />
      </div>
    </section>
  );
}
