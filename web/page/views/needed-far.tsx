// The one field for the FAR that the user needs, and the thresholds that the conclusion names.
import { fromPercent, plain, plainPercent } from "../../engine/base/format.js";
import { type SystemReport, thresholdOf } from "../../engine/base/report.js";
import { leadingAdvice } from "../../engine/present/conclusion.js";
import { chosenTargets, listedTargets } from "../../engine/sections/targets.js";
import { text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { NumberField, Select } from "../widgets/controls.js";
import { Jump } from "./threshold-bar.js";

export const isPercentage = (value: number) => value > 0 && value < 100;

function Field({ result }: { result: Result }) {
  const t = text.value.bar;
  const [needed] = chosenTargets(result.report.value, result.system.value);
  if (result.hasAllCounts) {
    return (
      <NumberField
        label={t.need}
        value={needed === undefined ? "" : plain(100 * needed)}
        unit="%"
        accepts={isPercentage}
        onValue={(value) => void result.need(fromPercent(value))}
        onClear={() => needed !== undefined && void result.need(undefined)}
      />
    );
  }
  // Without the scores, only the targets that were shared have advice.
  const held = listedTargets(result.loaded.report, result.system.value);
  if (held.length === 0) return null;
  return (
    <Select
      label={t.need}
      value={String(needed ?? "")}
      options={[["", "–"], ...held.map(({ target }) => [String(target), plainPercent(target)] as const)]}
      onChange={(target) => void result.need(target ? Number(target) : undefined)}
    />
  );
}

function namedThresholds(result: Result, system: SystemReport) {
  const t = text.value.bar;
  const advice = leadingAdvice(result.report.value, system);
  const named = [{ name: "EER", to: system.eerPoint.threshold }];
  if (advice && advice.deploy.threshold !== null) {
    const { target, threshold, deploy } = advice;
    const far = plainPercent(target);
    if (!deploy.hasMargin || threshold !== deploy.threshold)
      named.push({ name: t.justMeets(far), to: threshold });
    if (deploy.hasMargin) named.push({ name: t.withMargin(far), to: deploy.threshold });
  }
  const sent = result.hasAllCounts ? undefined : result.loaded.report.systems[result.selected.value];
  const hasMoved = sent && thresholdOf(sent) !== thresholdOf(system);
  return hasMoved ? [...named, { name: t.senders, to: thresholdOf(sent) }] : named;
}

export function NeededFar({ result }: { result: Result }) {
  return (
    <>
      <Field result={result} />
      <span class="note">{text.value.bar.jumpTo}</span>
      {namedThresholds(result, result.system.value).map(({ name, to }) => (
        <Jump key={name} result={result} name={name} to={to} />
      ))}
    </>
  );
}
