import { useState } from "preact/hooks";
import type { FilePreview } from "../../../engine/base/report.js";
import { pickFiles } from "../../state/files.js";
import { controlWords } from "./protocol-words.js";
import { SectionChart, useLatest } from "./section-chart.js";
import { Blocks, type SectionProps } from "./shared.js";

export function Spoofs(props: SectionProps) {
  const { result, deeper, section } = props;
  const { spoof } = result.system.value;
  const drawn = useLatest(spoof, result.selected.value);
  if (!drawn && (deeper?.isReady(section) ?? true)) return <p class="note">{controlWords.value.noSpoofs}</p>;
  return (
    <div class="side-by-side">
      {drawn && <SectionChart result={result} chart="spoof" drawn={drawn} />}
      <Blocks {...props} />
    </div>
  );
}

/** Whether the files speak of spoofs or attacks, as a countermeasure's do. */
export function mayBeCountermeasure(previews: FilePreview[]): boolean {
  const words = previews.flatMap(({ file, columns }) => [
    file,
    ...columns.flatMap(({ name, values }) => [name, ...values.map(({ text }) => text)]),
  ]);
  return words.some((word) => /spoof|bona.?fide|attack|fake|(?<![a-z])cm(?![a-z])|伪造|攻击/iu.test(word));
}

export function Tandem(props: SectionProps) {
  const t = controlWords.value;
  const { workspace, result } = props;
  const [isOver, setOver] = useState(false);
  if (!result.source) return <Blocks {...props} />;
  const files = result.source.asvFiles ?? [];
  const take = (asvFiles: File[]) => workspace.reviseShown({ asvFiles });
  // The page as a whole must not take these files for a new result.
  const claim = (event: DragEvent, over: boolean) => {
    event.preventDefault();
    event.stopPropagation();
    setOver(over);
  };
  return (
    <div
      class="stack"
      onDragOver={(event) => claim(event, true)}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        claim(event, false);
        if (event.dataTransfer?.files.length) take([...event.dataTransfer.files]);
      }}
    >
      {files.length > 0 && <Blocks {...props} />}
      <div class={`row no-print verifier-drop ${isOver ? "over" : ""}`}>
        <button type="button" onClick={() => pickFiles(take)}>
          {files.length > 0 ? t.replaceVerifier : t.addVerifier}
        </button>
        {files.length > 0 && (
          <button type="button" class="link" onClick={() => take([])}>
            {t.removeVerifier}
          </button>
        )}
        <span class="note">{files.map(({ name }) => name).join(" + ") || t.verifierHint}</span>
      </div>
    </div>
  );
}
