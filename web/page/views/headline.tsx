import { intervalName } from "../../engine/sections/common/tables.js";
import { decimal, fromPercent, percent, range } from "../../engine/base/format.js";
import { conclusionOf, ranking } from "../../engine/present/conclusion.js";
import { at } from "../../engine/base/report.js";
import { SECTIONS } from "../../engine/sections/index.js";
import leads from "../../engine/sections/leads.js";
import { deeperOf } from "../state/deeper.js";
import { language, terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { Term } from "../widgets/containers.js";
import { NumberField } from "../widgets/controls.js";
import { Waiting } from "./sections/shared.js";

export function Rough({ when }: { when: boolean }) {
  return when ? (
    <span class="rough">
      <Term of="rough">{text.value.rough}</Term>
    </span>
  ) : null;
}

interface AddProps {
  result: Result;
  label: string;
  onAdd?: (target: number) => void;
}

export function AddFarTarget({ result, label, onAdd }: AddProps) {
  if (!result.source) return null;
  return (
    <span class="no-print">
      <NumberField
        label={label}
        value=""
        unit="%"
        placeholder="0.5"
        accepts={(value) => value > 0 && value < 100}
        onValue={(value) => {
          void result.addFarTarget(fromPercent(value));
          onAdd?.(fromPercent(value));
        }}
      />
    </span>
  );
}

/** What the conclusion is made from. */
const CONCLUDING = SECTIONS.filter(({ name }) => ["classes", "deploy", "digits"].includes(name));

function Conclusion({ result }: { result: Result }) {
  const t = text.value.headline;
  const report = result.report.value;
  const deeper = deeperOf(result);
  const isComing = deeper?.wanted.value.includes(leads) && !deeper.halts.value.has(leads);
  const awaited = isComing ? [...CONCLUDING, leads] : CONCLUDING;
  const isWhole = awaited.every((section) => !deeper || deeper.isReady(section));
  const best = at(result.visible.value, at(ranking(report), 0));
  // Half a conclusion would be replaced under the reader's eyes.
  if (!isWhole && !awaited.some((section) => deeper?.halts.value.has(section))) {
    return (
      <div class="conclusion">
        <Waiting deeper={deeper} sections={awaited} />
      </div>
    );
  }
  return (
    <div class="conclusion">
      <p data-testid="conclusion">{conclusionOf(report, language.value)}</p>
      <Waiting deeper={deeper} sections={awaited} />
      {best !== result.selected.value && (
        <button type="button" class="link no-print" onClick={() => result.select(best)}>
          {t.showBest}
        </button>
      )}
      {deeper && report.systems.length > 1 && !report.leads && (
        <button type="button" class="link no-print" onClick={() => deeper.want([leads])}>
          {t.testLead}
        </button>
      )}
    </div>
  );
}

export function Headline({ result }: { result: Result }) {
  const words = terms.value;
  const system = result.system.value;
  const { eerPoint, intervals } = system;
  return (
    <section class="headline" aria-label={words.summary}>
      <div class="main-figure">
        {result.visible.value.length > 1 && <p class="of">{system.name}</p>}
        <h2>
          <Term of="eer">EER</Term>{" "}
          <span class="figure" data-testid="eer">
            {percent(system.eer)}
          </span>
          <Rough when={eerPoint.rough} />
        </h2>
        {intervals && (
          <p class="note">
            {intervalName(words, intervals.people)} {range(intervals.eer)}
          </p>
        )}
        <p class="note">
          <Term of="auc">AUC</Term> <span data-testid="auc">{decimal(system.auc)}</span>
        </p>
      </div>
      <Conclusion result={result} />
    </section>
  );
}
