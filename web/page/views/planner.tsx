// How much data to collect, before there is any file. Loaded on demand.
import { useState } from "preact/hooks";
import { describeProblem } from "../../engine/base/messages/index.js";
import type { Core } from "../../engine/core/core.js";
import { PLANNED, planOf, planSentences } from "../../engine/present/plan.js";
import { USUAL_CONFIDENCE } from "../../engine/sections/common/limits.js";
import { problemOf } from "../state/attempt.js";
import { localCore } from "../state/local-core.js";
import { language, text } from "../state/preferences.js";
import { decisionWords } from "../text/decisions.js";
import { Dialog } from "../widgets/containers.js";
import { asTyped, PercentField, typedRate } from "../widgets/percent-field.js";
import { useAsync } from "../widgets/use-async.js";
import { type Field, limitsTyped, type Typed } from "./limit-fields.js";
import "./planner.css";

function Answer({ core, asked }: { core: Core | undefined; asked: ReturnType<typeof limitsTyped> }) {
  if ("say" in asked) return <p class="caution">{asked.say(decisionWords.value)}</p>;
  if (!core) return <p class="note">{text.value.working}</p>;
  let sentences;
  try {
    sentences = planSentences(planOf(core, asked, language.value), language.value);
  } catch (error) {
    return <p class="caution">{describeProblem(problemOf(error), language.value)}</p>;
  }
  return (
    <>
      <p class="to-collect">{sentences[0]}</p>
      <p class="note">{sentences[1]}</p>
    </>
  );
}

export function Planner({ onClose }: { onClose: () => void }) {
  const t = decisionWords.value;
  const [typed, setTyped] = useState<Typed>({ far: "1", confidence: asTyped(USUAL_CONFIDENCE) });
  const core = useAsync(localCore, []);
  const asked = limitsTyped(typed, PLANNED);
  const field = (name: Field, label: string, placeholder?: string) => (
    <PercentField
      key={name}
      label={label}
      value={typed[name] ?? ""}
      placeholder={placeholder}
      isInvalid={"say" in asked && asked.field === name}
      onInput={(value) => setTyped({ ...typed, [name]: value })}
    />
  );
  const halfOf = (limit = "") => (typedRate(limit) > 0 ? asTyped(typedRate(limit) / 2) : undefined);
  return (
    <Dialog title={t.plan} onClose={onClose}>
      <p>{t.planIntro}</p>
      <div class="plan-fields">
        {PLANNED.flatMap((figure) => [
          field(figure, t.atMost(figure.toUpperCase())),
          field(`expected ${figure}`, t.expected(figure.toUpperCase()), halfOf(typed[figure])),
        ])}
        {field("confidence", t.confidence)}
      </div>
      <div class="stack plan" role="status">
        <Answer core={core} asked={asked} />
      </div>
    </Dialog>
  );
}
