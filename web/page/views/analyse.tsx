import { rule } from "../../engine/format.js";
import { unreadNote } from "../../engine/present/document.js";
import { language, terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { workspace } from "../state/workspace.js";
import { Charts } from "./charts.js";
import { ConfusionMatrix, DerivedRates } from "./confusion.js";
import { Headline } from "./headline.js";
import { ReadingLine } from "./reading-line.js";
import { Sections } from "./sections/sections.js";
import { Start } from "./start.js";
import { Status } from "./status.js";
import { Systems } from "./systems.js";
import { ThresholdBar } from "./threshold-bar.js";

function AtThreshold({ result }: { result: Result }) {
  const { atThreshold, higherIsGenuine } = result.system.value;
  return (
    <section class="card at-threshold">
      <h2>{terms.value.atThreshold(rule(result.threshold.value, higherIsGenuine, terms.value.rejectAll))}</h2>
      {result.between.value ? (
        <p class="note">{text.value.bar.between}</p>
      ) : (
        <div class="side-by-side">
          <ConfusionMatrix rates={atThreshold} />
          <DerivedRates rates={atThreshold} />
        </div>
      )}
    </section>
  );
}

function FromSender({ result }: { result: Result }) {
  const report = result.report.value;
  return (
    <>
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
    </>
  );
}

export function Analyse() {
  const result = workspace.result.value;
  return (
    <div class="stack">
      <Status workspace={workspace} />
      {result ? (
        <>
          <ReadingLine workspace={workspace} result={result} />
          <FromSender result={result} />
          <Headline result={result} />
          {result.loaded.report.systems.length > 1 && <Systems result={result} />}
          <ThresholdBar result={result} />
          <Charts result={result} />
          <AtThreshold result={result} />
          <Sections workspace={workspace} result={result} />
          <p class="note print-only">{terms.value.method}</p>
        </>
      ) : (
        <Start />
      )}
    </div>
  );
}
