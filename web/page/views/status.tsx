// What a workspace is doing, what its last drop did, and the reading table when that is open.
import type { ComponentChildren } from "preact";
import { describeProblem } from "../../engine/base/messages/index.js";
import { isStale } from "../state/draft.js";
import { language, text } from "../state/preferences.js";
import type { Workspace } from "../state/workspace.js";
import "../styles/reading.css";
import { Progress } from "../widgets/controls.js";
import { namesOf } from "./file-names.js";
import { onDemand } from "./on-demand.js";

export const ReadingTable = onDemand(
  async () => (await import("./reading-table/reading-table.js")).ReadingTable,
);

interface NoticeProps {
  action: string;
  onAction: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

function Notice({ action, onAction, onClose, children }: NoticeProps) {
  return (
    <div class="notice no-print">
      <p role="status">
        {children}{" "}
        <button type="button" class="link" onClick={onAction}>
          {action}
        </button>
      </p>
      <button type="button" class="small quiet" aria-label={text.value.notices.dismiss} onClick={onClose}>
        ✕
      </button>
    </div>
  );
}

function Notices({ workspace }: { workspace: Workspace }) {
  const t = text.value.notices;
  const [earlier, setAside] = [workspace.earlier.value, workspace.setAside.value];
  return (
    <>
      {earlier && (
        <Notice action={t.undo} onAction={workspace.undo} onClose={workspace.forgetEarlier}>
          {earlier.added.length > 0 ? t.added(namesOf(earlier.added)) : t.replaced}
        </Notice>
      )}
      {setAside && (
        <Notice
          action={t.bringBack}
          onAction={workspace.bringBack}
          onClose={() => (workspace.setAside.value = undefined)}
        >
          <b class="caution">{t.setAside(namesOf(setAside.files))}</b>{" "}
          {describeProblem(setAside.problem, language.value)}
        </Notice>
      )}
    </>
  );
}

export function Status({ workspace }: { workspace: Workspace }) {
  const t = text.value;
  const [draft, refusal, share] = [workspace.draft.value, workspace.refusal.value, workspace.progress.value];
  return (
    <>
      {share !== undefined && !(draft && isStale(draft)) && (
        <div class="floating">
          <Progress label={t.reading} share={share} onCancel={workspace.cancel} />
        </div>
      )}
      {refusal && (
        <section class="card reading-table faulty no-print">
          <header>
            <h2>{t.readingTable.unreadable}</h2>
            <button type="button" class="quiet" onClick={() => (workspace.refusal.value = undefined)}>
              {t.close}
            </button>
          </header>
          <p role="alert">{describeProblem(refusal, language.value)}</p>
        </section>
      )}
      <Notices workspace={workspace} />
      {draft && <ReadingTable workspace={workspace} draft={draft} />}
    </>
  );
}
