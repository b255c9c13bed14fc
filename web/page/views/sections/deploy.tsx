import type { Threshold } from "../../../engine/base/report.js";
import { basisNotes } from "../../../engine/sections/common/basis.js";
import { listedAdvice } from "../../../engine/sections/deploy.js";
import { listedTargets } from "../../../engine/sections/targets.js";
import { pickFiles } from "../../state/files.js";
import { terms, text } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import { Blocks, type SectionProps } from "./shared.js";

function UseButton({ result, threshold }: { result: Result; threshold: Threshold | undefined }) {
  return typeof threshold === "number" ? (
    <button type="button" class="small" onClick={() => result.moveTo(threshold)}>
      {text.value.use}
    </button>
  ) : null;
}

export function Deploy(props: SectionProps) {
  const t = text.value.sections;
  const { result } = props;
  const [report, system] = [result.report.value, result.system.value];
  const rows = listedAdvice(report, system);
  return (
    <>
      <p>{listedTargets(report, system).length > 0 ? t.deployIntro : t.noTargets}</p>
      <Blocks
        {...props}
        actions={(row) => <UseButton result={result} threshold={rows[row]?.deploy.threshold} />}
      />
    </>
  );
}

export function EvalSet(props: SectionProps) {
  const t = text.value.sections;
  const { workspace, result } = props;
  const files = result.source?.evalFiles ?? [];
  return (
    <>
      {(!result.source || files.length > 0) && (
        <Blocks {...props} alreadySaid={basisNotes(terms.value, result.system.value)} />
      )}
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
  const rows = listedTargets(result.report.value, result.system.value);
  return (
    <Blocks {...props} actions={(row) => <UseButton result={result} threshold={rows[row]?.threshold} />} />
  );
}
