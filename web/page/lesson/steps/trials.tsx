import { count } from "../../../engine/format.js";
import { terms } from "../../state/preferences.js";
import { CELLS, PEOPLE, RECORDINGS } from "../data.js";
import { peekSetting, setSetting, setting } from "../place.js";
import { words } from "../text/words.js";
import { Reading, Slider } from "../widgets.js";

const GENUINE_CELLS =
  CELLS.reduce((bits, { isGenuine }, cell) => bits | (Number(isGenuine) << cell), 0) >>> 0;

export function Trials() {
  const t = words.value.trials;
  const people = setting("n", 4, [2, 3, 4, 5, 10, 20, 50, 100, 200, 500, 1000]);
  const probes = setting("k", 2, [1, 2, 3, 4, 5, 10]);
  // One bit for each cell.
  const picked = (peekSetting("cells") ?? 0) >>> 0;
  const isPicked = (cell: number) => ((picked >>> cell) & 1) === 1;
  const found = CELLS.filter(({ isGenuine }, cell) => isGenuine && isPicked(cell)).length;
  const hasWrong = (picked & ~GENUINE_CELLS) !== 0;

  const cellButton = (cell: number, score: number, name: string) => (
    <button
      type="button"
      role="checkbox"
      aria-checked={isPicked(cell)}
      aria-label={`${name}: ${score}`}
      class={isPicked(cell) ? (CELLS[cell]?.isGenuine ? "found" : "not-genuine") : undefined}
      onClick={() => setSetting("cells", (picked ^ (1 << cell)) >>> 0)}
    >
      {score.toFixed(2)}
    </button>
  );
  return (
    <div class="pair wider-left">
      <div class="card stack">
        <table class="score-matrix">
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
            <button type="button" class="link" onClick={() => setSetting("cells", GENUINE_CELLS)}>
              {t.showThem}
            </button>
          )}
        </p>
      </div>
      <div class="stack">
        <Slider label={t.people} setting={people} show={count} />
        <Slider label={t.probes} setting={probes} />
        <Reading id="genuine-trials" label={`${terms.value.genuine}: kN`}>
          {count(probes.value * people.value)}
        </Reading>
        <Reading id="impostor-trials" label={`${terms.value.impostor}: kN(N − 1)`}>
          {count(probes.value * people.value * (people.value - 1))}
        </Reading>
      </div>
    </div>
  );
}
