import type { FunctionComponent } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import "../styles/lesson.css";
import "../styles/lesson-game.css";
import "../styles/lesson-classroom.css";
import "../styles/lesson-small.css";
import "../styles/lesson-presenting.css";
import { isEmbedded } from "../state/route.js";
import { focusByArrows } from "./arrow-keys.js";
import { Classroom } from "./classroom/classroom.js";
import { Game } from "./game/game.js";
import { LinkDialog } from "./link-dialog.js";
import { beatIndex, hashOf, step } from "./place.js";
import { isPresenting, setPresenting } from "./presenting.js";
import { beatsOf, numberOf, type Step, STEPS } from "./script.js";
import { Choose } from "./steps/choose.js";
import { Denominators } from "./steps/denominators.js";
import { Glossary } from "./steps/glossary.js";
import { GridTrap } from "./steps/grid-trap.js";
import { HowMuchData } from "./steps/how-much-data.js";
import { Playground } from "./steps/playground.js";
import { Roc } from "./steps/roc.js";
import { Sweep, TwoMistakes } from "./steps/threshold.js";
import { Trials } from "./steps/trials.js";
import { story, words } from "./text/words.js";
import { neighbour, playBeat, turn } from "./turn.js";
import { useClicker } from "./use-clicker.js";

const STAGES: Record<Step, FunctionComponent> = {
  trials: Trials,
  threshold: TwoMistakes,
  sweep: Sweep,
  roc: Roc,
  denominators: Denominators,
  grid: GridTrap,
  choose: Choose,
  data: HowMuchData,
  game: Game,
  classroom: Classroom,
  playground: Playground,
  glossary: Glossary,
};

function Steps() {
  return (
    <nav class="steps" aria-label={words.value.stepsLabel}>
      {STEPS.map((other) => (
        <a
          key={other}
          href={hashOf(other)}
          class={numberOf(other) ? undefined : "named"}
          title={story.value[other].title}
          aria-current={other === step.value ? "step" : undefined}
        >
          {numberOf(other) ?? story.value[other].title}
        </a>
      ))}
    </nav>
  );
}

function Turn() {
  const t = words.value;
  const beats = beatsOf(step.value);
  const marks: Partial<Record<string, [sign: string, label: string]>> = {
    ask: ["?", t.question],
    reveal: ["✓", t.showAnswer],
  };
  return (
    <div class="turn">
      <button type="button" disabled={!neighbour(-1)} onClick={() => turn(-1)}>
        {t.back}
      </button>
      <div class="beats" role="group" aria-label={t.parts} onKeyDown={focusByArrows()}>
        {beats.length > 1 &&
          beats.map(({ name }, index) => {
            const [sign, label] = marks[name] ?? ["●", t.part(index + 1)];
            return (
              <button
                key={name}
                type="button"
                aria-label={label}
                title={label}
                tabIndex={index === beatIndex.value ? 0 : -1}
                aria-current={index === beatIndex.value ? "step" : undefined}
                onClick={() => playBeat(index)}
              >
                {sign}
              </button>
            );
          })}
      </div>
      <button type="button" class="primary" disabled={!neighbour(1)} onClick={() => turn(1)}>
        {t.next}
      </button>
    </div>
  );
}

export function Lesson() {
  const t = words.value;
  const [isSharing, setSharing] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const presenting = isPresenting.value;
  const Stage = STAGES[step.value];

  useClicker();
  useEffect(() => () => setPresenting(false), []);
  useLayoutEffect(() => {
    // A frame must not take the focus from the page around it.
    if (!isEmbedded.value) heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [step.value, presenting, presenting && beatIndex.value]);

  return (
    <div class={`lesson step-${step.value}`}>
      {!isEmbedded.value && (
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
      )}
      <h1 ref={heading} tabIndex={-1}>
        {!isEmbedded.value && <span class="note">{numberOf(step.value)}</span>}{" "}
        {story.value[step.value].title}
      </h1>
      <Stage />
      {(!isEmbedded.value || beatsOf(step.value).length > 1) && <Turn />}
      {isSharing && <LinkDialog onClose={() => setSharing(false)} />}
    </div>
  );
}
