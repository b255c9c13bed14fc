// The volunteers' turns, and the matrix that they fill.
import { at } from "../../../engine/base/report.js";
import { terms } from "../../state/preferences.js";
import { numbers } from "../controls.js";
import { settingsOf } from "../place.js";
import { words } from "../text/words.js";
import { playBeat } from "../turn.js";
import { Choices } from "../widgets.js";
import { similarity, TAKES_EACH, WAYS } from "./matcher.js";
import { Pad } from "./pad.js";
import { type Game, NAMES } from "./volunteers.js";

/** Half of the square, since a pair counts once. A cell waits for the later of its two takes. */
function Matrix({ game: { people, way } }: { game: Game }) {
  const t = words.value.game;
  const slots = people.flatMap((person) =>
    numbers(0, TAKES_EACH - 1).map((index) => ({ person, index, take: person.takes[index] })),
  );
  const nameOf = ({ person, index }: (typeof slots)[number]) => `${person.name}${index + 1}`;
  return (
    <div class="take-matrix" role="img" aria-label={t.matrix} style={{ "--takes": slots.length }}>
      {slots.flatMap((later, row) =>
        slots.slice(0, row).map((earlier, column) => {
          const score = later.take && earlier.take && similarity(earlier.take, later.take, WAYS[way]);
          return (
            <i
              key={`${row} ${column}`}
              class={`${later.person === earlier.person ? "genuine" : "impostor"} ${score === undefined ? "" : "scored"}`}
              title={`${nameOf(later)} × ${nameOf(earlier)}`}
              style={{ gridArea: `${row + 1} / ${column + 2}`, "--score": score }}
            >
              <span>{score?.toFixed(2).replace(/^0|\.00$/u, "")}</span>
            </i>
          );
        }),
      )}
      {people.flatMap(({ name }, index) => {
        const [first, span] = [index * TAKES_EACH + 1, `span ${TAKES_EACH}`];
        return [`${first} / 1 / ${span}`, `${slots.length + 1} / ${first + 1} / auto / ${span}`].map(
          (gridArea) => (
            <b key={gridArea} style={{ gridArea }}>
              {name}
            </b>
          ),
        );
      })}
      <p class="key">
        <span class="genuine">■ {terms.value.genuine}</span>
        <span class="impostor">■ {terms.value.impostor}</span>
        <span>{t.stronger}</span>
      </p>
    </div>
  );
}

export function Record({ game }: { game: Game }) {
  const t = words.value.game;
  const { people, typed } = settingsOf("game");
  const { next } = game;
  return (
    <>
      <div class="row spread">
        <div class="row choices">
          <span class="note">{t.volunteers}</span>
          <Choices
            label={t.volunteers}
            names={NAMES.map((_, index) => (index === 0 ? t.justMe : String(index + 1)))}
            value={people.value - 1}
            set={(index) => people.set(index + 1)}
          />
        </div>
        <Choices label={t.way} names={t.ways} {...typed} />
      </div>
      <div class="pair recording">
        <div class="card playing">
          {next ? (
            <Pad
              key={game.way}
              way={game.way}
              prompt={t.turn(next.name, next.takes.length + 1, TAKES_EACH)}
              onTake={game.record}
            />
          ) : (
            <div class="taking done">
              <h2 data-testid="prompt">{t.allDone}</h2>
              <button type="button" class="primary" onClick={() => playBeat(1)}>
                {at(t.views, 1)}
              </button>
            </div>
          )}
          <div class="row choices">
            <button type="button" class="small" disabled={!game.canUndo} onClick={game.undo}>
              {t.undo}
            </button>
            <button type="button" class="small" disabled={!game.hasBegun} onClick={game.clear}>
              {t.startAgain}
            </button>
          </div>
        </div>
        <div class="card">
          <Matrix game={game} />
        </div>
      </div>
    </>
  );
}
