// The volunteers' turns, and the matrix that they fill.
import { at } from "../../../engine/base/report.js";
import type { Core } from "../../../engine/core/core.js";
import { terms } from "../../state/preferences.js";
import { isEmbedded } from "../../state/route.js";
import { numbers } from "../controls.js";
import { useSubjectInView } from "../in-view.js";
import { hashOf, settingsOf } from "../place.js";
import { words } from "../text/words.js";
import { playBeat } from "../turn.js";
import { Choices } from "../widgets.js";
import { Pad } from "./pad.js";
import { TAKES_EACH } from "./takes.js";
import { type Sample, trialsOf } from "./trials.js";
import { changeGame, type Game, NAMES } from "./volunteers.js";

interface Props {
  core: Core;
  game: Game;
}

/** Half of the square, since a pair counts once. A cell waits for the later of its two takes. */
function Matrix({ core, game: { people, way } }: Props) {
  const t = words.value.game;
  const slots = people.flatMap((person) => numbers(0, TAKES_EACH - 1).map((index) => ({ person, index })));
  const nameOf = ({ person, index }: Sample) => `${person.name}${index + 1}`;
  const pairOf = (later: Sample, earlier: Sample) => `${nameOf(later)} × ${nameOf(earlier)}`;
  const scores = new Map(
    Array.from(trialsOf(core, people, way), ({ later, earlier, score }) => [pairOf(later, earlier), score]),
  );
  return (
    <div class="take-matrix" role="img" aria-label={t.matrix} style={{ "--takes": slots.length }}>
      {slots.flatMap((later, row) =>
        slots.slice(0, row).map((earlier, column) => {
          const score = scores.get(pairOf(later, earlier));
          return (
            <i
              key={`${row} ${column}`}
              class={`${later.person === earlier.person ? "genuine" : "impostor"} ${score === undefined ? "" : "scored"}`}
              title={pairOf(later, earlier)}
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

export function Record({ core, game }: Props) {
  const t = words.value.game;
  const { people, typed } = settingsOf("game");
  const { next } = game;
  const prompt = next ? t.turn(next.name, next.takes.length + 1, TAKES_EACH) : t.allDone;
  useSubjectInView(game.people.flatMap(({ takes }) => takes).length);
  return (
    <>
      <div class="row spread">
        <div class="row choices">
          <span class="note">{t.volunteers}</span>
          <Choices
            label={t.volunteers}
            names={NAMES.map((_, index) => (index === 0 ? t.justMe : String(index + 1)))}
            value={people.value - 1}
            set={(index) => index + 1 !== people.value && changeGame({ people: index + 1 })}
          />
          {!isEmbedded.value && (
            <a class="everyone" href={hashOf("classroom")}>
              {t.everyone}
            </a>
          )}
        </div>
        <Choices
          label={t.way}
          names={t.ways}
          value={typed.value}
          set={(index) => index !== typed.value && changeGame({ typed: index })}
        />
      </div>
      <div class="pair recording">
        <div class="card playing">
          <Pad
            key={game.way}
            way={game.way}
            prompt={prompt}
            onTake={game.record}
            whenDone={
              !next && (
                <div class="taking done">
                  <h2 data-testid="prompt">{prompt}</h2>
                  <button type="button" class="primary" onClick={() => playBeat(1)}>
                    {at(t.views, 1)}
                  </button>
                </div>
              )
            }
          />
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
          <Matrix core={core} game={game} />
        </div>
      </div>
    </>
  );
}
