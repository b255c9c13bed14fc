import { hash, isResultHash } from "../state/route.js";
import { workspace } from "../state/workspace.js";
import { useAsync } from "../widgets/use-async.js";
import { Working } from "./on-demand.js";
import { Start } from "./start.js";

/** The first screen needs none of it. */
export const loadResultViews = () => import("./result-page.js");

export function Analyse() {
  const result = workspace.result.value;
  const isInUse = workspace.isInUse.value;
  const hasRows = Boolean(workspace.draft.value?.attempt.previews.length);
  const isComing =
    workspace.isRestoring.value || (isResultHash(hash.value) && workspace.progress.value !== undefined);
  const views = useAsync(async () => (isInUse ? loadResultViews() : undefined), [isInUse]);
  return (
    <div class="stack">
      {views ? <views.Status workspace={workspace} /> : isInUse && <Working />}
      {result
        ? views && <views.ResultPage workspace={workspace} result={result} />
        : !isComing && !hasRows && <Start />}
    </div>
  );
}
