import { useEffect, useLayoutEffect } from "preact/hooks";
import { isCalledRough } from "../../engine/present/conclusion.js";
import { unreadNote } from "../../engine/present/document.js";
import { problemOf } from "../state/attempt.js";
import { useDecisions } from "../state/decisions.js";
import { refitFusion } from "../state/fusing.js";
import { language, terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import type { Workspace } from "../state/workspace.js";
import { loadCharts } from "../widgets/chart-view.js";
import { Charts } from "./charts.js";
import { OnlyReferences, Overview, References } from "./experiment/overview.js";
import { Headline } from "./headline.js";
import { NeededFar } from "./needed-far.js";
import { ReadingLine } from "./reading-line.js";
import { Sections } from "./sections/sections.js";
import { ThresholdBar } from "./threshold-bar.js";

export { ReadingTable, Status } from "./status.js";

// While the file is being read.
loadCharts().catch(() => undefined);

export function ResultPage({ workspace, result }: { workspace: Workspace; result: Result }) {
  const report = result.report.value;
  // The start screen may have been scrolled to its examples.
  useLayoutEffect(() => scrollTo(0, 0), []);
  useEffect(() => refitFusion(workspace, result), [result, result.removed.value]);
  useDecisions(result);
  const portion = result.portion.value;
  useEffect(() => {
    result.portions.hold(portion).catch((error: unknown) => (workspace.refusal.value = problemOf(error)));
  }, [result, portion]);
  const hasSystems = report.systems.length > 0;
  return (
    <div class="stack result">
      <ReadingLine workspace={workspace} result={result} onStartOver={() => workspace.close()} />
      {hasSystems ? <Headline result={result} /> : <OnlyReferences result={result} />}
      {report.note.trim() && (
        <blockquote class="senders-note" aria-label={text.value.share.note}>
          {report.note}
        </blockquote>
      )}
      {unreadNote(report, language.value).map((note) => (
        <p key={note} class="caution">
          {note}
        </p>
      ))}
      <Overview result={result} />
      {hasSystems && (
        <>
          <ThresholdBar result={result} isCalledRough={isCalledRough(result.system.value)}>
            <NeededFar result={result} />
          </ThresholdBar>
          <Charts result={result} />
        </>
      )}
      <References result={result} />
      {hasSystems && (
        <>
          <Sections workspace={workspace} result={result} />
          <p class="note print-only">{terms.value.method}</p>
        </>
      )}
    </div>
  );
}
