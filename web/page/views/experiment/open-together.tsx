// A folder's files are read one at a time. Tests between systems need a few of them open together.
import { count } from "../../../engine/base/format.js";
import { at } from "../../../engine/base/report.js";
import { optionsFor } from "../../../engine/experiment/file-options.js";
import { text } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import type { Workspace } from "../../state/workspace.js";
import { drawnIn } from "../use-charts.js";

/** Those of the systems in the charts, with their key. */
export function filesToCompare(result: Result): { files: File[]; systems: number; set?: string } | undefined {
  const { systems } = result.steady.value;
  const { set } = at(systems, result.selected.value);
  const parts = drawnIn(result)
    .filter((index) => at(systems, index).set === set)
    .flatMap((index) => result.portions.of(index).part ?? [])
    .filter(({ files }) => files);
  const files = [...new Set(parts.flatMap(({ files: own = [] }) => own as File[]))];
  return new Set(parts).size > 1 ? { files, systems: parts.length, set } : undefined;
}

export function OpenTogether({ workspace, result }: { workspace: Workspace; result: Result }) {
  const t = text.value.experiment;
  const [chosen, { request }] = [filesToCompare(result), result];
  if (!chosen || !request) return null;
  const { files, systems, set = "" } = chosen;
  const options = optionsFor(request.options, files, request.files);
  return (
    <div class="stack open-together">
      <div class="row">
        <button type="button" onClick={() => void workspace.openTogether(files, options)}>
          {t.compare(count(systems), set)}
        </button>
      </div>
      <p class="note">{t.compareHint}</p>
    </div>
  );
}
