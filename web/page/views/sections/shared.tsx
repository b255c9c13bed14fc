import type { Table } from "../../../engine/exports/tables.js";
import { describeProblem } from "../../../engine/messages/index.js";
import type { Deeper } from "../../state/deeper.js";
import { language, text } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import type { Workspace } from "../../state/workspace.js";
import { Progress } from "../../widgets/controls.js";
import { DataTable } from "../../widgets/data-table.js";

export interface SectionProps {
  workspace: Workspace;
  result: Result;
  /** Absent for a shared result. */
  deeper?: Deeper;
}

export function DeeperProblem({ deeper }: { deeper?: Deeper }) {
  const problem = deeper?.problem.value;
  return problem ? (
    <p class="caution" role="alert">
      {describeProblem(problem, language.value)}
    </p>
  ) : null;
}

/** A table that may still be on its way. */
export function Pending({ table, deeper }: { table?: Table; deeper?: Deeper }) {
  if (table) return <DataTable table={table} />;
  return deeper?.problem.value ? (
    <DeeperProblem deeper={deeper} />
  ) : (
    <p class="note" role="status">
      {text.value.working}
    </p>
  );
}

/** A button that starts resampling, or its progress. */
export function Resample({ deeper, label }: { deeper?: Deeper; label?: string }) {
  const share = deeper?.resampling.value;
  if (!deeper) return null;
  if (share !== undefined)
    return <Progress label={text.value.sections.resampling} share={share} onCancel={deeper.stopResampling} />;
  return (
    <>
      {label && (
        <div class="no-print">
          <button type="button" onClick={() => void deeper.resample()}>
            {label}
          </button>
        </div>
      )}
      <DeeperProblem deeper={deeper} />
    </>
  );
}
