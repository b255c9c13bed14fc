import { useState } from "preact/hooks";
import { render, type Style } from "../../engine/exports/document.js";
import { latex, LATEX_PREAMBLE_NOTE } from "../../engine/exports/latex.js";
import { markdown } from "../../engine/exports/markdown.js";
import { EVERY_TICK } from "../../engine/link/link.js";
import { documentOf } from "../../engine/present/document.js";
import { isThinned } from "../../engine/report.js";
import { SECTIONS, sharedWith } from "../../engine/sections/index.js";
import { deeperOf } from "../state/deeper.js";
import { download } from "../state/files.js";
import { language, terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { Dialog } from "../widgets/containers.js";
import { CopyButton } from "../widgets/controls.js";
import { Waiting, useSections } from "./sections/shared.js";
import { fileNameOf, saveResultFile } from "./share-dialog.js";
import { ChartExports } from "./chart-exports.js";

/** What could not be shared names trials, so it stays on the page. */
const EXPORTED = SECTIONS.filter((section) => !section.compute || sharedWith(EVERY_TICK).includes(section));

export function ExportDialog({ result, onClose }: { result: Result; onClose: () => void }) {
  const t = text.value.export;
  const report = result.report.value;
  const name = fileNameOf(report);
  const [isWriting, setWriting] = useState(false);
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
  const written = (style: Style) => render(documentOf(report, language.value, EXPORTED), style);

  const saveCsv = async () => {
    setWriting(true);
    // The mark makes Excel read the systems' names as UTF-8.
    download(`${name}-sweep.csv`, "\ufeff", await result.loaded.csv(report.systems, result.visible.value));
    setWriting(false);
  };
  const documents = [
    { label: "Markdown", extension: "md", write: () => written(markdown) },
    {
      label: "LaTeX",
      extension: "tex",
      write: () => LATEX_PREAMBLE_NOTE + written(latex),
    },
  ];
  const print = () => {
    onClose();
    setTimeout(() => window.print(), 50);
  };

  return (
    <Dialog title={t.button} onClose={onClose}>
      <ChartExports result={result} />
      <section class="exports">
        <h3>{t.summary}</h3>
        <Waiting deeper={deeper} sections={awaited} />
        {isReady &&
          documents.map(({ label, extension, write }) => (
            <div key={label} class="row" role="group" aria-label={label}>
              <span>{label}</span>
              <CopyButton value={write} />
              <button type="button" class="small" onClick={() => download(`${name}.${extension}`, write())}>
                {t.download}
              </button>
            </div>
          ))}
        <div class="row" role="group" aria-label={t.method}>
          <span>{t.method}</span>
          <CopyButton value={() => terms.value.method} />
        </div>
        <div class="row">
          <span>{t.report}</span>
          <button type="button" class="small" onClick={print}>
            {t.print}
          </button>
        </div>
      </section>
      <section class="exports">
        <h3>{t.data}</h3>
        <div class="row">
          <span>{!result.source && report.systems.some(isThinned) ? t.keptSweep : t.sweep}</span>
          <button type="button" class="small" disabled={isWriting} onClick={() => void saveCsv()}>
            {isWriting ? text.value.working : "CSV"}
          </button>
        </div>
        <div class="row">
          <span>{t.resultFile}</span>
          <button type="button" class="small" disabled={!isReady} onClick={() => void saveResultFile(result)}>
            JSON
          </button>
        </div>
      </section>
    </Dialog>
  );
}
