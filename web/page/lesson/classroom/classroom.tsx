// The step in which everyone plays, and the class is the data.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { count, percent } from "../../../engine/base/format.js";
import { at } from "../../../engine/base/report.js";
import { useAsync } from "../../widgets/use-async.js";
import { type Facts, ratesOf } from "../facts.js";
import { ScoreFileButtons } from "../game/score-file.js";
import { fileOf, trialsOf } from "../game/trials.js";
import { beat, settingsOf } from "../place.js";
import { Stage } from "../stage.js";
import { words } from "../text/words.js";
import { useThreshold } from "../use-simulation.js";
import { Groups, useGroups } from "./groups.js";
import { chosenWay, Join, PasteOutcome, roll, useChats } from "./join.js";
import { measure, type Measured } from "./measure.js";
import { leaders, People, Tags } from "./people.js";
import { Scores } from "./scores.js";
import { Search, aimsOf } from "./search.js";

const SEARCHES = ["search", "ask", "reveal"];

function Heading({ core, students, takes }: Measured) {
  const t = words.value.classroom;
  const real = students.filter(({ isSimulated }) => !isSimulated);
  const size = count(students.length);
  return (
    <div class="row spread class-heading">
      {real.length === students.length ? (
        <b data-testid="class-size">{t.yourClass(size)}</b>
      ) : (
        <b class="caution" data-testid="simulated">
          {real[0] ? t.simulatedBut(size, real[0].name) : t.simulatedClass(size)}
        </b>
      )}
      <div class="row choices">
        <ScoreFileButtons file={() => fileOf(trialsOf(core, students, takes.way))} people={students} />
      </div>
    </div>
  );
}

function Story(measured: Measured) {
  const { core, takes, students, result } = measured;
  const { t: threshold } = settingsOf("classroom");
  const view = SEARCHES.includes(beat.value.name) ? "search" : beat.value.name;
  const usual = view === "search" ? aimsOf(result).chosen.threshold : undefined;
  useThreshold(result, threshold.value ?? usual);

  const groups = useGroups(measured);
  const searchedAt = view === "search" ? (result.threshold.value ?? Infinity) : undefined;
  const matches = useMemo(
    () => (searchedAt === undefined ? undefined : core.classFalseMatches(takes, searchedAt)),
    [takes, searchedAt],
  );
  const facts: Facts["classroom"] = {
    ...ratesOf(result),
    ...groups.facts,
    eer: percent(result.system.value.eer),
    people: count(students.length),
    recognised: at(leaders(students, "recognisedRank"), 0).name,
    imitated: at(leaders(students, "imitatedRank"), 0).name,
    others: count(students.length - 1),
    searched: percent(matches?.counted.at(-1) ?? null, 1),
  };
  const views: Record<string, ComponentChildren> = {
    scores: <Scores result={result} eer={facts.eer} />,
    groups: <Groups {...groups} eer={result.system.value.eer} />,
    people: <People students={students} />,
    tags: <Tags students={students} />,
    search: matches && <Search result={result} matches={matches} facts={facts} />,
  };
  return (
    <Stage step="classroom" facts={facts}>
      {view === "join" ? (
        <Join />
      ) : (
        <>
          <Heading {...measured} />
          <PasteOutcome />
          {views[view]}
        </>
      )}
    </Stage>
  );
}

export function Classroom() {
  const way = chosenWay();
  const codes = roll.value[way];
  const measured = useAsync(() => measure(way, codes), [way, codes]);
  useChats();
  return measured ? <Story {...measured} /> : null;
}
