import { useState } from "preact/hooks";
import type { QuestionText } from "./text/en.js";
import { words } from "./text/words.js";

/** `revealed` shows the right answer without a guess, and `compact` then drops the wrong ones. */
export function Question({
  question,
  revealed,
  onReveal,
  compact,
}: {
  question: QuestionText;
  revealed: boolean;
  onReveal: () => void;
  compact: boolean;
}) {
  const t = words.value;
  const [guess, setGuess] = useState<number>();
  const shown = revealed ? question.right : guess;
  const isRight = shown === question.right;
  return (
    <section class="question-box stack" aria-label={t.question}>
      <h2>{question.ask}</h2>
      {question.answers.map(
        ([answer], index) =>
          (!compact || shown === undefined || index === shown) && (
            <button
              key={index}
              type="button"
              class={index !== shown ? "answer" : isRight ? "answer right" : "answer wrong"}
              onClick={() => setGuess(index === guess ? undefined : index)}
            >
              <span aria-hidden="true">{index !== shown ? "ABCD"[index] : isRight ? "✓" : "✗"}</span>
              {answer}
            </button>
          ),
      )}
      <p aria-live="polite" data-testid="feedback">
        {shown !== undefined && (
          <>
            {!revealed && <b>{isRight ? t.right : t.wrong} </b>}
            {question.answers[shown]?.[1]}
          </>
        )}
      </p>
      {!isRight && (
        <div class="row">
          {compact && shown !== undefined && (
            <button type="button" class="link" onClick={() => setGuess(undefined)}>
              {t.tryAgain}
            </button>
          )}
          <button type="button" class="link" onClick={onReveal}>
            {t.showAnswer}
          </button>
        </div>
      )}
    </section>
  );
}
