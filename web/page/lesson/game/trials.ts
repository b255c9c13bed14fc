// People's takes as trials. The order of a pair makes no difference, so each pair is one trial.
import { at } from "../../../engine/base/report.js";
import type { Core } from "../../../engine/core/core.js";
import type { Person, Way } from "./takes.js";

export interface Sample {
  person: Person;
  /** Among that person's takes. */
  index: number;
}

export interface Trial {
  earlier: Sample;
  later: Sample;
  isGenuine: boolean;
  score: number;
}

/** One at a time, since 300 students make 719,400. */
export function* trialsOf(core: Core, people: Person[], way: Way): Generator<Trial> {
  const samples = people.flatMap((person) => person.takes.map((_, index) => ({ person, index })));
  const scores = core.takeScores(
    people.flatMap(({ takes }) => takes),
    way,
  );
  let pair = 0;
  for (const [place, later] of samples.entries())
    for (const earlier of samples.slice(0, place))
      yield { earlier, later, isGenuine: earlier.person === later.person, score: at(scores, pair++) };
}

const nameOf = ({ person, index }: Sample) =>
  `${person.isSimulated ? "simulated-" : ""}${person.name}/${index + 1}`;

export function fileOf(trials: Iterable<Trial>): File {
  const rows = Array.from(trials, ({ earlier, later, isGenuine, score }) =>
    [nameOf(earlier), nameOf(later), isGenuine ? "genuine" : "impostor", score].join(),
  );
  return new File(["model,probe,label,score\n", rows.join("\n"), "\n"], "score.csv", { type: "text/csv" });
}
