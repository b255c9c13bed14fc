import { count } from "../../engine/base/format.js";
import { MESSAGES } from "../../engine/base/messages/index.js";
import { isThinned } from "../../engine/base/report.js";
import { filtersOf } from "../../engine/input/options.js";
import { remarksOn } from "../../engine/present/reading.js";
import { describeLeftOut } from "../../engine/sections/common/facts.js";
import { refersTo } from "../state/edit-options.js";
import { pickFiles } from "../state/files.js";
import { language, terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import type { Workspace } from "../state/workspace.js";
import { namesOf } from "./file-names.js";

interface Props {
  workspace: Workspace;
  result: Result;
  onStartOver?: () => void;
}

/** The trials, and only what a reader would not assume about them. */
function factsOf({ source, system: { value: system } }: Result): string[] {
  const t = text.value.line;
  const filters = filtersOf(source?.options ?? {}).map(({ column, value }) => {
    const named = source?.previews.flatMap((file) =>
      file.columns.filter((other) => refersTo(column, file, other)),
    );
    return t.only(named?.[0]?.name ?? "", value);
  });
  const { genuine, impostor, people } = system;
  return [
    t.trials(count(genuine), count(impostor), people && people > 1 ? count(people) : ""),
    ...filters,
    ...(system.higherIsGenuine ? [] : [terms.value.lowerIsGenuine]),
  ];
}

function cautionsOf(result: Result): string[] {
  const { source } = result;
  const system = result.system.value;
  return [
    ...system.leftOut.map((entry) => describeLeftOut(entry, language.value)),
    ...(source?.previews ?? []).flatMap((file) =>
      remarksOn(file, language.value).map((remark) => MESSAGES[language.value].place(file.file, 0) + remark),
    ),
    ...(system.unlistedAreImpostors ? [text.value.line.unlisted] : []),
    ...(result.loaded.lostItsFiles ? [text.value.lostItsFiles] : []),
    ...(!source && isThinned(system) ? [terms.value.thinned] : []),
  ];
}

/** What the result rests on, and the way to the reading table. */
export function ReadingLine({ workspace, result, onStartOver }: Props) {
  const t = text.value;
  const { source } = result;
  const { title, systems } = result.all.value;
  const isTableOpen = workspace.draft.value?.revises ?? false;
  return (
    <div class="reading">
      <div>
        <div class="title">
          <h1>
            {source
              ? namesOf(source.files)
              : title || (systems.length > 1 ? terms.value.comparison : result.system.value.name)}
          </h1>
          {(!source || source.simulated) && !result.loaded.lostItsFiles && (
            <span class="badge">{source ? t.line.simulated : t.line.shared}</span>
          )}
        </div>
        <div class="facts">
          <span class="dot"> · </span>
          {factsOf(result).join(" · ")}
          {source && (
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
          {cautionsOf(result).map((note) => (
            <p key={note} class="caution">
              {note}
            </p>
          ))}
        </div>
      </div>
      <div class="row no-print">
        <button
          type="button"
          class="small quiet"
          onClick={() => pickFiles(workspace.own && ((files) => workspace.add(files)))}
        >
          {workspace.own ? t.line.addFiles : t.line.openFiles}
        </button>
        {onStartOver && (
          <button type="button" class="small quiet" onClick={onStartOver}>
            {t.startOver}
          </button>
        )}
      </div>
    </div>
  );
}
