import { useEffect, useState } from "preact/hooks";
import { count, operator, percent, range, score } from "../../../engine/base/format.js";
import { at, type Rates, type Threshold } from "../../../engine/base/report.js";
import { gridThresholds, MOST_GRID_ROWS } from "../../../engine/analysis/sweep.js";
import { scoreRange } from "../../../engine/present/charts/context.js";
import { terms, text } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import { NumberField, Select } from "../../widgets/controls.js";
import { DataTable } from "../../widgets/data-table.js";
import { useAsync } from "../../widgets/use-async.js";
import "./sweep-table.css";

const PAGE_ROWS = 15;

/** A row's rates: one if they are exact, else those on either side. */
interface SweepRow {
  threshold: Threshold;
  ends: Rates[];
}

function Rows({ result, rows }: { result: Result; rows: SweepRow[] }) {
  const [t, words] = [text.value, terms.value];
  const { higherIsGenuine } = result.system.value;
  const cell = (
    { ends }: SweepRow,
    key: "far" | "frr" | "falseAccepts" | "falseRejects",
    show: (value: number) => string,
  ) => {
    const values = ends.map((rates) => rates[key] ?? 0);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return low === high ? show(low) : range([low, high], show);
  };
  const table = {
    title: t.sweep.title,
    head: [
      t.sweep.threshold(operator(higherIsGenuine)),
      t.confusion.falseAccepts,
      "FAR",
      t.confusion.falseRejects,
      "FRR",
    ],
    rows: rows.map((row) => [
      row.threshold === null ? words.rejectAll : score(row.threshold),
      cell(row, "falseAccepts", count),
      cell(row, "far", percent),
      cell(row, "falseRejects", count),
      cell(row, "frr", percent),
    ]),
    textColumns: [],
    notes: [],
  };
  const current = rows.findIndex(({ threshold }) => threshold === result.threshold.value);
  return (
    <DataTable
      table={table}
      current={current}
      actions={(row) => (
        <button type="button" class="small" onClick={() => result.moveTo(at(rows, row).threshold)}>
          {t.use}
        </button>
      )}
    />
  );
}

function EveryPoint({ result }: { result: Result }) {
  const t = text.value.sweep;
  const { sweep } = result.loaded;
  const system = result.selected.value;
  const [page, setPage] = useState<{ from: Threshold; back: number }>();
  const { from, back } = page ?? { from: result.threshold.value, back: PAGE_ROWS >> 1 };
  useEffect(() => setPage(undefined), [result.threshold.value, system]);
  const rows =
    useAsync(async () => {
      const before = await sweep.step(system, from, -back - 1);
      const points = await sweep.pointsAfter(system, before, PAGE_ROWS + 1);
      const withRejectAll = before === null ? [await sweep.stricterThan(system, null), ...points] : points;
      return (await sweep.ratesOf(system, withRejectAll)).map((rates) => ({
        threshold: rates.threshold,
        ends: [rates],
      }));
    }, [result, system, from, back]) ?? [];
  const [first, next] = [rows[0], rows[PAGE_ROWS]];
  return (
    <>
      <Rows result={result} rows={rows.slice(0, PAGE_ROWS)} />
      <div class="row no-print">
        <button
          type="button"
          disabled={!first || first.threshold === null}
          onClick={() => setPage({ from: first?.threshold ?? null, back: PAGE_ROWS })}
        >
          {t.stricter}
        </button>
        <button
          type="button"
          disabled={!next}
          onClick={() => setPage({ from: next?.threshold ?? null, back: 0 })}
        >
          {t.moreLenient}
        </button>
        <span class="note">{t.allInExport}</span>
      </div>
    </>
  );
}

function OnGrid({ result }: { result: Result }) {
  const t = text.value.sweep;
  const { edges } = result.system.value.distribution;
  const [low, high] = scoreRange(result.system.value);
  const system = result.selected.value;
  const { grids } = result.view.value;
  const grid = grids?.[system] ?? { from: low, to: high, step: Number((at(edges, 1) - low).toPrecision(1)) };
  const thresholds = gridThresholds(grid.from, grid.to, grid.step);
  const rows = useAsync(async () => {
    const positions = await result.loaded.sweep.ratesAround(system, thresholds);
    return positions.map((ends, row) => ({ threshold: at(thresholds, row), ends }));
  }, [result, system, grid.from, grid.to, grid.step]);
  return (
    <>
      <div class="row">
        {(["from", "to", "step"] as const).map((key) => (
          <NumberField
            key={key}
            label={t[key]}
            value={String(grid[key])}
            live
            onValue={(value) =>
              result.changeView({ grids: { ...grids, [system]: { ...grid, [key]: value } } })
            }
          />
        ))}
      </div>
      {thresholds.length === 0 ? (
        <p class="caution">{t.badGrid(count(MOST_GRID_ROWS))}</p>
      ) : (
        <div class="tall">
          <Rows result={result} rows={rows ?? []} />
        </div>
      )}
    </>
  );
}

export function SweepTable({ result }: { result: Result }) {
  const t = text.value.sweep;
  const mode = result.view.value.showsGrid ? "grid" : "points";
  return (
    <>
      <Select
        label={t.show}
        value={mode}
        options={[
          ["points", result.hasAllCounts ? t.everyPoint : t.keptPoints],
          ["grid", t.grid],
        ]}
        onChange={(chosen) => result.changeView({ showsGrid: chosen === "grid" })}
      />
      {mode === "points" ? (
        <EveryPoint result={result} />
      ) : (
        <OnGrid key={result.selected.value} result={result} />
      )}
    </>
  );
}
