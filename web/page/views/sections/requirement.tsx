import { useRef, useState } from "preact/hooks";
import { LIMITED, type Verdict } from "../../../engine/base/decisions.js";
import { describeProblem } from "../../../engine/base/messages/index.js";
import { VERDICT_WORDS } from "../../../engine/present/verdict-words.js";
import { classWords } from "../../../engine/sections/classes.js";
import { USUAL_CONFIDENCE } from "../../../engine/sections/common/limits.js";
import requirement from "../../../engine/sections/requirement.js";
import { Stopped } from "../../../engine/sections/section.js";
import { problemOf } from "../../state/attempt.js";
import { moveToAdvice, setRequirement } from "../../state/decisions.js";
import { language } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import { decisionWords } from "../../text/decisions.js";
import { asTyped, PercentField } from "../../widgets/percent-field.js";
import { type Fault, type Field, limitsTyped, type Typed } from "../limit-fields.js";
import { PlanLink } from "../plan-link.js";
import { Blocks, type SectionProps } from "./shared.js";
import "./decisions.css";

function LimitsForm({ result }: { result: Result }) {
  const t = decisionWords.value;
  const { require, confidence = USUAL_CONFIDENCE } = result.settings.value;
  const [typed, setTyped] = useState<Typed>({
    ...Object.fromEntries(LIMITED.map((figure) => [figure, asTyped(require?.[figure])])),
    confidence: asTyped(confidence),
  });
  const [fault, setFault] = useState<Fault>();
  const run = (work: Promise<void>) => {
    setFault(undefined);
    work.catch((error: unknown) => {
      if (!(error instanceof Stopped))
        setFault({ say: () => describeProblem(problemOf(error), language.value) });
    });
  };
  const check = (event: Event) => {
    event.preventDefault();
    const asked = limitsTyped(typed, LIMITED);
    if ("say" in asked) setFault(asked);
    else run(setRequirement(result, asked.require, asked.confidence));
  };
  const field = (name: Field, label: string) => (
    <PercentField
      key={name}
      label={label}
      value={typed[name] ?? ""}
      isInvalid={fault?.field === name}
      onInput={(value) => setTyped({ ...typed, [name]: value })}
    />
  );
  const far = require?.far;
  return (
    <form class="stack no-print" onSubmit={check}>
      <p>{t.intro}</p>
      <div class="row limits">
        {LIMITED.map((figure) => field(figure, t.atMost(figure.toUpperCase())))}
        {field("confidence", t.confidence)}
        <button type="submit">{t.check}</button>
      </div>
      {fault && (
        <p class="caution" role="alert">
          {fault.say(t)}
        </p>
      )}
      {require && (
        <div class="row">
          {far && (
            <button
              type="button"
              class="small"
              onClick={() =>
                run(moveToAdvice(result, far, confidence, "all").then(() => result.fill([requirement])))
              }
            >
              {t.useAdvice}
            </button>
          )}
          <button type="button" class="small" onClick={() => run(setRequirement(result))}>
            {t.remove}
          </button>
        </div>
      )}
    </form>
  );
}

/** The conclusion may be off the screen, so the verdict on the system in view stands here too. */
function Checks(props: SectionProps) {
  const { report, system } = props.result;
  const words = VERDICT_WORDS[language.value](...classWords(report.value, language.value));
  // While the threshold is dragged it stays, dimmed, with the table.
  const last = useRef<Verdict>(undefined);
  const verdict = (last.current = system.value.requirement?.verdict ?? last.current);
  return (
    <div class="stack requirement">
      <p class={verdict} role="status" aria-busy={!system.value.requirement}>
        {verdict && words[verdict](report.value.systems.length > 1 ? system.value.name : "")}
      </p>
      <Blocks {...props} showTitles={report.value.systems.length === 1} />
    </div>
  );
}

export function Requirement(props: SectionProps) {
  const { result } = props;
  if (!result.source) return <Checks {...props} />;
  return (
    <>
      <LimitsForm result={result} />
      {result.settings.value.require && <Checks {...props} />}
      <div class="row no-print">
        <PlanLink />
      </div>
    </>
  );
}
