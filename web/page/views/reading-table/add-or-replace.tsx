import { text } from "../../state/preferences.js";
import { namesOf } from "../file-names.js";
import type { TableProps } from "./props.js";

/** Files were dropped on a result that they do not clearly complete. */
export function AddOrReplace({ workspace, draft }: TableProps) {
  const t = text.value.readingTable;
  const { files } = draft.request;
  const [dropped, shown] = [namesOf(files), namesOf(workspace.own?.request.files ?? [])];
  return (
    <div class="either">
      <button type="button" onClick={() => workspace.add(files)}>
        <b>{t.add}</b> <span class="note">{t.addMeans(dropped, shown)}</span>
      </button>
      <button type="button" onClick={workspace.proceed}>
        <b>{t.startAnew}</b> <span class="note">{t.startAnewMeans(dropped)}</span>
      </button>
    </div>
  );
}
