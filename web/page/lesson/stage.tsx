import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Facts } from "./facts.js";
import { gliding } from "./glide.js";
import { showBeat } from "./in-view.js";
import { Now, Paragraph } from "./passage.js";
import { answerChosen, beat, beatIndex } from "./place.js";
import { Question } from "./question.js";
import { beatsOf, type Step } from "./script.js";
import type { Passage } from "./text/story.js";
import { story } from "./text/words.js";
import { playBeat, turnedTo } from "./turn.js";

interface Props<Of extends Step> {
  step: Of;
  facts: Facts[Of];
  children: ComponentChildren;
}

/** A step that was opened at its start stays at the top of the page, where the other steps are. */
function useBeatInView(step: Step): void {
  const hasBegun = useRef(beatIndex.value > 0 || turnedTo.peek() === step);
  useEffect(() => {
    if (hasBegun.current) showBeat();
    hasBegun.current = true;
    turnedTo.value = undefined;
  }, [beatIndex.value, answerChosen.value]);
}

/** A step's words beside its picture. Both are drawn from one state, so they cannot disagree. */
export function Stage<Of extends Step>({ step, facts, children }: Props<Of>) {
  const { beats, question } = story.value[step];
  const passages: Partial<Record<string, Passage<Facts[Of]>>> = beats;
  const passage = passages[beat.value.name];
  useBeatInView(step);
  return (
    <>
      <div class="story" aria-live="polite" aria-busy={gliding.value !== undefined}>
        {!passage && question ? (
          <Question question={question} facts={facts} />
        ) : (
          beatsOf(step).map(({ name }, index) => {
            const [idea, now] = passages[name] ?? [];
            const isCurrent = index === beatIndex.value;
            return (
              idea && (
                // The marks between Back and Next do the same for the keyboard.
                <div
                  key={name}
                  class={isCurrent ? "beat current" : "beat"}
                  onClick={isCurrent ? undefined : () => playBeat(index)}
                >
                  <Paragraph text={idea} />
                  {isCurrent && <Now text={now?.(facts)} />}
                </div>
              )
            );
          })
        )}
      </div>
      <div class="picture-box">{children}</div>
    </>
  );
}
