import type { ComponentChildren } from "preact";
import { count, score } from "../../engine/base/format.js";
import type { NamedTrial, WrongTrial } from "../../engine/wasm/core.js";
import { terms } from "../state/preferences.js";
import type { Held } from "./held-trials.js";
import { mediaFolder } from "./media.js";
import { SampleMedia } from "./sample-media.js";
import type { Marking } from "./use-marks.js";
import { errorWords } from "./words.js";

/** A marked trial need not be an error. */
export type ListedTrial = NamedTrial & Partial<WrongTrial>;

/** What every trial of a list shares. */
export interface Listing {
  held: Held;
  marking: Marking;
  showsFile: boolean;
  baselineName: string;
  onName: (name: string) => void;
}

interface Props extends Listing {
  trial: ListedTrial;
  /** From 0. */
  place: number;
  onEnlarge?: () => void;
}

/** A path from its person's folder on, and free to break between its parts. */
function shortPath(name: string, person = "") {
  const parts = name.split(/(?<=[\\/])/u);
  const folder = parts.findIndex((part) => /^(.+)[\\/]$/u.exec(part)?.[1] === person);
  const kept = folder > 0 ? ["…/", ...parts.slice(folder + 1)] : parts;
  return kept.flatMap((part) => part.split(/(?<=_)/u)).flatMap((piece) => [piece, <wbr />]);
}

function Sample({ name, person, held, onName, onEnlarge }: Props & { name: string; person?: string }) {
  const folder = mediaFolder.value;
  const hasPerson = person && person !== name;
  const filterBy = (text: string, style: string, label: ComponentChildren) => (
    <button type="button" class={style} title={text} tabIndex={-1} onClick={() => onName(text)}>
      {label}
    </button>
  );
  return (
    <div class="error-sample">
      {folder && <SampleMedia key={name} folder={folder} name={name} held={held} onEnlarge={onEnlarge} />}
      <span class="error-names">
        {hasPerson && filterBy(person, "error-name", person)}
        {filterBy(name, hasPerson ? "error-name note" : "error-name", shortPath(name, person))}
      </span>
    </div>
  );
}

export function TrialCard(props: Props) {
  const [t, words] = [errorWords.value, terms.value];
  const { trial, place, marking, showsFile, baselineName } = props;
  const { genuine, change, baselineScore = null, count: trials = 1, group, file, line } = trial;
  const side = genuine ? "genuine" : "impostor";
  const hasScore = !Number.isNaN(trial.score);
  const facts = [
    change &&
      change !== "notCompared" &&
      words.ofSystem(baselineName, baselineScore === null ? t.noScore : score(baselineScore)),
    trials > 1 && t.times(count(trials)),
    group,
    showsFile ? words.lines(file, String(line), false) : t.line(String(line)).replaceAll(" ", "\u00a0"),
  ];
  return (
    <>
      <span class="error-kind">
        <span class="error-place note">{count(place + 1)}</span>
        <b class={side}>{change ? t[genuine ? "falseReject" : "falseAccept"] : t.labelled[side]}</b>
        <span title={words.score}>{hasScore ? score(trial.score) : t.noScore}</span>
        {(change === "fixed" || change === "broken") && <span class="badge">{t.changes[change]}</span>}
      </span>
      <div class="error-samples">
        {trial.model && <Sample {...props} name={trial.model} person={trial.modelPerson} />}
        {trial.probe && <Sample {...props} name={trial.probe} person={trial.probePerson} />}
      </div>
      <span class="error-facts note">{facts.filter(Boolean).join(" · ")}</span>
      <button
        type="button"
        class="small error-mark"
        tabIndex={-1}
        disabled={!hasScore}
        aria-label={t.markOf(count(place + 1))}
        aria-pressed={marking.isMarked(trial)}
        onClick={() => marking.toggle(trial)}
      >
        {t.mark}
      </button>
    </>
  );
}
