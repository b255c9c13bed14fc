import { useState } from "preact/hooks";
import { glide } from "./glide.js";
import { Now } from "./passage.js";
import { beat, beatIndex, step } from "./place.js";
import { pictureForAnswer, scriptOf } from "./script.js";
import type { QuestionText } from "./text/story.js";
import { words } from "./text/words.js";
import { playBeat } from "./turn.js";

/** Any answer can be chosen, before the reveal or after it, and then the picture shows what comes of it. */
export function Question<Facts>({ question, facts }: { question: QuestionText<Facts>; facts: Facts }) {
  const t = words.value;
  const right = scriptOf(step.value).question?.right;
  const isRevealed = beat.value.name === "reveal";
  const [guess, setGuess] = useState({ answer: -1, beat: beat.value.name });
  const guessed = guess.beat === beat.value.name ? guess.answer : -1;
  const shown = guessed < 0 && isRevealed ? right : guessed;
  const [, why, now] = question.answers[shown ?? -1] ?? [];

  const choose = (answer: number) => {
    if (answer === right && !isRevealed) playBeat(beatIndex.value + 1);
    else glide(step.value, pictureForAnswer(step.value, answer));
    setGuess({ answer, beat: beat.value.name });
  };
  return (
    <section class="question-box stack" aria-label={t.question}>
      <h2>{question.ask}</h2>
      {question.answers.map(([answer], index) => {
        const verdict = isRevealed && index === right ? "right" : index === shown ? "wrong" : undefined;
        return (
          <button key={index} type="button" class={`answer ${verdict ?? ""}`} onClick={() => choose(index)}>
            <span aria-hidden="true">{verdict ? { right: "✓", wrong: "✗" }[verdict] : "ABCD"[index]}</span>
            {answer}
          </button>
        );
      })}
      {why && (
        <div class="feedback" data-testid="feedback">
          <p>
            {guessed >= 0 && <b>{guessed === right ? t.right : t.wrong}</b>}
            {why}
          </p>
          <Now text={now?.(facts)} />
        </div>
      )}
    </section>
  );
}
