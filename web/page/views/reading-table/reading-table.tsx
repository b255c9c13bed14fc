// The one view of how files are read: for a question, for a fault, and for the user's own changes.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { count } from "../../../engine/base/format.js";
import type { FilePreview } from "../../../engine/base/report.js";
import { commandLine } from "../../../engine/input/command-line.js";
import type { ReadOptions } from "../../../engine/input/options.js";
import { isFault } from "../../state/attempt.js";
import { asksToAdd, withOptions } from "../../state/draft.js";
import { text } from "../../state/preferences.js";
import { CopyButton, Switch } from "../../widgets/controls.js";
import { rootsOf } from "../file-names.js";
import { AddOrReplace } from "./add-or-replace.js";
import { Answer } from "./answer.js";
import { FileList } from "./file-list.js";
import { FileRows } from "./file-rows.js";
import { MoreSettings } from "./more-settings.js";
import type { TableProps } from "./props.js";

const FIRST_FILES = 4;
const MORE_FILES = 20;

function Command({ draft: { request } }: Pick<TableProps, "draft">) {
  const line = commandLine(
    rootsOf([...(request.sharedFiles ?? []), ...request.files]).map((name) => ({ name })),
    {
      ...request.options,
      eval: request.evalFiles,
      asv: request.asvFiles,
    },
  );
  return (
    <div class="command note">
      <span>{text.value.readingTable.command}</span>
      <code data-testid="command">{line}</code>
      <CopyButton value={() => line} />
    </div>
  );
}

/** Two files with the same columns, other than one of each class, or scores and their labels. */
function mayBeParts(previews: FilePreview[]): boolean {
  const kinds = previews
    .filter(({ columns, curve, isKey }) => columns.length > 0 && !curve && !isKey)
    .map(({ columns, listClass, vectors }) =>
      [listClass, vectors?.isGallery, ...columns.map(({ name }) => name.toLowerCase()).sort()].join("\n"),
    );
  return new Set(kinds).size < kinds.length;
}

function Files({ workspace, draft }: TableProps) {
  const { previews, problem } = draft.attempt;
  const edits = {
    previews,
    options: draft.request.options,
    onChange: (options: ReadOptions) => workspace.edit(withOptions(draft, options)),
  };
  const [most, setMost] = useState(FIRST_FILES);
  const asked = (draft.question?.problem ?? problem)?.file;
  const shown = previews.filter(({ file }, index) => index < most || file === asked);
  return (
    <div class="files-read stack">
      {(edits.options.pool === true || mayBeParts(previews)) && (
        <Switch
          label={text.value.readingTable.pool}
          checked={edits.options.pool === true}
          onChange={(pool) =>
            edits.onChange({ ...edits.options, pool: pool || undefined, direction: undefined })
          }
        />
      )}
      {draft.request.folder && previews.length > 0 && <p class="note">{text.value.experiment.readAlike}</p>}
      {shown.map((file) => (
        <FileRows key={file.file} file={file} isRead={draft.attempt.loaded !== undefined} {...edits} />
      ))}
      {shown.length < previews.length && (
        <button type="button" class="link" onClick={() => setMost(most + MORE_FILES)}>
          {text.value.readingTable.moreFiles(count(shown.length), count(previews.length))}
        </button>
      )}
      <MoreSettings draft={draft} shown={shown} {...edits} />
      {previews.length > 0 && <Command draft={draft} />}
    </div>
  );
}

export function ReadingTable({ workspace, draft }: TableProps) {
  const t = text.value.readingTable;
  const heading = useRef<HTMLHeadingElement>(null);
  const { question, attempt, request } = draft;
  const isUndecided = asksToAdd(draft);
  const problem = question?.problem ?? attempt.problem;

  useLayoutEffect(() => {
    const opener = document.activeElement;
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  // While the user works in the table, the focus is theirs.
  useLayoutEffect(() => {
    if (heading.current?.closest("section")?.querySelector(".files-read:focus-within")) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: "nearest" });
  }, [question?.problem, isUndecided, request.files]);

  const isBad = isFault(problem) && !draft.isByHand;
  const asks = problem !== undefined && !isFault(problem);
  return (
    <section class={`card reading-table no-print ${isBad ? "faulty" : ""}`} aria-label={t.title}>
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {isUndecided
            ? t.addOrReplace
            : isBad
              ? t.unreadable
              : asks
                ? t.whatIsIn(request.files.length > 1)
                : t.title}
        </h2>
        <FileList workspace={workspace} draft={draft} />
        <button type="button" class="quiet" onClick={workspace.dismiss}>
          {workspace.result.value ? t.keepResult : text.value.close}
        </button>
      </header>
      {isUndecided ? (
        <AddOrReplace workspace={workspace} draft={draft} />
      ) : (
        <div class={`table-body ${attempt.previews.length > 0 ? "with-rows" : ""}`}>
          <Answer workspace={workspace} draft={draft} />
          <Files workspace={workspace} draft={draft} />
        </div>
      )}
    </section>
  );
}
