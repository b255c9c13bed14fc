// Every wrong trial of the system in view, with its samples, the user's marks and the suspect labels.
import { useEffect, useRef, useState } from "preact/hooks";
import {
  baselineOf,
  ErrorList,
  type ErrorPage,
  type Listed,
} from "../../engine/sections/common/error-list.js";
import { count } from "../../engine/base/format.js";
import { at, type SystemReport, toJson } from "../../engine/base/report.js";
import { ruleOf } from "../../engine/sections/common/tables.js";
import suspects from "../../engine/sections/suspects.js";
import type { NamedTrial } from "../../engine/wasm/core.js";
import { download } from "../state/files.js";
import { language, terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { filesToCompare } from "../views/experiment/open-together.js";
import { Fold } from "../widgets/containers.js";
import { type Choice, choiceIn, filterOf, Filters, isFiltered, UNFILTERED } from "./filters.js";
import { type Held, heldTrials } from "./held-trials.js";
import { keyOf } from "./marks.js";
import { Fault, MarksPanel } from "./marks-panel.js";
import { MediaBar, MediaDrop } from "./media-bar.js";
import { Suspects } from "./suspects.js";
import { PAGE_ROWS, TrialList } from "./trial-list.js";
import { useAnswer } from "./use-answer.js";
import { useMarks } from "./use-marks.js";
import { errorWords } from "./words.js";
import "./errors.css";

/** The system in view at its threshold, against the baseline at its own if the core holds both. */
function listedIn(result: Result, held: Held): Listed {
  const { systems, selected } = result.all.value;
  const baseline = baselineOf(result.all.value, selected) ?? selected;
  const thresholdOf = (system: number) => at(systems, system).atThreshold.threshold;
  const other = baseline === selected ? undefined : heldTrials(result, baseline);
  return {
    system: held.system,
    threshold: thresholdOf(selected),
    baseline:
      other?.scores === held.scores ? { system: other.system, threshold: thresholdOf(baseline) } : undefined,
  };
}

/** A page, with what it was asked for. */
interface Shown extends ErrorPage {
  listed: Listed;
  choice: Choice;
}

function summaryOf({ counts, listed, choice }: Shown, system: SystemReport, baseline: SystemReport): string {
  const t = errorWords.value;
  const rule = ruleOf(terms.value, system, listed);
  const errors = t.counts(count(counts.falseAccepts), count(counts.falseRejects));
  if (choice.change === "fixed")
    return t[isFiltered({ ...choice, change: null }) ? "filteredFixed" : "listedFixed"](
      errors,
      baseline.name,
    );
  if (isFiltered(choice)) return t.filtered(errors, rule);
  return counts.rows > 0 ? t.listed(errors, rule) : t.noErrors(rule);
}

/** A trial that is unmarked while the marks are listed stays in that list, so a slip can be undone. */
function useListedMarks(trials: NamedTrial[], isListing: boolean): NamedTrial[] {
  const seen = useRef(new Map<string, NamedTrial>()).current;
  if (!isListing) seen.clear();
  else for (const trial of trials) seen.set(keyOf(trial), trial);
  return [...seen.values()];
}

function SaveList({ held, shown, name }: { held: Held; shown: Shown; name: string }) {
  const [isSaving, setSaving] = useState(false);
  const save = async () => {
    setSaving(true);
    // Excel takes a file for UTF-8 only after this mark.
    const pieces: BlobPart[] = ["\ufeff", await held.scores.calculate("errorCsvHeader")];
    await ErrorList.of(held.scores).csv(shown.listed, filterOf(shown.choice), name, (piece) =>
      pieces.push(new Blob([piece])),
    );
    download(`${name}-errors.csv`, ...pieces);
  };
  return (
    <button
      type="button"
      class="small no-print"
      disabled={isSaving}
      onClick={() => void save().finally(() => setSaving(false))}
    >
      {isSaving ? text.value.working : errorWords.value.saveList}
    </button>
  );
}

function Review({ result, held }: { result: Result; held: Held }) {
  const t = errorWords.value;
  const system = result.system.value;
  const baseline =
    result.all.value.systems[baselineOf(result.all.value, result.selected.value) ?? -1] ?? system;
  const chosen = choiceIn(result);
  const choice = chosen.value;
  const listed = listedIn(result, held);
  const marking = useMarks(held, listed.threshold);
  const top = useRef<HTMLDivElement>(null);

  const filter = filterOf(choice);
  const from = choice.cursor - (choice.cursor % PAGE_ROWS);
  const {
    value: shown,
    problem,
    isStale,
  } = useAnswer<Shown>(
    async (signal) => ({
      ...(await ErrorList.of(held.scores).page(listed, filter, from, PAGE_ROWS, signal)),
      listed,
      choice,
    }),
    [held.scores, toJson([listed, filter])],
    [from],
  );
  const facts = shown?.facts;
  // A filter that this system has no menu for must not empty its list unseen.
  useEffect(() => {
    const { change, group, ...rest } = chosen.peek();
    const hasGroup = group === null || facts?.groups.includes(group);
    if (facts && !(hasGroup && (!change || facts.isCompared)))
      chosen.value = { ...rest, change: facts.isCompared ? change : null, group: hasGroup ? group : null };
  }, [facts]);

  const listsMarks = choice.kind === "marked";
  const marked = useListedMarks(marking.figures.isStale ? [] : marking.trials, listsMarks);
  const lastPage = Math.max(0, Math.ceil(marked.length / PAGE_ROWS) - 1) * PAGE_ROWS;
  const start = Math.min(from, lastPage);
  const page = listsMarks
    ? { rows: marked.slice(start, start + PAGE_ROWS), from: start, total: marked.length }
    : shown && { rows: shown.rows, from: shown.from, total: shown.counts.rows };
  const hasNames = facts !== undefined && (facts.hasModels || facts.hasProbes);
  const showNames = (name: string, otherName?: string) => {
    chosen.value = { ...UNFILTERED, name, otherName };
    top.current?.scrollIntoView({ block: "nearest" });
  };

  return (
    <MediaDrop isOn={hasNames}>
      <div ref={top} class="row no-print">
        <Filters
          choice={chosen}
          facts={facts}
          baselineName={baseline.name}
          hasMarks={marking.trials.length > 0}
        />
      </div>
      {hasNames && <MediaBar />}
      <Fault problem={problem} />
      {!problem && (
        <div class="row spread">
          <p role="status">
            {listsMarks
              ? t.listedMarks(count(marking.trials.length))
              : shown
                ? summaryOf(shown, system, baseline)
                : text.value.working}
          </p>
          {shown && !listsMarks && <SaveList held={held} shown={shown} name={system.name} />}
        </div>
      )}
      {facts?.isCompared && !listsMarks && (
        <p class="note">
          {t.aboutChanges(baseline.name, ruleOf(terms.value, baseline, baseline.atThreshold))}
        </p>
      )}
      {filesToCompare(result) && <p class="note no-print">{t.openTogether(text.value.questions.compare)}</p>}
      {page && page.total > 0 && (
        <TrialList
          {...page}
          cursor={choice.cursor}
          onCursor={(cursor) => (chosen.value = { ...chosen.peek(), cursor })}
          isStale={isStale && !listsMarks}
          held={held}
          marking={marking}
          showsFile={facts?.hasSeveralFiles ?? false}
          baselineName={baseline.name}
          onName={showNames}
        />
      )}
      <MarksPanel held={held} marking={marking} system={system} />
      {hasNames && (
        <Fold {...suspects.words[language.value]}>
          <Suspects held={held} system={system} hasPairs={facts.hasPeople} onNames={showNames} />
        </Fold>
      )}
    </MediaDrop>
  );
}

export function WrongTrials({ result }: { result: Result }) {
  const selected = result.selected.value;
  const held = heldTrials(result, selected);
  return held ? (
    <Review key={selected} result={result} held={held} />
  ) : (
    <p class="note">{errorWords.value.needsFiles}</p>
  );
}
