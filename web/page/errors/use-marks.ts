import { withMarks } from "../../engine/sections/common/wrong-labels.js";
import type { Threshold } from "../../engine/base/report.js";
import type { NamedTrial, WithMarks } from "../../engine/wasm/core.js";
import type { Held } from "./held-trials.js";
import { addMarks, keyOf, marks, removeMarks } from "./marks.js";
import { type Answer, useAnswer } from "./use-answer.js";

/** The marks, as they fall on one system's trials. */
export interface Marking {
  figures: Answer<{ found: WithMarks; threshold: Threshold } | undefined>;
  /** The marked trials that this system scored. */
  trials: NamedTrial[];
  isMarked: (trial: NamedTrial) => boolean;
  toggle: (trial: NamedTrial) => void;
}

export function useMarks({ scores, system }: Held, threshold: Threshold): Marking {
  const own = marks.value.trials;
  const figures = useAnswer(
    async () =>
      own.length > 0
        ? { marks: own, threshold, found: await withMarks(scores, { system, threshold }, own) }
        : undefined,
    [scores, system, threshold, own],
  );
  // A mark that was made on another system, or in an earlier reading, has another score or line here.
  const meant = new Map(
    figures.value?.marks.map((mark, place) => [mark, figures.value?.found.trials[place]]),
  );
  const trialOf = (mark: NamedTrial) => (meant.has(mark) ? meant.get(mark) : mark);
  const trials = new Map(own.flatMap((mark) => trialOf(mark) ?? []).map((trial) => [keyOf(trial), trial]));
  const isMarked = (trial: NamedTrial) => trials.has(keyOf(trial));
  return {
    figures,
    trials: [...trials.values()],
    isMarked,
    toggle(trial) {
      if (isMarked(trial)) removeMarks((mark) => keyOf(trialOf(mark) ?? mark) === keyOf(trial));
      else if (!Number.isNaN(trial.score)) addMarks([trial]);
    },
  };
}
