import { intervalName } from "../../engine/exports/tables.js";
import { count, decimal, fromPercent, percent, plainPercent, range, rule } from "../../engine/format.js";
import { terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { Term } from "../widgets/containers.js";
import { NumberField } from "../widgets/controls.js";

export function Rough({ when }: { when: boolean }) {
  return when ? (
    <span class="rough">
      <Term of="rough">{text.value.rough}</Term>
    </span>
  ) : null;
}

export function AddFarTarget({ result, label }: { result: Result; label: string }) {
  if (!result.source) return null;
  return (
    <span class="no-print">
      <NumberField
        label={label}
        value=""
        unit="%"
        placeholder="0.5"
        accepts={(value) => value > 0 && value < 100}
        onValue={(value) => void result.addFarTarget(fromPercent(value))}
      />
    </span>
  );
}

export function Headline({ result }: { result: Result }) {
  const [t, words] = [text.value.headline, terms.value];
  const system = result.system.value;
  const { eerPoint, intervals } = system;
  const interval = intervalName(words, intervals?.people);
  return (
    <section class="headline" aria-label={words.summary}>
      <div class="card">
        <h2>
          <Term of="eer">EER</Term>
          {result.visible.value.length > 1 && <span class="of"> · {system.name}</span>}
        </h2>
        <p>
          <span class="figure" data-testid="eer">
            {percent(system.eer)}
          </span>
          <Rough when={eerPoint.rough} />
        </p>
        <p class="note">
          {t.nearestAt(
            rule(eerPoint.threshold, system.higherIsGenuine, words.rejectAll).replace(" ", "\u00a0"),
          )}
        </p>
        {intervals && (
          <p class="note">
            {interval} {range(intervals.eer)}
          </p>
        )}
      </div>
      <div class="card">
        <h2>
          <Term of="auc">AUC</Term>
        </h2>
        <p>
          <span class="figure">{decimal(system.auc)}</span>
        </p>
        <p class="note">{intervals ? `${interval} ${range(intervals.auc, decimal)}` : t.aucScale}</p>
      </div>
      <div class="card targets">
        <div class="row spread">
          <h2>
            <Term of="tar">{t.tarAtFar}</Term>
          </h2>
          <AddFarTarget result={result} label={t.addTarget} />
        </div>
        <ul>
          {system.atFar.map((entry) => (
            <li key={entry.target}>
              <span class="note target">
                FAR ≤ {plainPercent(entry.target)}
                {result.source && system.atFar.length > 1 && (
                  <button
                    type="button"
                    class="small quiet no-print"
                    aria-label={t.removeTarget(plainPercent(entry.target))}
                    title={t.removeTarget(plainPercent(entry.target))}
                    onClick={() => void result.removeFarTarget(entry.target)}
                  />
                )}
              </span>
              {entry.measurable ? (
                <>
                  <span>
                    <b>{percent(entry.tar)}</b>
                    <Rough when={entry.rough} />
                  </span>
                  <span class="note">
                    {words.countOf(count(system.genuine - entry.falseRejects), count(system.genuine))}
                  </span>
                </>
              ) : (
                <span class="note">
                  <Term of="notMeasurable">{words.notMeasurable}</Term>
                </span>
              )}
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
