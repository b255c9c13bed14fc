import { filesOf } from "../../state/file-set.js";
import { text } from "../../state/preferences.js";
import { nameOfShown, namesOf } from "../file-names.js";
import type { TableProps } from "./props.js";

/** Files were dropped on a result that they do not clearly complete. */
export function AddOrReplace({ workspace, draft }: TableProps) {
  const t = text.value.readingTable;
  const files = filesOf(draft.request);
  const [dropped, shown] = [namesOf(files), nameOfShown(workspace)];
  return (
    <div class="either">
      <button type="button" onClick={() => void workspace.add(files)}>
        <b>{t.add}</b> <span class="note">{t.addMeans(dropped, shown)}</span>
      </button>
      <button type="button" onClick={workspace.proceed}>
        <b>{t.startAnew}</b> <span class="note">{t.startAnewMeans(dropped)}</span>
      </button>
    </div>
  );
}
