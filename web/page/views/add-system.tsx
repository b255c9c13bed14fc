// One way in for whatever should stand beside the result: files, a folder, a saved result, a link or pasted rows.
import { useState } from "preact/hooks";
import { pickFiles } from "../state/files.js";
import { pickFolder } from "../state/folders.js";
import { text } from "../state/preferences.js";
import type { Workspace } from "../state/workspace.js";
import { Dialog } from "../widgets/containers.js";
import { isLink, openFolder } from "./intake.js";

function AddDialog({ workspace, onClose }: { workspace: Workspace; onClose: () => void }) {
  const { experiment: t, start } = text.value;
  const [pasted, setPasted] = useState("");
  const add = (files: File[]) => {
    onClose();
    void workspace.add(files);
  };
  const addPasted = () => {
    onClose();
    void (isLink(pasted) ? workspace.addLink(pasted) : workspace.add([new File([pasted], start.pastedName)]));
  };
  const addFolder = (files: File[]) => {
    onClose();
    openFolder(files, add);
  };
  return (
    <Dialog title={t.addTitle} onClose={onClose}>
      <p>{t.addIntro}</p>
      <div class="row">
        <button type="button" class="primary" autofocus onClick={() => pickFiles(add)}>
          {start.choose}
        </button>
        <button type="button" onClick={() => pickFolder(addFolder)}>
          {t.chooseFolder}
        </button>
      </div>
      <label class="field wide">
        <span>{t.addPaste}</span>
        <textarea rows={4} onInput={({ currentTarget }) => setPasted(currentTarget.value)} />
      </label>
      <div class="row">
        <button type="button" disabled={pasted.trim() === ""} onClick={addPasted}>
          {t.addButton}
        </button>
      </div>
    </Dialog>
  );
}

export function AddSystem({ workspace }: { workspace: Workspace }) {
  const [isOpen, setOpen] = useState(false);
  const { canAdd } = workspace;
  return (
    <>
      <button type="button" class="small quiet" onClick={() => (canAdd ? setOpen(true) : pickFiles())}>
        {canAdd ? text.value.experiment.add : text.value.line.openFiles}
      </button>
      {isOpen && <AddDialog workspace={workspace} onClose={() => setOpen(false)} />}
    </>
  );
}
