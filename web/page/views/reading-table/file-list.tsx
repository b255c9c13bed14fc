import { asksToAdd } from "../../state/draft.js";
import { FILE_LISTS } from "../../state/file-set.js";
import { pickFiles } from "../../state/files.js";
import { text } from "../../state/preferences.js";
import type { TableProps } from "./props.js";

export function FileList({ workspace, draft }: TableProps) {
  const t = text.value.readingTable;
  const listed = FILE_LISTS.flatMap((list) => draft.request[list]?.map((file) => ({ file, list })) ?? []);
  return (
    <ul class="file-list" aria-label={t.files}>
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
