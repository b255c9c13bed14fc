import { useState } from "preact/hooks";
import { readMarks } from "../../engine/sections/common/wrong-labels.js";
import { count } from "../../engine/base/format.js";
import { describeProblem } from "../../engine/base/messages/index.js";
import type { Problem } from "../../engine/base/problem.js";
import type { SystemReport } from "../../engine/base/report.js";
import { ruleOf } from "../../engine/sections/common/tables.js";
import marksSection, { marksBlocks } from "../../engine/sections/marks.js";
import { problemOf } from "../state/attempt.js";
import { download, pickFiles } from "../state/files.js";
import { language, terms } from "../state/preferences.js";
import { DataTable } from "../widgets/data-table.js";
import type { Held } from "./held-trials.js";
import { addMarks, marks, removeMarks } from "./marks.js";
import type { Marking } from "./use-marks.js";
import { errorWords } from "./words.js";

export function Fault({ problem }: { problem?: Problem }) {
  return problem ? (
    <p class="caution" role="alert">
      {describeProblem(problem, language.value)}
    </p>
  ) : null;
}

function MarksFiles({ held: { scores } }: { held: Held }) {
  const t = errorWords.value;
  const { trials, areSaved } = marks.value;
  const [outcome, setOutcome] = useState<{ problem?: Problem; loaded?: [marks: string, file: string] }>({});
  const [removed, setRemoved] = useState<typeof trials>([]);
  const save = async () => {
    download("marks.csv", "\ufeff", await scores.calculate("marksCsv", trials));
    if (marks.peek().trials === trials) marks.value = { trials, areSaved: true };
  };
  const load = async (files: File[]) => {
    try {
      const read = (await Promise.all(files.map((file) => readMarks(scores, file)))).flat();
      addMarks(read, true);
      setOutcome({ loaded: [count(read.length), files.map(({ name }) => name).join(" + ")] });
    } catch (error) {
      setOutcome({ problem: problemOf(error) });
    }
  };
  const button = (label: string, act: () => unknown) => (
    <button key={label} type="button" class="small" onClick={() => void act()}>
      {label}
    </button>
  );
  return (
    <>
      <div class="row no-print">
        <span role="status" hidden={trials.length === 0}>
          <b>{t.marks(count(trials.length))}</b>
          {!areSaved && <span class="badge">{t.unsaved}</span>}
        </span>
        {trials.length > 0 && button(t.saveMarks, save)}
        {button(t.loadMarks, () => pickFiles((files) => void load(files)))}
        {trials.length > 0 &&
          button(t.removeMarks, () => {
            setRemoved([...removed, ...trials]);
            setOutcome({});
            removeMarks(() => true);
          })}
        {removed.length > 0 &&
          button(t.undoRemoval(count(removed.length)), () => {
            addMarks(removed);
            setRemoved([]);
          })}
        {outcome.loaded && <span class="note">{t.loaded(...outcome.loaded)}</span>}
      </div>
      <Fault problem={outcome.problem} />
    </>
  );
}

export function MarksPanel({
  held,
  marking,
  system,
}: {
  held: Held;
  marking: Marking;
  system: SystemReport;
}) {
  const { value, problem, isStale } = marking.figures;
  const words = marksSection.words[language.value];
  const blocks = value
    ? marksBlocks(value.found, ruleOf(terms.value, system, value), terms.value, words)
    : [];
  return (
    <div class="stack error-marks">
      <MarksFiles held={held} />
      <Fault problem={problem} />
      {blocks.map((block) =>
        typeof block === "string" ? (
          <p key="unmatched" class="caution">
            {block}
          </p>
        ) : (
          <DataTable key="figures" table={block} showTitle isStale={isStale} />
        ),
      )}
    </div>
  );
}
