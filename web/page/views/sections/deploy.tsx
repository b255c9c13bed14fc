import { plainPercent, score } from "../../../engine/base/format.js";
import { at, shortThreshold } from "../../../engine/base/report.js";
import { pickFiles } from "../../state/files.js";
import { text } from "../../state/preferences.js";
import { CopyButton } from "../../widgets/controls.js";
import { AddFarTarget } from "../headline.js";
import { Blocks, type SectionProps } from "./shared.js";

export function Deploy(props: SectionProps) {
  const t = text.value.sections;
  const { result } = props;
  const system = result.system.value;
  const actions = (row: number) => {
    const entry = system.atFar[row];
    if (!entry) return null;
    const threshold = shortThreshold(system, entry.deploy?.threshold ?? null);
    const removal = text.value.headline.removeTarget(plainPercent(entry.target));
    return (
      <span class="row tight">
        {threshold !== null && (
          <>
            <CopyButton value={() => score(threshold)} />
            <button type="button" class="small" onClick={() => result.moveTo(threshold)}>
              {text.value.use}
            </button>
          </>
        )}
        {result.source && system.atFar.length > 1 && (
          <button
            type="button"
            class="small quiet"
            aria-label={removal}
            title={removal}
            onClick={() => void result.removeFarTarget(entry.target)}
          >
            ✕
          </button>
        )}
      </span>
    );
  };
  return (
    <>
      <p>{t.deployIntro}</p>
      <AddFarTarget result={result} label={t.yourTarget} />
      <div class="advice">
        <Blocks {...props} actions={actions} />
      </div>
    </>
  );
}

export function EvalSet(props: SectionProps) {
  const t = text.value.sections;
  const { workspace, result } = props;
  const files = result.source?.evalFiles ?? [];
  return (
    <>
      {(!result.source || files.length > 0) && <Blocks {...props} />}
      {result.source && (
        <div class="row no-print">
          <button
            type="button"
            onClick={() => pickFiles((evalFiles) => workspace.reviseShown({ evalFiles }))}
          >
            {files.length > 0 ? t.replaceEval : t.addEval}
          </button>
          {files.length > 0 && (
            <button type="button" class="link" onClick={() => workspace.reviseShown({ evalFiles: [] })}>
              {t.removeEval}
            </button>
          )}
          <span class="note">{files.map(({ name }) => name).join(" + ") || t.evalHint}</span>
        </div>
      )}
    </>
  );
}

export function OperatingPoints(props: SectionProps) {
  const { result } = props;
  const actions = (row: number) => {
    const { measurable, threshold } = at(result.system.value.atFar, row);
    return (
      measurable && (
        <button type="button" class="small" onClick={() => result.moveTo(threshold)}>
          {text.value.sections.goTo}
        </button>
      )
    );
  };
  return <Blocks {...props} actions={actions} />;
}
