import type { ComponentChildren } from "preact";
import type { Facts } from "./facts.js";
import { gliding } from "./glide.js";
import { Now, Paragraph } from "./passage.js";
import { beat, beatIndex } from "./place.js";
import { Question } from "./question.js";
import { beatsOf, type Step } from "./script.js";
import type { Passage } from "./text/story.js";
import { story } from "./text/words.js";
import { playBeat } from "./turn.js";

interface Props<Of extends Step> {
  step: Of;
  facts: Facts[Of];
  children: ComponentChildren;
}

/** A step's words beside its picture. Both are drawn from one state, so they cannot disagree. */
export function Stage<Of extends Step>({ step, facts, children }: Props<Of>) {
  const { beats, question } = story.value[step];
  const passages: Partial<Record<string, Passage<Facts[Of]>>> = beats;
  const passage = passages[beat.value.name];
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
