// The question with its choices, what the present reading gives, and the button.
import { useId, useState } from "preact/hooks";
import { count } from "../../../engine/base/format.js";
import { describeProblem } from "../../../engine/base/messages/index.js";
import type { Problem } from "../../../engine/base/problem.js";
import { describeReading } from "../../../engine/present/reading.js";
import { isFault, waitsForFile } from "../../state/attempt.js";
import { type Draft, isStale, leadsOn, type Question, withPick } from "../../state/draft.js";
import { filesOf, isBlamed } from "../../state/file-set.js";
import { language, text } from "../../state/preferences.js";
import { nameOfShown } from "../file-names.js";
import { ChoiceText } from "./choice-text.js";
import type { TableProps } from "./props.js";
import { Trials } from "./trials.js";

const CHOICES_UNFOLDED = 3;

/** The one file is named just above. */
function worded(problem: Problem, { request, attempt }: Draft): string {
  const needsNoPlace = problem.line === 0 && attempt.previews.length === 1 && filesOf(request).length === 1;
  return describeProblem(needsNoPlace ? { ...problem, file: "" } : problem, language.value);
}

function Choices({ workspace, draft, question }: TableProps & { question: Question }) {
  const id = useId();
  const { problem, picked, options } = question;
  const [showsAll, setShowsAll] = useState(problem.choices.length <= CHOICES_UNFOLDED + 1);
  const choices = showsAll ? problem.choices : problem.choices.slice(0, CHOICES_UNFOLDED);
  const isOwn = !picked && draft.request.options !== options;
  return (
    <div class="stack">
      <p id={id} role="alert">
        {worded(problem, draft)}
      </p>
      <div role="radiogroup" aria-labelledby={id}>
        {choices.map((choice, index) => (
          <label key={index} class="option">
            <input
              type="radio"
              name={id}
              checked={choice === picked}
              onChange={() => workspace.edit(withPick(draft, question, choice))}
            />
            <ChoiceText choice={choice} problem={problem} previews={draft.attempt.previews} />
          </label>
        ))}
        {isOwn && (
          <label class="option">
            <input type="radio" name={id} checked />
            <span>{text.value.readingTable.ownReading}</span>
          </label>
        )}
      </div>
      {!showsAll && (
        <button
          type="button"
          class="link"
          onClick={({ currentTarget }) => {
            // The button goes, and the arrow keys should then lead on to the new choices.
            currentTarget.form?.querySelector<HTMLElement>("input:checked")?.focus();
            setShowsAll(true);
          }}
        >
          {text.value.readingTable.moreChoices(count(problem.choices.length - CHOICES_UNFOLDED))}
        </button>
      )}
    </div>
  );
}

function Obstacle({ workspace, draft, problem }: TableProps & { problem: Problem }) {
  const t = text.value.readingTable;
  const files = filesOf(draft.request);
  const blamed = files.length > 1 && isFault(problem) ? files.find(isBlamed(problem)) : undefined;
  return (
    <div class="stack" aria-busy={isStale(draft)}>
      <p role="alert">{worded(problem, draft)}</p>
      {waitsForFile(problem) && <p class="note">{t.dropMore}</p>}
      {blamed && (
        <button type="button" onClick={() => workspace.remove(draft, blamed)}>
          {t.goOnWithout(blamed.name)}
        </button>
      )}
    </div>
  );
}

export function Answer({ workspace, draft }: TableProps) {
  const t = text.value.readingTable;
  const { question, attempt, request } = draft;
  const obstacle = attempt.problem?.choices.length === 0 ? attempt.problem : undefined;
  const share = isStale(draft) ? workspace.progress.value : undefined;
  const canGoOn = isStale(draft) || attempt.loaded !== undefined || leadsOn(draft);
  return (
    <form
      class="reading-answer stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (canGoOn) workspace.proceed();
      }}
    >
      {question && <Choices key={question.problem} workspace={workspace} draft={draft} question={question} />}
      {obstacle && <Obstacle workspace={workspace} draft={draft} problem={obstacle} />}
      {(question !== undefined || attempt.previews.length > 0 || canGoOn) && (
        <div class={`outcome ${canGoOn ? "is-ready" : ""}`}>
          {attempt.loaded && attempt.loaded.report.systems.length > 0 && (
            <Trials loaded={attempt.loaded} isStale={isStale(draft)} />
          )}
          {attempt.loaded &&
            attempt.previews
              .filter(({ curve }) => curve)
              .map((file) => (
                <p key={file.file} class="note" role="status">
                  {describeReading(file, language.value)}
                </p>
              ))}
          <div class="row">
            <button type="submit" class="primary" disabled={!canGoOn}>
              {workspace.isProceeding.value ? text.value.reading : leadsOn(draft) ? t.nextQuestion : t.show}
            </button>
            {share !== undefined && (
              <progress
                aria-label={text.value.reading}
                value={share > 0 && share < 0.999 ? share : undefined}
              />
            )}
          </div>
        </div>
      )}
      {draft.isUndecided && attempt.previews.length > 0 && (
        <button type="button" class="link" onClick={() => void workspace.add(request.files)}>
          {t.addInstead(nameOfShown(workspace))}
        </button>
      )}
    </form>
  );
}
