// A folder's files are read one at a time. Tests between systems need a few of them open together.
import { systemOf } from "../../../engine/base/entries.js";
import { count } from "../../../engine/base/format.js";
import { at, thresholdOf } from "../../../engine/base/report.js";
import { optionsFor } from "../../../engine/experiment/file-options.js";
import type { ReadOptions } from "../../../engine/input/options.js";
import { setThreshold } from "../../state/decisions.js";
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

/** The systems keep their names and thresholds, and the requirement stays. */
async function openTogether(workspace: Workspace, earlier: Result, files: File[], options: ReadOptions) {
  await workspace.openTogether(files, options);
  const result = workspace.result.peek();
  if (!result || result === earlier) return;
  for (const [index, { eer, auc }] of result.main.peek().systems.entries()) {
    const [was, twin] = earlier.main.peek().systems.filter((other) => other.eer === eer && other.auc === auc);
    if (!was || twin) continue;
    result.rename(index, systemOf(was));
    await setThreshold(result, index, thresholdOf(was));
  }
  const { require, confidence, requireAtThreshold } = earlier.settings.peek();
  if (require) result.changeSettings({ require, confidence, requireAtThreshold });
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
        <button type="button" onClick={() => void openTogether(workspace, result, files, options)}>
          {t.compare(count(systems), set)}
        </button>
      </div>
      <p class="note">{t.compareHint}</p>
    </div>
  );
}
