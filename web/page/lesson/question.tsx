import { glide } from "./glide.js";
import { Now } from "./passage.js";
import { answerChosen, beat, beatIndex, step } from "./place.js";
import { pictureForAnswer, scriptOf } from "./script.js";
import type { QuestionText } from "./text/story.js";
import { words } from "./text/words.js";

/** Any answer can be chosen, before the reveal or after it, and then the picture shows what comes of it. */
export function Question<Facts>({ question, facts }: { question: QuestionText<Facts>; facts: Facts }) {
  const t = words.value;
  const right = scriptOf(step.value).question?.right;
  const isRevealed = beat.value.name === "reveal";
  const guessed = answerChosen.value;
  const shown = guessed < 0 && isRevealed ? right : guessed;
  const [, why, now] = question.answers[shown ?? -1] ?? [];

  const choose = (answer: number) => {
    const reveals = answer === right && !isRevealed;
    glide(step.value, {
      ...pictureForAnswer(step.value, answer),
      answer: answer + 1,
      beat: beatIndex.value + (reveals ? 2 : 1),
    });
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
