import { suspectsOf } from "../../engine/sections/common/wrong-labels.js";
import { at, type SystemReport } from "../../engine/base/report.js";
import { ruleOf, type Table } from "../../engine/sections/common/tables.js";
import section, { suspectBlocks } from "../../engine/sections/suspects.js";
import { language, terms, text } from "../state/preferences.js";
import { DataTable } from "../widgets/data-table.js";
import type { Held } from "./held-trials.js";
import { Fault } from "./marks-panel.js";
import { useAnswer } from "./use-answer.js";
import { errorWords } from "./words.js";

interface Props {
  held: Held;
  system: SystemReport;
  hasPairs: boolean;
  onNames: (name: string, otherName?: string) => void;
}

export function Suspects({ held, system, hasPairs, onNames }: Props) {
  const { threshold } = system.atThreshold;
  const { value, problem, isStale } = useAnswer(
    async () => ({ threshold, found: await suspectsOf(held.scores, { system: held.system, threshold }) }),
    [held.scores, held.system, threshold],
  );
  if (!value) return problem ? <Fault problem={problem} /> : <p class="note">{text.value.working}</p>;
  const { samples, pairs } = value.found;
  const blocks = suspectBlocks(
    value.found,
    ruleOf(terms.value, system, value),
    terms.value,
    section.words[language.value],
  );
  const draw = (block: Table | string, show: (row: number) => void) =>
    typeof block === "string" ? (
      <p class="note">{block}</p>
    ) : (
      <DataTable
        table={block}
        showTitle
        isStale={isStale}
        actions={(row) => (
          <button type="button" class="small" onClick={() => show(row)}>
            {errorWords.value.showErrors}
          </button>
        )}
      />
    );
  return (
    <div class="stack error-suspects tall">
      {draw(blocks[0], (row) => onNames(at(samples, row).name))}
      {hasPairs && draw(blocks[1], (row) => onNames(at(pairs, row).first, at(pairs, row).second))}
    </div>
  );
}
