import { useEffect, useState } from "preact/hooks";
import { deployTable, errorIntervalTable, evalTable } from "../../../engine/exports/tables.js";
import { score } from "../../../engine/format.js";
import { at } from "../../../engine/report.js";
import { deployment } from "../../../engine/verdict.js";
import { pickFiles } from "../../state/files.js";
import { terms, text } from "../../state/preferences.js";
import { CopyButton } from "../../widgets/controls.js";
import { DataTable } from "../../widgets/data-table.js";
import { AddFarTarget } from "../headline.js";
import { Resample, type SectionProps } from "./shared.js";

export function Deploy({ workspace, result, deeper }: SectionProps) {
  const t = text.value.sections;
  const system = result.system.value;
  // The verdicts wait for the resampling of people, which may give stricter thresholds.
  const [settledFor, setSettledFor] = useState<unknown>();
  useEffect(
    () => void deeper?.resampleIfPeople().then(() => setSettledFor(system.atFar)),
    [deeper, system.atFar],
  );
  const evalSet = evalTable(terms.value, system);
  const evalFiles = result.source?.evalFiles ?? [];

  const actions = (row: number) => {
    const threshold = deployment(system, at(system.atFar, row)).point?.threshold;
    if (typeof threshold !== "number") return null;
    return (
      <span class="row tight">
        <CopyButton value={() => score(threshold)} />
        <button type="button" class="small" onClick={() => result.moveTo(threshold)}>
          {text.value.use}
        </button>
      </span>
    );
  };
  return (
    <>
      <p>{t.deployIntro}</p>
      <AddFarTarget result={result} label={t.yourTarget} />
      <Resample deeper={deeper} />
      {(!deeper || settledFor === system.atFar) && (
        <DataTable table={deployTable(terms.value, system)} actions={actions} />
      )}
      {!result.between.value && <DataTable showTitle table={errorIntervalTable(terms.value, system)} />}
      {!result.between.value && evalSet && <DataTable showTitle table={evalSet} />}
      {deeper && (
        <div class="row no-print">
          <button
            type="button"
            onClick={() => pickFiles((files) => workspace.reviseShown({ evalFiles: files }))}
          >
            {evalSet ? t.replaceEval : t.addEval}
          </button>
          {evalSet && (
            <button type="button" class="link" onClick={() => workspace.reviseShown({ evalFiles: [] })}>
              {t.removeEval}
            </button>
          )}
          <span class="note">{evalSet ? evalFiles.map(({ name }) => name).join(" + ") : t.evalHint}</span>
        </div>
      )}
    </>
  );
}
