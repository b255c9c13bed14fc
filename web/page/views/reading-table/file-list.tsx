import { count } from "../../../engine/base/format.js";
import { asksToAdd } from "../../state/draft.js";
import { FILE_LISTS } from "../../state/file-set.js";
import { pickFiles } from "../../state/files.js";
import { text } from "../../state/preferences.js";
import { namesOf } from "../file-names.js";
import type { TableProps } from "./props.js";

export function FileList({ workspace, draft }: TableProps) {
  const t = text.value.readingTable;
  const inFolders = draft.request.files.filter(({ name }) => name.includes("/"));
  const listed = FILE_LISTS.flatMap(
    (list) =>
      draft.request[list]?.filter((file) => !inFolders.includes(file)).map((file) => ({ file, list })) ?? [],
  );
  return (
    <ul class="file-list" aria-label={t.files}>
      {inFolders.length > 0 && (
        <li class="file-chip">
          <span>{text.value.experiment.folder(namesOf(inFolders), count(inFolders.length))}</span>
        </li>
      )}
      {listed.map(({ file, list }, index) => (
        <li key={index} class="file-chip">
          <span>{file.name}</span>
          {list !== "files" && <span class="note">{t.lists[list]}</span>}
          <button
            type="button"
            class="small quiet"
            aria-label={t.remove(file.name)}
            title={t.remove(file.name)}
            onClick={() => workspace.remove(draft, file)}
          >
            ✕
          </button>
        </li>
      ))}
      {!asksToAdd(draft) && (
        <li>
          <button
            type="button"
            class="small"
            onClick={() => pickFiles((files) => void workspace.receive(files))}
          >
            {text.value.line.addFiles}
          </button>
        </li>
      )}
    </ul>
  );
}
