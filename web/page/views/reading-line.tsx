import { count } from "../../engine/base/format.js";
import { MESSAGES } from "../../engine/base/messages/index.js";
import { isThinned, type SystemReport } from "../../engine/base/report.js";
import { filtersOf } from "../../engine/input/options.js";
import { folderNotes } from "../../engine/present/folder-notes.js";
import { remarksOn } from "../../engine/present/reading.js";
import { describeLeftOut } from "../../engine/sections/common/facts.js";
import { refersTo } from "../state/edit-options.js";
import { language, terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import type { Workspace } from "../state/workspace.js";
import { AddSystem } from "./add-system.js";
import { namesOf } from "./file-names.js";

interface Props {
  workspace: Workspace;
  result: Result;
  onStartOver?: () => void;
}

/** The trials, and only what a reader would not assume about them. */
function factsOf({ source }: Result, system: SystemReport): string[] {
  const t = text.value.line;
  const filters = filtersOf(source?.options ?? {}).map(({ column, value }) => {
    const named = source?.previews.flatMap((file) =>
      file.columns.filter((other) => refersTo(column, file, other)),
    );
    return t.only(named?.[0]?.name ?? "", value);
  });
  const { genuine, impostor, people, set } = system;
  const trials = t.trials(count(genuine), count(impostor), people && people > 1 ? count(people) : "");
  return [
    set === undefined ? trials : terms.value.ofSystem(set, trials),
    ...filters,
    ...(system.higherIsGenuine ? [] : [terms.value.lowerIsGenuine]),
  ];
}

function cautionsOf(result: Result, system: SystemReport): string[] {
  return [
    ...system.leftOut.map((entry) => describeLeftOut(entry, language.value)),
    ...(result.source?.previews ?? []).flatMap((file) =>
      remarksOn(file, language.value).map((remark) => MESSAGES[language.value].place(file.file, 0) + remark),
    ),
    ...(system.unlistedAreImpostors ? [text.value.line.unlisted] : []),
    ...(result.loaded.lostItsFiles ? [text.value.lostItsFiles] : []),
    ...(!result.hasAllCounts && isThinned(system) ? [terms.value.thinned] : []),
  ];
}

function titleOf({ request, all }: Result): string {
  const { title, systems, references = [] } = all.value;
  const [only, other] = [...systems, ...references];
  if (request?.files.length && !request.sharedFiles?.length) return namesOf(request.files);
  return title || (other ? terms.value.comparison : (only?.name ?? ""));
}

/** The list may be long, so it waits behind its count. */
function PassedOver({ result }: { result: Result }) {
  const report = result.loaded.report;
  const { facts, cautions } = folderNotes(report, language.value);
  const files = report.folder?.passedOver.length ?? 0;
  if (files === 0) return null;
  return (
    <details class="passed-over no-print">
      <summary class={cautions.length > 0 ? "caution" : undefined}>
        {text.value.experiment.passedOver(count(report.folder?.scoreFiles ?? 0), count(files))}
      </summary>
      {[...facts, ...cautions].map((note) => (
        <p key={note}>{note}</p>
      ))}
    </details>
  );
}

/** What the result rests on, and the way to the reading table. */
export function ReadingLine({ workspace, result, onStartOver }: Props) {
  const t = text.value;
  const { request } = result;
  const system = result.all.value.systems[result.selected.value];
  const isTableOpen = workspace.draft.value?.revises ?? false;
  return (
    <div class="reading">
      <div>
        <div class="title">
          <h1>{titleOf(result)}</h1>
          {(!result.hasAllCounts || request?.simulated) && !result.loaded.lostItsFiles && (
            <span class="badge">{result.hasAllCounts ? t.line.simulated : t.line.shared}</span>
          )}
        </div>
        <div class="facts">
          <span class="dot"> · </span>
          {system ? factsOf(result, system).join(" · ") : terms.value.references.title}
          {request && request.files.length > 0 && (
            <span class="no-print">
              {" · "}
              <button
                type="button"
                class="link"
                aria-expanded={isTableOpen}
                onClick={isTableOpen ? workspace.dismiss : workspace.openTable}
              >
                {t.line.howRead}
              </button>
            </span>
          )}
          <PassedOver result={result} />
          {(system ? cautionsOf(result, system) : []).map((note) => (
            <p key={note} class="caution">
              {note}
            </p>
          ))}
        </div>
      </div>
      <div class="row no-print">
        <AddSystem workspace={workspace} />
        {onStartOver && (
          <button type="button" class="small quiet" onClick={onStartOver}>
            {t.startOver}
          </button>
        )}
      </div>
    </div>
  );
}
