import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { describeProblem } from "../../../engine/base/messages/index.js";
import { blocksAcross, blocksOf } from "../../../engine/present/document.js";
import type { Block, Section } from "../../../engine/sections/section.js";
import { type Deeper, resamples } from "../../state/deeper.js";
import { language, text } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import type { Workspace } from "../../state/workspace.js";
import { Progress } from "../../widgets/controls.js";
import { DataTable } from "../../widgets/data-table.js";

export interface SectionProps {
  section: Section;
  workspace: Workspace;
  result: Result;
  /** Absent for a shared result. */
  deeper?: Deeper;
}

/** Has these sections computed, and kept up to date from then on. */
export function useSections(deeper: Deeper | undefined, sections: readonly Section[]): void {
  useEffect(() => deeper?.want(sections), [deeper, sections.map(({ name }) => name).join()]);
}

/** Nothing once they are all ready. Until then their progress, or why they halted and a way to start again. */
export function Waiting({ deeper, sections }: { deeper?: Deeper; sections: readonly Section[] }) {
  const t = text.value;
  const missing = sections.filter((section) => deeper?.isReady(section) === false);
  if (!deeper || missing.length === 0) return null;
  const [halt] = missing.flatMap((section) => deeper.halts.value.get(section) ?? []);
  if (halt) {
    return (
      <div class="row no-print">
        <span class={halt === "stopped" ? "note" : "caution"} role="alert">
          {halt === "stopped" ? t.sections.stopped : describeProblem(halt, language.value)}
        </span>
        <button type="button" class="small" onClick={() => deeper.want(missing)}>
          {t.sections.again}
        </button>
      </div>
    );
  }
  const share = missing.some(resamples) ? deeper.progress.value : undefined;
  return share === undefined ? (
    <p class="note" role="status">
      {t.working}
    </p>
  ) : (
    <Progress label={t.sections.resampling} share={share} onCancel={deeper.stop} />
  );
}

export function blocksOn(result: Result, section: Section): Block[] {
  const report = result.report.value;
  return [
    ...blocksAcross(section, report, language.value),
    ...blocksOf(section, report, result.system.value, language.value),
  ];
}

interface BlocksProps extends SectionProps {
  /** Default: where the fold's own title does not say what the table is. */
  showTitles?: boolean;
  actions?: (row: number) => ComponentChildren;
  alreadySaid?: string[];
}

/** A section as every document has it, for the selected system. */
export function Blocks({ section, result, deeper, showTitles, actions, alreadySaid }: BlocksProps) {
  useSections(deeper, [section]);
  // While a threshold is dragged, the last tables stay, dimmed, and their titles say which threshold they are for.
  const last = useRef<Block[]>(undefined);
  const isReady = deeper?.isReady(section) ?? true;
  if (isReady) last.current = blocksOn(result, section);
  else if (!last.current || !section.followsThreshold || deeper?.halts.value.has(section))
    return <Waiting deeper={deeper} sections={[section]} />;
  const blocks = last.current;
  const hasTitles =
    showTitles ??
    (typeof section.place === "object" || blocks.filter((block) => typeof block !== "string").length > 1);
  return blocks.map((block, index) =>
    typeof block === "string" ? (
      <p key={index} class="note">
        {block}
      </p>
    ) : (
      <DataTable
        key={index}
        table={block}
        showTitle={hasTitles}
        actions={actions}
        alreadySaid={alreadySaid}
        isStale={!isReady}
      />
    ),
  );
}
