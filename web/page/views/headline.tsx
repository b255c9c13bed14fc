import { useRef } from "preact/hooks";
import { intervalName } from "../../engine/sections/common/basis.js";
import { decimal, percent, range } from "../../engine/base/format.js";
import { conclusionOf } from "../../engine/present/conclusion.js";
import leads from "../../engine/sections/leads.js";
import requirement from "../../engine/sections/requirement.js";
import { concluding, deeperOf } from "../state/deeper.js";
import { language, terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { Term } from "../widgets/containers.js";
import { Select } from "../widgets/controls.js";
import { Waiting } from "./sections/shared.js";

export function SystemSelect({ result, hideLabel }: { result: Result; hideLabel?: boolean }) {
  const { systems } = result.steady.value;
  if (result.visible.value.length < 2) return null;
  return (
    <Select
      label={terms.value.system}
      hideLabel={hideLabel}
      value={String(result.selected.value)}
      options={result.visible.value.map((index) => [String(index), systems[index]?.name ?? ""])}
      onChange={(index) => result.select(Number(index))}
    />
  );
}

function Conclusion({ result }: { result: Result }) {
  const t = text.value.headline;
  const report = result.report.value;
  const deeper = deeperOf(result);
  const isComing = deeper?.wanted.value.includes(leads) && !deeper.halts.value.has(leads);
  const awaited = [...concluding(result), ...(isComing ? [leads] : [])];
  const isWhole = awaited.every((section) => !deeper || deeper.isReady(section));
  const checks = result.settings.value.require ? [requirement] : [];
  // A folder's file may not be open yet.
  const isChecking = checks.some((section) =>
    deeper
      ? !deeper.isReady(section) && !deeper.halts.value.has(section)
      : result.hasAllCounts && !result.knows(section),
  );
  // While the threshold is dragged the last verdict stays, dimmed, and says which threshold it is for.
  const said = useRef("");
  // Half a conclusion would be replaced under the reader's eyes.
  if (!isWhole && !awaited.some((section) => deeper?.halts.value.has(section))) said.current = "";
  else if (!isChecking) said.current = conclusionOf(report, language.value, report.selected);
  if (!said.current) {
    return (
      <div class="conclusion">
        <Waiting deeper={deeper} sections={[...awaited, ...checks]} />
      </div>
    );
  }
  return (
    <div class="conclusion">
      <p data-testid="conclusion" aria-busy={isChecking}>
        {said.current}
      </p>
      <Waiting deeper={deeper} sections={isChecking ? awaited : [...awaited, ...checks]} />
      {deeper && report.systems.length > 1 && !result.loaded.parts && !report.leads && (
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
  const { intervals } = system;
  return (
    <section class="headline" aria-label={words.summary}>
      <div class="main-figure">
        <SystemSelect result={result} hideLabel />
        <h2>
          <Term of="eer">EER</Term>{" "}
          <span class="figure" data-testid="eer">
            {percent(system.eer)}
          </span>
        </h2>
        {intervals && (
          <p class="note">
            {intervalName(words, system)} {range(intervals.eer)}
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
