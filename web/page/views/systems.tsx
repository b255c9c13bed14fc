import { useState } from "preact/hooks";
import { headlineTargets, summaryTable } from "../../engine/present/summary.js";
import { at, type SystemReport } from "../../engine/report.js";
import { hasPaperFigures } from "../../engine/sections/paper.js";
import { screenDashOf } from "../../engine/present/charts/spec.js";
import { terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { Swatch } from "../widgets/chart-view.js";
import { Notes, Scroller } from "../widgets/data-table.js";
import { NameField } from "./name-field.js";

/** What each of the summary table's columns sorts by. */
function sortKeys(system: SystemReport, all: SystemReport[]): (string | number)[] {
  const tars = headlineTargets(all).map(
    (target) => system.atFar.find((entry) => entry.target === target && entry.measurable)?.tar ?? -1,
  );
  const interval = all.some(({ eerInterval }) => eerInterval) ? [system.eerInterval?.[1] ?? 1] : [];
  const cost = all.every(hasPaperFigures) ? [system.minDcf?.[0]?.value ?? 0] : [];
  return [
    system.name,
    system.eer,
    ...interval,
    system.auc,
    ...tars,
    ...cost,
    system.genuine,
    system.impostor,
  ];
}

export function Systems({ result }: { result: Result }) {
  const t = text.value.systems;
  const [sort, setSort] = useState<{ heading: string; sign: number }>();
  const { systems } = result.report.value;
  const { title, head, rows, notes } = summaryTable(terms.value, systems);
  const column = head.indexOf(sort?.heading ?? "");
  const order = systems.map((_, place) => place);
  if (sort && column >= 0) {
    const keys = systems.map((system) => at(sortKeys(system, systems), column));
    const compare = (a: string | number, b: string | number) =>
      typeof a === "number" ? a - Number(b) : a.localeCompare(String(b), undefined, { numeric: true });
    order.sort((a, b) => sort.sign * compare(at(keys, a), at(keys, b)));
  }
  return (
    <section class="card systems">
      <h2>{t.title}</h2>
      <Scroller label={title}>
        <table>
          <thead>
            <tr>
              {head.map((heading, index) => (
                <th
                  key={heading}
                  scope="col"
                  class={index === 0 ? "words" : undefined}
                  aria-sort={index === column ? (sort?.sign === 1 ? "ascending" : "descending") : undefined}
                >
                  <button
                    type="button"
                    class="sort"
                    onClick={() => setSort({ heading, sign: index === column ? -(sort?.sign ?? 1) : 1 })}
                  >
                    {heading}
                  </button>
                </th>
              ))}
              <td class="no-print" />
            </tr>
          </thead>
          <tbody>
            {order.map((place) => {
              const number = at(result.visible.value, place);
              const [name = "", ...figures] = at(rows, place);
              return (
                <tr
                  key={number}
                  aria-current={number === result.selected.value || undefined}
                  onClick={() => result.select(number)}
                >
                  <td class="words">
                    <span class="row tight">
                      <input
                        type="radio"
                        class="no-print"
                        name="system"
                        aria-label={t.select(name)}
                        checked={number === result.selected.value}
                        onChange={() => result.select(number)}
                      />
                      <Swatch ink={number} dash={screenDashOf(number)} />
                      <NameField
                        result={result}
                        index={number}
                        class="name"
                        aria-label={t.rename(name)}
                        size={Math.max(10, name.length + 2)}
                      />
                    </span>
                  </td>
                  {figures.map((figure, index) => (
                    <td key={index}>{figure}</td>
                  ))}
                  <td class="no-print">
                    <button
                      type="button"
                      class="small quiet"
                      aria-label={t.remove(name)}
                      title={t.remove(name)}
                      disabled={systems.length === 1}
                      onClick={(event) => {
                        event.stopPropagation();
                        result.remove(number);
                      }}
                    >
                      ✕
                    </button>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroller>
      <div class="row spread">
        <Notes notes={notes} />
        {result.removed.value.length > 0 && (
          <button type="button" class="link no-print" onClick={() => (result.removed.value = [])}>
            {t.restore(String(result.removed.value.length))}
          </button>
        )}
      </div>
    </section>
  );
}
