import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hash } from "../state/route.js";
import "../styles/lesson.css";
import { LinkDialog } from "./link-dialog.js";
import { hashOf, isPresenting, NUMBERED_STEPS, type Step, step, STEPS } from "./place.js";
import { Question } from "./question.js";
import { Choose } from "./steps/choose.js";
import { Denominators } from "./steps/denominators.js";
import { Glossary } from "./steps/glossary.js";
import { GridTrap } from "./steps/grid-trap.js";
import { HowMuchData } from "./steps/how-much-data.js";
import { Playground } from "./steps/playground.js";
import { Roc } from "./steps/roc.js";
import { Sweep, TwoMistakes } from "./steps/threshold.js";
import { Trials } from "./steps/trials.js";
import type { StepText } from "./text/en.js";
import { words } from "./text/words.js";
import { setPresenting, usePresenter } from "./use-presenter.js";

const PICTURES: Record<Step, FunctionComponent> = {
  trials: Trials,
  threshold: TwoMistakes,
  sweep: Sweep,
  roc: Roc,
  denominators: Denominators,
  grid: GridTrap,
  choose: Choose,
  data: HowMuchData,
  playground: Playground,
  glossary: Glossary,
};

/** A presenter goes through these in turn. A reader has the idea and the question side by side. */
const [IDEA, QUESTION, ANSWER] = [0, 1, 2];

function Steps() {
  const t = words.value;
  return (
    <nav class="steps" aria-label={t.stepsLabel}>
      {STEPS.map((other, index) => (
        <a
          key={other}
          href={hashOf(other)}
          title={t.steps[other].title}
          aria-current={other === step.value ? "step" : undefined}
        >
          {index < NUMBERED_STEPS.length ? index + 1 : t.steps[other].title}
        </a>
      ))}
    </nav>
  );
}

export function Lesson() {
  const t = words.value;
  const { title, idea, question }: StepText = t.steps[step.value];
  const index = STEPS.indexOf(step.value);
  const [reached, setReached] = useState({ step: step.value, phase: IDEA });
  const [isSharing, setSharing] = useState(false);
  const phase = reached.step === step.value ? reached.phase : IDEA;
  const presenting = isPresenting.value;
  const Picture = PICTURES[step.value];

  const advance = (by: number) => {
    const neighbour = STEPS[index + by];
    if (presenting && question && phase + by >= IDEA && phase + by <= ANSWER)
      setReached({ step: step.value, phase: phase + by });
    else if (neighbour) location.hash = hashOf(neighbour);
  };
  usePresenter(advance);
  useEffect(() => {
    setReached({ step: step.value, phase: IDEA });
    scrollTo(0, 0);
  }, [step.value]);

  return (
    <div class={`lesson step-${step.value}`}>
      <div class="row spread lesson-bar">
        <Steps />
        <div class="row">
          <button type="button" class="small" onClick={() => setSharing(true)}>
            {presenting ? t.qrButton : t.linkButton}
          </button>
          <button type="button" class="small present" onClick={() => setPresenting(!presenting)}>
            {presenting ? t.stopPresenting : t.present}
          </button>
        </div>
      </div>
      <h1>
        {question && <span class="note">{index + 1}</span>} {title}
      </h1>
      <div class="idea stack">
        {(!presenting || phase === IDEA) && idea.map((paragraph) => <p key={paragraph}>{paragraph}</p>)}
      </div>
      <div class="picture-box stack">
        <Picture key={hash.value} />
      </div>
      {question && (!presenting || phase >= QUESTION) && (
        <Question
          key={step.value}
          question={question}
          compact={presenting}
          revealed={phase === ANSWER}
          onReveal={() => setReached({ step: step.value, phase: ANSWER })}
        />
      )}
      <div class="row turn">
        <button type="button" disabled={index === 0 && phase === IDEA} onClick={() => advance(-1)}>
          {t.back}
        </button>
        <button
          type="button"
          class="primary"
          disabled={index === STEPS.length - 1}
          onClick={() => advance(1)}
        >
          {t.next}
        </button>
      </div>
      {isSharing && <LinkDialog onClose={() => setSharing(false)} />}
    </div>
  );
}
