// What a reading gives: the two classes' scores, and their counts.
import { useState } from "preact/hooks";
import { count, plain } from "../../../engine/base/format.js";
import { at, type SystemReport } from "../../../engine/base/report.js";
import { describeLeftOut } from "../../../engine/sections/common/facts.js";
import { language, terms, text } from "../../state/preferences.js";
import { type Loaded, scoresOf } from "../../state/loaded.js";
import { Select } from "../../widgets/controls.js";
import { useAsync } from "../../widgets/use-async.js";

const CLASSES = ["impostor", "genuine"] as const;
/** Finding the people reads the files again, which a preview must not do to a large one. */
const MOST_BYTES_FOR_PEOPLE = 2 ** 24;
const MOST_TRIALS_FOR_PEOPLE = 1e6;

/** Each class is scaled to its own peak, or a few genuine trials would vanish beside many impostors. */
function outline(counts: number[]): string {
  const peak = Math.max(1, ...counts);
  return `M0 1${counts.map((trials) => `V${1 - trials / peak}h1`).join("")}V1`;
}

function Histograms({ system: { distribution, higherIsGenuine } }: { system: SystemReport }) {
  const { edges } = distribution;
  if (edges.length < 2) return null;
  const tick = (index: number) => plain(Number(at(edges, index).toPrecision(3)));
  return (
    <div class="histograms">
      <svg
        viewBox={`0 -0.03 ${edges.length - 1} 1.03`}
        preserveAspectRatio="none"
        role="img"
        aria-label={text.value.readingTable.distributions}
      >
        {CLASSES.map((side) => (
          <path key={side} class={side} d={outline(distribution[side])} />
        ))}
      </svg>
      <div class="row spread note">
        <span>{tick(0)}</span>
        <span>{terms.value[higherIsGenuine ? "higherIsGenuine" : "lowerIsGenuine"]}</span>
        <span>{tick(-1)}</span>
      </div>
    </div>
  );
}

async function peopleIn({ source, report }: Loaded, system: number): Promise<number> {
  const { genuine, impostor } = at(report.systems, system);
  const bytes = source?.files.reduce((sum, { size }) => sum + size, 0) ?? 0;
  if (!source || bytes > MOST_BYTES_FOR_PEOPLE || genuine + impostor > MOST_TRIALS_FOR_PEOPLE) return 0;
  const { trials } = scoresOf(source);
  await trials.findPeople();
  return trials.ask("people", system);
}

export function Trials({ loaded, isStale }: { loaded: Loaded; isStale: boolean }) {
  const t = text.value.readingTable;
  const { systems } = loaded.report;
  const [chosen, setChosen] = useState(0);
  const index = chosen < systems.length ? chosen : 0;
  const system = at(systems, index);
  // The result reports whatever goes wrong there.
  const found = useAsync(
    async () => ({ system, people: await peopleIn(loaded, index).catch(() => 0) }),
    [system],
  );
  return (
    <div class="trials" aria-busy={isStale}>
      {systems.length > 1 && (
        <Select
          label={(system.set === undefined ? t.oneOfSystems : t.oneOfResults)(count(systems.length))}
          value={String(index)}
          options={systems.map(({ name }, number) => [String(number), name])}
          onChange={(number) => setChosen(Number(number))}
        />
      )}
      <Histograms system={system} />
      <p role="status" data-testid="counts">
        <b class="genuine">{t.genuine(count(system.genuine))}</b>
        {t.comma}
        <b class="impostor">{t.impostor(count(system.impostor))}</b>
        {found?.system === system && found.people > 0 && t.comma + t.people(count(found.people))}
      </p>
      {system.leftOut.map((entry, place) => (
        <p key={place} class="caution">
          {describeLeftOut(entry, language.value)}
        </p>
      ))}
    </div>
  );
}
