import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../engine/base/format.js";
import { Progress } from "../widgets/controls.js";
import {
  chooseMedia,
  dropMedia,
  filesListed,
  isChoosing,
  mediaFault,
  mediaFolder,
  stopListing,
} from "./media.js";
import { errorWords } from "./words.js";

export function MediaBar() {
  const t = errorWords.value;
  const [folder, listed, fault] = [mediaFolder.value, filesListed.value, mediaFault.value];
  if (listed !== undefined)
    return <Progress label={t.listing(count(listed))} share={0} onCancel={stopListing} />;
  const about = folder ? t.folder(count(folder.size), folder.name) : t.aboutFolder;
  return (
    <div class="row media-bar no-print">
      <button type="button" class={folder && "small"} onClick={chooseMedia}>
        {folder ? t.otherFolder : t.chooseFolder}
      </button>
      {folder && (
        <button type="button" class="small" onClick={() => (mediaFolder.value = undefined)}>
          {t.closeFolder}
        </button>
      )}
      <span class={fault ? "caution" : "note"} role="status">
        {fault ? t.mediaFaults[fault] : isChoosing.value ? t.choosing : about}
      </span>
    </div>
  );
}

/** Takes a dropped folder before the page can read it as scores. A dropped score file still goes to the page. */
export function MediaDrop({ isOn, children }: { isOn: boolean; children: ComponentChildren }) {
  const [isOver, setOver] = useState(false);
  const claim = (event: DragEvent) => {
    event.preventDefault();
    event.stopPropagation();
    // For the rest of the page, the drag has left.
    document.dispatchEvent(new DragEvent("dragleave"));
  };
  return (
    <div
      class="stack media-drop"
      onDragOver={(event) => {
        if (!isOn || !event.dataTransfer?.types.includes("Files")) return;
        claim(event);
        setOver(true);
      }}
      onDragLeave={({ currentTarget, relatedTarget }) =>
        setOver(isOver && currentTarget.contains(relatedTarget as Node | null))
      }
      onDrop={(event) => {
        setOver(false);
        if (isOn && event.dataTransfer && dropMedia(event.dataTransfer)) claim(event);
      }}
    >
      {children}
      {isOver && <div class="drop-veil">{errorWords.value.dropHere}</div>}
    </div>
  );
}
