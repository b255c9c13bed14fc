// Every way in: the file chooser, a drop anywhere, and a paste.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { EerlabError } from "../../engine/base/problem.js";
import { isResultLink } from "../../engine/link/detect.js";
import { takePickHandler } from "../state/files.js";
import { droppedFiles } from "../state/folders.js";
import { text } from "../state/preferences.js";
import { isLearning, openLessonLink } from "../state/route.js";
import { workspace } from "../state/workspace.js";
import { Dialog } from "../widgets/containers.js";

/** Set by a view, such as the playground, that takes files itself. */
export const fileTaker = signal<((files: File[]) => void) | undefined>(undefined);

function openFiles(files: File[]): void {
  if (files.length === 0) return;
  if (fileTaker.value) {
    fileTaker.value(files);
    return;
  }
  if (isLearning.value) location.hash = "";
  void workspace.receive(files);
}

/** A folder may hold nothing that could be scores. */
export function openFolder(files: File[], open = openFiles): void {
  if (files.length > 0) open(files);
  else workspace.refusal.value = new EerlabError({ code: "noScoresInFolder" }).problem;
}

export const isLink = (pasted: string) => isResultLink(pasted) || /^https?:\/\/\S+$/u.test(pasted.trim());

function openText(pasted: string): void {
  if (openLessonLink(pasted)) return;
  if (!isLink(pasted)) {
    openFiles([new File([pasted], text.value.start.pastedName)]);
    return;
  }
  if (isLearning.value) location.hash = "";
  void workspace.openShared(pasted);
}

export function PasteButton() {
  const t = text.value.start;
  const [pasted, setPasted] = useState<string>();
  const open = () => {
    openText(pasted ?? "");
    setPasted(undefined);
  };
  return (
    <>
      <button type="button" onClick={() => setPasted("")}>
        {t.paste}
      </button>
      {pasted !== undefined && (
        <Dialog title={t.paste} onClose={() => setPasted(undefined)}>
          <textarea
            aria-label={t.paste}
            rows={8}
            autofocus
            placeholder={t.pasteHint}
            onInput={({ currentTarget }) => setPasted(currentTarget.value)}
          />
          <div class="row">
            <button type="button" class="primary" disabled={pasted.trim() === ""} onClick={open}>
              {t.open}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Intake() {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = <Name extends keyof DocumentEventMap>(
      name: Name,
      listener: (event: DocumentEventMap[Name]) => void,
    ) => {
      document.addEventListener(name, listener, listening);
    };
    on("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(true);
    });
    on("dragleave", ({ relatedTarget }) => {
      if (!relatedTarget) setOver(false);
    });
    on("drop", (event) => {
      setOver(false);
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      droppedFiles(event.dataTransfer).then(
        openFolder,
        () => (workspace.refusal.value = new EerlabError({ code: "unreadable" }).problem),
      );
    });
    on("paste", ({ target, clipboardData }) => {
      if (!clipboardData || (target instanceof Element && target.closest("input, textarea, dialog"))) return;
      // A spreadsheet puts a picture of the cells beside their text.
      const pasted = clipboardData.getData("text/plain");
      if (
        pasted.trim() &&
        (clipboardData.files.length === 0 ||
          (/[\t\n]/u.test(pasted.trim()) && clipboardData.types.includes("text/html")))
      )
        openText(pasted);
      else openFiles([...clipboardData.files]);
    });
    on("cancel", takePickHandler);
    return () => listening.abort();
  }, []);

  return (
    <>
      <input
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = "";
          if (files.length > 0) (takePickHandler() ?? openFiles)(files);
        }}
      />
      {isOver && <div class="drop-veil">{text.value.start.release}</div>}
    </>
  );
}
