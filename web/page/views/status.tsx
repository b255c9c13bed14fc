// What a workspace is doing, or why it could not.
import { useEffect, useRef } from "preact/hooks";
import { describeProblem } from "../../engine/base/messages/index.js";
import { withChoice } from "../../engine/input/options.js";
import { isQuestion } from "../../engine/base/problem.js";
import { pickFiles } from "../state/files.js";
import { language, text } from "../state/preferences.js";
import { type Failure, waitsForFile, type Workspace } from "../state/workspace.js";
import "../styles/reading.css";
import { Progress } from "../widgets/controls.js";
import { ChangeForm } from "./change-form.js";
import { Question } from "./question.js";

function FailureView({ workspace, failure }: { workspace: Workspace; failure: Failure }) {
  const t = text.value;
  const { problem, request } = failure;
  const previews = failure.previews.filter(({ columns }) => columns.length > 0);
  const box = useRef<HTMLElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [failure]);
  const asks = isQuestion(problem);
  const waits = waitsForFile(failure);
  const form = request && previews.length > 0 && (
    <ChangeForm
      previews={previews}
      options={request.options}
      onChange={(options) => void workspace.revise({ options })}
    />
  );
  const isAsked = ({ file }: (typeof previews)[number]) =>
    file === problem.file ||
    problem.choices.some(({ settings }) =>
      settings.some((setting) => setting.file === file || setting.value === file),
    );
  return (
    <section ref={box} class={`card failure stack no-print ${asks || waits ? "question" : "error"}`}>
      <div role="alert">
        <h2>{asks ? t.failure.question : waits ? t.failure.waiting : t.failure.error}</h2>
        <p>{describeProblem(problem, language.value)}</p>
      </div>
      {request && problem.choices.length > 0 && (
        <Question
          key={problem}
          choices={problem.choices}
          previews={asks ? previews.filter(isAsked) : []}
          onChoose={(choice) => void workspace.revise({ options: withChoice(request.options, choice) })}
        />
      )}
      <div class="row">
        {waits && (
          <button
            type="button"
            class="choice"
            onClick={() => pickFiles((files) => void workspace.openFiles(files))}
          >
            {t.failure.addFile}
          </button>
        )}
        <button type="button" class="quiet" onClick={workspace.dismiss}>
          {workspace.result.value ? t.failure.keep : t.close}
        </button>
        {waits && <span class="note">{t.failure.orDrop}</span>}
      </div>
      {form && (asks || waits) ? (
        <details class="other-way">
          <summary>{asks ? t.failure.otherWay : t.failure.noOtherFile}</summary>
          {form}
        </details>
      ) : (
        form
      )}
    </section>
  );
}

export function Status({ workspace }: { workspace: Workspace }) {
  const failure = workspace.failure.value;
  const share = workspace.progress.value;
  return (
    <>
      {share !== undefined && (
        <div class="floating">
          <Progress label={text.value.reading} share={share} onCancel={workspace.cancel} />
        </div>
      )}
      {failure && <FailureView key={workspace.undone.value} workspace={workspace} failure={failure} />}
    </>
  );
}
