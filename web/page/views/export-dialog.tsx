import { useState } from "preact/hooks";
import { TABLE_FORMATS, type TableFormat } from "../../engine/exports/formats.js";
import { gridThresholds } from "../../engine/analysis/sweep.js";
import type { ReportContents } from "../../engine/exports/report-parts.js";
import { hasComputedScores, scoreList } from "../../engine/exports/score-list.js";
import { EXPORT_WORDS } from "../../engine/exports/words.js";
import { EVERY_TICK } from "../../engine/link/link.js";
import { describeProblem } from "../../engine/base/messages/index.js";
import { documentOf, tablesOf } from "../../engine/present/document.js";
import { mainTables } from "../../engine/present/sets-table.js";
import { sweepCsv } from "../../engine/experiment/parts.js";
import type { Problem } from "../../engine/base/problem.js";
import { at, isThinned, type Report, thresholdOf } from "../../engine/base/report.js";
import { type SectionName, SECTIONS, sharedWith } from "../../engine/sections/index.js";
import { withoutPeopleNames } from "../../engine/sections/who-fails.js";
import { deeperOf } from "../state/deeper.js";
import { download } from "../state/files.js";
import { language, terms, text } from "../state/preferences.js";
import { type FileSource, scoresOf } from "../state/loaded.js";
import type { Result } from "../state/result.js";
import { problemOf } from "../state/attempt.js";
import { Dialog } from "../widgets/containers.js";
import { CopyButton, Switch } from "../widgets/controls.js";
import { clipboardItemOf, FORMAT_NAMES, FORMATS } from "../widgets/table-actions.js";
import { Waiting, useSections } from "./sections/shared.js";
import { fileNameOf, saveResultFile, TitleAndNote } from "./share-dialog.js";
import { ChartExports } from "./chart-exports.js";

const PRINT_DOTS_PER_INCH = 300;

/** What could not be shared names trials, so it stays on the page. */
const EXPORTED = SECTIONS.filter((section) => !section.compute || sharedWith(EVERY_TICK).includes(section));

/** Any file has these tables, so a thesis section has them only if they are asked for. */
const ROUTINE: string[] = [
  "deploy",
  "errors",
  "targets",
  "paper",
  "conventions",
  "ranks",
] satisfies SectionName[];

async function wordReportOf(
  result: Result,
  report: Report,
  contents: ReportContents,
): Promise<Uint8Array<ArrayBuffer>> {
  const [{ reportAsDocx }, { svgOf }, { pngOf }] = await Promise.all([
    import("../../engine/exports/word-report.js"),
    import("../../engine/present/figure/svg.js"),
    import("../figure/png.js"),
  ]);
  const visible = result.visible.peek();
  const hasMoved = report.systems.some((system) => thresholdOf(system) !== system.eerPoint.threshold);
  const sections = EXPORTED.filter(
    ({ name }) => contents.all === true || !ROUTINE.includes(name) || (name === "errors" && hasMoved),
  );
  return reportAsDocx(
    report,
    language.value,
    { ...contents, sections },
    {
      ratesAround: (place, thresholds) => result.loaded.sweep.ratesAround(at(visible, place), thresholds),
      gridOf(place) {
        const grid = result.view.peek().grids?.[at(visible, place)];
        return grid && gridThresholds(grid.from, grid.to, grid.step);
      },
      pngOf: async (drawing) =>
        (await pngOf(svgOf(drawing, language.value), drawing, PRINT_DOTS_PER_INCH)).arrayBuffer(),
    },
  );
}

/** Of the system in view, where its scores were computed from embeddings. */
function SaveScores({ result, source }: { result: Result; source: FileSource }) {
  const t = text.value.export;
  const [state, setState] = useState<Problem | "working">();
  const save = async () => {
    const { name } = result.system.peek();
    setState("working");
    download(
      `${name}-scores.csv`,
      ...(await scoreList(scoresOf(source).trials, result.numberInSource() ?? 0)),
    );
    setState(undefined);
  };
  return (
    <>
      <div class="row">
        <span>{t.scores}</span>
        <button
          type="button"
          class="small"
          disabled={state === "working"}
          onClick={() => void save().catch((error: unknown) => setState(problemOf(error)))}
        >
          {state === "working" ? text.value.working : t.saveScores}
        </button>
      </div>
      {typeof state === "object" && (
        <p class="caution" role="alert">
          {describeProblem(state, language.value)}
        </p>
      )}
    </>
  );
}

export function ExportDialog({ result, onClose }: { result: Result; onClose: () => void }) {
  const t = text.value.export;
  const [namesPeople, setNamesPeople] = useState(false);
  const shown = result.report.value;
  const report = namesPeople ? shown : withoutPeopleNames(shown);
  const name = fileNameOf(report);
  const [writing, setWriting] = useState<"word" | "sweep">();
  const whileWriting = (what: typeof writing, work: () => Promise<void>) => {
    setWriting(what);
    void work().finally(() => setWriting(undefined));
  };
  const deeper = deeperOf(result);
  // All that the command would print, and whatever else is on its way to the page.
  const [awaited] = useState(() =>
    EXPORTED.filter(
      (section) =>
        !section.askedBy || (deeper?.wanted.value.includes(section) && !deeper.halts.value.has(section)),
    ),
  );
  useSections(deeper, awaited);
  const isReady =
    !deeper || awaited.every((section) => deeper.isReady(section) || deeper.halts.value.has(section));
  const [all, setAll] = useState(false);
  const contents = { ...result.table.value, all, sections: EXPORTED, charts: result.view.value };

  const saveReport = async () => {
    const { reportAsHtml } = await import("../../engine/exports/report.js");
    download(`${name}-report.html`, reportAsHtml(report, language.value, contents));
  };
  const saveWord = async () => download(`${name}-report.docx`, await wordReportOf(result, report, contents));
  const parts = () =>
    all
      ? documentOf(report, language.value, contents)
      : tablesOf(report, language.value, { ...contents, sections: [] });
  const saveTables = async (format: TableFormat) =>
    download(
      `${name}${all && format !== "csv" ? "" : "-table"}.${format}`,
      await TABLE_FORMATS[format](parts()),
    );

  const saveCsv = async () => {
    // The mark makes Excel read the systems' names as UTF-8.
    const pieces: BlobPart[] = ["\ufeff"];
    for await (const piece of sweepCsv(result.loaded, report.systems, result.visible.value))
      pieces.push(piece);
    download(`${name}-sweep.csv`, new Blob(pieces));
  };
  const print = () => {
    onClose();
    setTimeout(() => window.print(), 50);
  };

  return (
    <Dialog title={t.button} onClose={onClose}>
      <Waiting deeper={deeper} sections={awaited} />
      <section class="exports">
        <h3>{t.report}</h3>
        <p class="note">{t.reportHolds}</p>
        <TitleAndNote result={result} />
        <Switch label={t.everything} checked={all} onChange={setAll} />
        {shown.systems.some(({ whoFails }) => whoFails?.worst.some((person) => person.name)) && (
          <Switch label={t.namePeople} checked={namesPeople} onChange={setNamesPeople} />
        )}
        <div class="chart-choices">
          <button
            type="button"
            class="primary"
            disabled={!isReady || writing === "word"}
            onClick={() => whileWriting("word", saveWord)}
          >
            {writing === "word" ? text.value.working : t.saveWord}
          </button>
          <button type="button" disabled={!isReady} onClick={() => void saveReport()}>
            {t.saveReport}
          </button>
          <button type="button" onClick={print}>
            {t.print}
          </button>
        </div>
      </section>
      <ChartExports result={result} />
      <section class="exports" aria-label={t.table}>
        <h3>{t.table}</h3>
        <p class="note">{all ? t.tablesHold : t.tableHolds}</p>
        <div class="chart-choices">
          {isReady && !all && (
            <CopyButton
              label={text.value.table.copy}
              value={() =>
                clipboardItemOf(at(mainTables(terms.value, report, contents.columns, contents.sort), 0))
              }
            />
          )}
          {FORMATS.map((format) => (
            <button
              key={format}
              type="button"
              class="small"
              disabled={!isReady}
              onClick={() => void saveTables(format)}
            >
              {FORMAT_NAMES[format]}
            </button>
          ))}
        </div>
        {all && (
          <p class="note" role="status">
            {EXPORT_WORDS[language.value].csvHoldsOne}
          </p>
        )}
        <div class="row" role="group" aria-label={t.method}>
          <span>{t.method}</span>
          <CopyButton value={() => terms.value.method} />
        </div>
      </section>
      <section class="exports">
        <h3>{t.data}</h3>
        <div class="row">
          <span>
            {report.systems.some((system) => (system.isShared ?? !report.reading) && isThinned(system))
              ? t.keptSweep
              : t.sweep}
          </span>
          <button
            type="button"
            class="small"
            disabled={writing === "sweep"}
            onClick={() => whileWriting("sweep", saveCsv)}
          >
            {writing === "sweep" ? text.value.working : t.saveSweep}
          </button>
        </div>
        {result.source && hasComputedScores(result.source.previews) && (
          <SaveScores result={result} source={result.source} />
        )}
        <div class="row">
          <span>{t.resultFile}</span>
          <button type="button" class="small" disabled={!isReady} onClick={() => void saveResultFile(result)}>
            {t.saveResult}
          </button>
        </div>
      </section>
    </Dialog>
  );
}
