import { workspace } from "../state/workspace.js";
import { useAsync } from "../widgets/use-async.js";
import { Start } from "./start.js";

/** The first screen needs none of it. */
export const loadResultViews = () => import("./result-page.js");

export function Analyse() {
  const result = workspace.result.value;
  const isInUse = workspace.isInUse.value;
  const hasRows = Boolean(workspace.draft.value?.attempt.previews.length);
  const views = useAsync(async () => (isInUse ? loadResultViews() : undefined), [isInUse]);
  return (
    <div class="stack">
      {views && <views.Status workspace={workspace} />}
      {result
        ? views && <views.ResultPage workspace={workspace} result={result} />
        : !workspace.isRestoring.value && !hasRows && <Start />}
    </div>
  );
}
