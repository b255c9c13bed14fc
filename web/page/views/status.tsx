// What a workspace is doing, or why it could not.
import { useEffect, useRef } from "preact/hooks";
import { describeChoice, describeProblem } from "../../engine/messages/index.js";
import { withChoice } from "../../engine/options.js";
import { isQuestion, type ProblemCode } from "../../engine/problem.js";
import { pickFiles } from "../state/files.js";
import { language, text } from "../state/preferences.js";
import type { Failure, Workspace } from "../state/workspace.js";
import { Progress } from "../widgets/controls.js";
import { ChangeForm } from "./change-form.js";

const SETTLED_BY_ANOTHER_FILE: ProblemCode[] = [
  "noLabels",
  "noScores",
  "askDecision",
  "askSelfComparisons",
  "askGenuineColumn",
];

function FailureView({ workspace, failure }: { workspace: Workspace; failure: Failure }) {
  const t = text.value;
  const { problem, previews, request, forEval } = failure;
  const box = useRef<HTMLElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [failure]);
  const asks = isQuestion(problem);
  return (
    <section ref={box} class={`card failure stack no-print ${asks ? "question" : "error"}`}>
      <div role="alert">
        <h2>{asks ? t.failure.question : t.failure.error}</h2>
        <p>{describeProblem(problem, language.value)}</p>
      </div>
      <div class="row">
        {request &&
          problem.choices.map((choice, index) => (
            <button
              key={index}
              type="button"
              class="choice"
              onClick={() => workspace.revise({ options: withChoice(request.options, choice) })}
            >
              {describeChoice(choice, language.value)}
            </button>
          ))}
        {request && !forEval && SETTLED_BY_ANOTHER_FILE.includes(problem.code) && (
          <button
            type="button"
            class="choice"
            onClick={() => pickFiles((files) => workspace.addFiles(files))}
          >
            {t.failure.addFile}
          </button>
        )}
        <button type="button" class="quiet" onClick={() => (workspace.failure.value = undefined)}>
          {workspace.result.value ? t.failure.keep : t.close}
        </button>
      </div>
      {request && !forEval && previews.length > 0 && (
        <ChangeForm
          previews={previews}
          options={request.options}
          onChange={(options) => workspace.revise({ options })}
        />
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
      {failure && <FailureView workspace={workspace} failure={failure} />}
    </>
  );
}
