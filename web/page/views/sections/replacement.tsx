import { useEffect } from "preact/hooks";
import { systemOf } from "../../../engine/base/entries.js";
import { operator, score } from "../../../engine/base/format.js";
import { describeProblem } from "../../../engine/base/messages/index.js";
import { at, shortThreshold, thresholdOf } from "../../../engine/base/report.js";
import { matchRefusal, ruleMatched } from "../../../engine/sections/matched.js";
import { setThreshold } from "../../state/decisions.js";
import { language, terms } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import { decisionWords } from "../../text/decisions.js";
import { NumberField, Select } from "../../widgets/controls.js";
import { Blocks, type SectionProps } from "./shared.js";
import "./decisions.css";

const IN_USE = /(?<![a-z])(old|baseline|current|prod(uction)?)(?![a-z])|旧|现用|基线/iu;

/** Only these can be matched with the system in view. */
const readTogether = (result: Result) =>
  result.visible.value.filter((index) => result.numberInSource(index) !== undefined);

function Today({ result }: { result: Result }) {
  const t = decisionWords.value;
  const { systems, baseline } = result.all.value;
  const today = at(systems, baseline);
  const threshold = shortThreshold(today, thresholdOf(today));
  return (
    <div class="row no-print">
      <Select
        label={t.today}
        value={String(baseline)}
        options={readTogether(result).map((index) => [String(index), at(systems, index).name])}
        onChange={(index) => result.patch({ baseline: Number(index) })}
      />
      <NumberField
        label={`${t.todayThreshold} ${operator(today.higherIsGenuine)}`}
        value={threshold === null ? "" : score(threshold)}
        placeholder={terms.value.rejectAll}
        live
        accepts={(value) => !Number.isNaN(value)}
        onValue={(value) => void setThreshold(result, baseline, value)}
      />
      {thresholdOf(today) === today.eerPoint.threshold && <span class="note">{t.atEer}</span>}
    </div>
  );
}

/** For each new system: brings it into view, at its matched threshold. */
function TakeButtons({ result }: { result: Result }) {
  const buttons = result.visible.value.flatMap((index) => {
    const system = at(result.all.value.systems, index);
    const { matched, name } = system;
    if (typeof matched?.threshold !== "number") return [];
    // A link keeps only some points, and knows the exact counts at those alone.
    const threshold = (result.source && matched.shortThreshold) ?? matched.threshold;
    const take = () => {
      result.select(index);
      result.moveTo(threshold);
    };
    return (
      <button key={index} type="button" onClick={take}>
        {decisionWords.value.take(ruleMatched(terms.value, system, matched), name)}
      </button>
    );
  });
  return <div class="row no-print">{buttons}</div>;
}

export function Replacement(props: SectionProps) {
  const { result, deeper, section } = props;
  const report = result.report.value;
  const name = systemOf(at(report.systems, report.baseline));
  const { match } = result.settings.value;
  useEffect(() => {
    if (!result.source || match) return;
    const { systems, baseline } = result.main.peek();
    const named = readTogether(result).find((index) => IN_USE.test(systemOf(at(systems, index))));
    // Files stand in the order of their names, which puts `new` before `old`.
    const today = baseline === 0 ? (named ?? 0) : baseline;
    result.patch({ baseline: today });
    result.changeSettings({ match: systemOf(at(systems, today)) });
  }, [result, match]);
  const [first] = readTogether(result);
  const isElsewhere = result.source && result.numberInSource(result.main.value.baseline) === undefined;
  useEffect(() => {
    if (isElsewhere && first !== undefined) result.patch({ baseline: first });
  }, [result, isElsewhere, first]);
  if (result.source && readTogether(result).length < 2)
    return <p class="note">{decisionWords.value.needsTwo}</p>;
  const refusal = match === name && deeper?.isReady(section) && matchRefusal(report, name);
  return (
    <>
      {result.source && <Today result={result} />}
      {refusal && (
        <p class="caution" role="alert">
          {describeProblem(refusal.problem, language.value)}
        </p>
      )}
      <div class="stack replacement">
        <Blocks {...props} showTitles={false} />
      </div>
      <TakeButtons result={result} />
    </>
  );
}
