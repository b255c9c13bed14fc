// The one view of how files are read: for a question, for a fault, and for the user's own changes.
import { useLayoutEffect, useRef } from "preact/hooks";
import { commandLine } from "../../../engine/input/command-line.js";
import type { ReadOptions } from "../../../engine/input/options.js";
import { isFault } from "../../state/attempt.js";
import { asksToAdd, type Draft, withOptions } from "../../state/draft.js";
import { text } from "../../state/preferences.js";
import type { Workspace } from "../../state/workspace.js";
import { CopyButton } from "../../widgets/controls.js";
import { AddOrReplace } from "./add-or-replace.js";
import { Answer } from "./answer.js";
import { FileList } from "./file-list.js";
import { FileRows } from "./file-rows.js";
import { MoreSettings } from "./more-settings.js";

export interface TableProps {
  workspace: Workspace;
  draft: Draft;
}

/** Past these, a file shows its rows only when asked. */
const FILES_UNFOLDED = 3;

function Command({ draft: { request } }: Pick<TableProps, "draft">) {
  const line = commandLine(request.files, {
    ...request.options,
    eval: request.evalFiles,
    asv: request.asvFiles,
  });
  return (
    <div class="command note">
      <span>{text.value.readingTable.command}</span>
      <code data-testid="command">{line}</code>
      <CopyButton value={() => line} />
    </div>
  );
}

function Files({ workspace, draft }: TableProps) {
  const { previews, problem } = draft.attempt;
  const edits = {
    previews,
    options: draft.request.options,
    onChange: (options: ReadOptions) => workspace.edit(withOptions(draft, options)),
  };
  const asked = (draft.question?.problem ?? problem)?.file;
  return (
    <div class="files-read stack">
      {previews.map((file, index) => (
        <FileRows
          key={file.file}
          file={file}
          isOpen={index < FILES_UNFOLDED || file.file === asked}
          {...edits}
        />
      ))}
      <MoreSettings draft={draft} {...edits} />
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
