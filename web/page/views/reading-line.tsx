import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { describeLeftOut, systemFacts } from "../../engine/sections/common/facts.js";
import { readingFacts } from "../../engine/present/reading.js";
import { filtersOf } from "../../engine/input/options.js";
import { at, type FilePreview, isThinned } from "../../engine/base/report.js";
import { refersTo } from "../state/edit-options.js";
import { pickFiles } from "../state/files.js";
import { language, terms, text } from "../state/preferences.js";
import type { FileSource, Result } from "../state/result.js";
import type { Workspace } from "../state/workspace.js";
import { Select } from "../widgets/controls.js";
import { ChangeForm } from "./change-form.js";
import { Unused } from "./unused.js";

interface Props {
  workspace: Workspace;
  result: Result;
}

/** What the files share is said once. Where they were read differently, each says which it is. */
function factsOf(previews: FilePreview[]): string[] {
  const files = previews.filter(({ isKey, truth }) => !isKey && truth !== "unknown");
  const said = files.map((file) => readingFacts(file, language.value));
  const ofKey = previews.flatMap((file) => (file.isKey ? readingFacts(file, language.value).slice(1) : []));
  const named = files.flatMap(({ file }, index) =>
    at(said, index).map((fact, place) => (place === 0 ? `${file}: ${fact}` : fact)),
  );
  return [...(new Set(said.map(String)).size > 1 ? named : (said[0] ?? [])), ...ofKey];
}

function Change({ workspace, result, source }: Props & { source: FileSource }) {
  const t = text.value.change;
  const { name, higherIsGenuine, directionReason } = result.system.value;
  const { systems } = result.all.value;
  const setDirection = (chosen: string) => {
    const direction = systems.map((system, index) =>
      index === result.selected.value ? chosen : system.higherIsGenuine ? "higher" : "lower",
    );
    workspace.reviseShown({ options: { ...source.options, direction } });
  };
  return (
    <section class="card stack no-print" aria-label={t.title}>
      <ChangeForm
        previews={source.previews}
        options={source.options}
        onChange={(options) => workspace.reviseShown({ options })}
      />
      <div class="row">
        <Select
          label={systems.length > 1 ? t.directionOf(name) : t.direction}
          value={higherIsGenuine ? "higher" : "lower"}
          options={[
            ["higher", terms.value.higherIsGenuine],
            ["lower", terms.value.lowerIsGenuine],
          ]}
          onChange={setDirection}
        />
        <span class="note">{t.directionReasons[directionReason]}</span>
        {source.options !== workspace.answers && (
          <button
            type="button"
            class="link"
            onClick={() => workspace.reviseShown({ options: workspace.answers })}
          >
            {t.reset}
          </button>
        )}
      </div>
    </section>
  );
}

/** How the result came about, and the way to change that. */
export function ReadingLine({ workspace, result, onStartOver }: Props & { onStartOver?: () => void }) {
  const t = text.value;
  const [isChanging, setChanging] = useState(false);
  const { source } = result;
  const { lostItsFiles } = result.loaded;
  const system = result.system.value;
  const { title, filtered, systems } = result.all.value;
  const filters = filtersOf(source?.options ?? {}).map(({ column, value }) => {
    const named = source?.previews.flatMap((file) =>
      file.columns.filter((other) => refersTo(column, file, other)),
    )[0];
    return t.line.only(named?.name ?? "", value);
  });
  const facts = [...factsOf(source?.previews ?? []), ...filters, ...systemFacts(system, language.value)];
  const notes = [
    ...system.leftOut.map((entry) => describeLeftOut(entry, language.value)),
    ...(lostItsFiles ? [t.lostItsFiles] : []),
    ...(!source && filtered ? [terms.value.filtered] : []),
    ...(!source && isThinned(system) ? [terms.value.thinned] : []),
  ];
  return (
    <>
      <div class="reading">
        <div>
          <div class="title">
            <h1>
              {source
                ? source.files.map(({ name }) => name).join(" + ")
                : title || (systems.length > 1 ? terms.value.comparison : system.name)}
            </h1>
            {(!source || source.simulated) && !lostItsFiles && (
              <span class="badge">{source ? t.line.simulated : t.line.shared}</span>
            )}
          </div>
          <div class="facts">
            {facts.map((fact, index) => (
              <Fragment key={index}>
                <span class="dot"> · </span>
                <span>{fact}</span>
              </Fragment>
            ))}
            {source && !workspace.failure.value?.revises && (
              <span class="no-print">
                {" "}
                ·{" "}
                <button
                  type="button"
                  class="link"
                  aria-expanded={isChanging}
                  onClick={() => setChanging(!isChanging)}
                >
                  {t.line.change}
                </button>
              </span>
            )}
            {source && (
              <Unused
                previews={source.previews}
                options={source.options}
                onChange={(options) => workspace.reviseShown({ options })}
              />
            )}
            {notes.map((note) => (
              <p key={note} class="caution">
                {note}
              </p>
            ))}
          </div>
        </div>
        <div class="row no-print">
          {source && (
            <button
              type="button"
              class="small"
              onClick={() => pickFiles((files) => workspace.addFiles(files, source))}
            >
              {t.line.addSystem}
            </button>
          )}
          <button type="button" class="small" onClick={() => pickFiles()}>
            {t.line.openAnother}
          </button>
          {onStartOver && (
            <button type="button" class="small quiet" onClick={onStartOver}>
              {t.startOver}
            </button>
          )}
        </div>
      </div>
      {source && isChanging && !workspace.failure.value?.revises && (
        <Change key={workspace.undone.value} workspace={workspace} result={result} source={source} />
      )}
    </>
  );
}
