import { useState } from "preact/hooks";
import { count } from "../../../engine/base/format.js";
import { terms } from "../../state/preferences.js";
import { focusByArrows } from "../arrow-keys.js";
import { CELLS, GENUINE_CELLS, PEOPLE, RECORDINGS } from "../data.js";
import { beat, type Setting, settingsOf } from "../place.js";
import { Stage } from "../stage.js";
import { words } from "../text/words.js";
import { Reading, Slider } from "../widgets.js";

const scoresOf = (isGenuine: boolean) =>
  CELLS.filter((cell) => cell.isGenuine === isGenuine).map(({ score }) => score);

function Matrix({ cells }: { cells: Setting }) {
  const t = words.value.trials;
  const [focused, setFocused] = useState(0);
  // One bit for each cell.
  const picked = cells.value >>> 0;
  const isPicked = (cell: number) => ((picked >>> cell) & 1) === 1;
  const found = CELLS.filter(({ isGenuine }, cell) => isGenuine && isPicked(cell)).length;
  const hasWrong = (picked & ~GENUINE_CELLS) !== 0;

  const cellButton = (cell: number, score: number, name: string) => (
    <button
      type="button"
      role="checkbox"
      tabIndex={cell === focused ? 0 : -1}
      onFocus={() => setFocused(cell)}
      aria-checked={isPicked(cell)}
      aria-label={words.value.labelled(name, String(score))}
      class={isPicked(cell) ? (CELLS[cell]?.isGenuine ? "found" : "not-genuine") : undefined}
      onClick={() => cells.set((picked ^ (1 << cell)) >>> 0)}
    >
      {score.toFixed(2)}
    </button>
  );
  return (
    <div class="card stack">
      <table
        class="score-matrix"
        role="grid"
        aria-label={t.matrix}
        data-takes-arrows
        onKeyDown={focusByArrows(PEOPLE.length)}
      >
        <thead>
          <tr>
            <td />
            {PEOPLE.map((person) => (
              <th key={person} scope="col">
                {t.model(person)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {RECORDINGS.map(({ person, take, scores }, row) => (
            <tr key={row}>
              <th scope="row">{t.recording(person, String(take))}</th>
              {scores.map((score, column) => (
                <td key={column}>
                  {cellButton(
                    row * PEOPLE.length + column,
                    score,
                    `${t.recording(person, String(take))} × ${t.model(PEOPLE[column] ?? "")}`,
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p aria-live="polite" data-testid="picked">
        {hasWrong ? t.wrongCell : picked === GENUINE_CELLS ? t.allFound : t.foundSoFar(String(found))}{" "}
        {picked !== GENUINE_CELLS && (
          <button type="button" class="link" onClick={() => cells.set(GENUINE_CELLS)}>
            {t.showThem}
          </button>
        )}
      </p>
    </div>
  );
}

export function Trials() {
  const t = words.value.trials;
  const { cells, n: people, k: takes } = settingsOf("trials");
  const facts = {
    people: count(people.value),
    takes: count(takes.value),
    genuine: count(takes.value * people.value),
    impostor: count(takes.value * people.value * (people.value - 1)),
    lowestGenuine: Math.min(...scoresOf(true)).toFixed(2),
    highestImpostor: Math.max(...scoresOf(false)).toFixed(2),
  };
  const { labelled } = words.value;
  const isAboutSize = ["crowd", "ask", "reveal"].includes(beat.value.name);
  return (
    <Stage step="trials" facts={facts}>
      <div class={isAboutSize ? "pair wider-left reversed" : "pair wider-left"}>
        <Matrix cells={cells} />
        <div class="stack any-size">
          <h2>{t.anySize}</h2>
          <Slider label={t.people} setting={people} show={count} />
          <Slider label={t.probes} setting={takes} />
          <Reading id="genuine-trials" label={labelled(terms.value.genuine, "kN")}>
            {facts.genuine}
          </Reading>
          <Reading id="impostor-trials" label={labelled(terms.value.impostor, "kN(N − 1)")}>
            {beat.value.name === "ask" ? "?" : facts.impostor}
          </Reading>
        </div>
      </div>
    </Stage>
  );
}
