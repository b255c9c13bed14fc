// A live attempt to get in, against one take of the person who is claimed.
import { useState } from "preact/hooks";
import { count, score } from "../../../engine/base/format.js";
import { at } from "../../../engine/base/report.js";
import type { Core } from "../../../engine/core/core.js";
import { useSubjectInView } from "../in-view.js";
import { settingsOf } from "../place.js";
import { words } from "../text/words.js";
import { Choices, type Movable, ThresholdSlider } from "../widgets.js";
import { Pad } from "./pad.js";
import { type Person, simulatedTakes, type Take } from "./takes.js";
import type { Attempt, Game } from "./volunteers.js";

const lengthOf = (take: Take) => take.reduce((sum, gap) => sum + gap, 0);

/** A take's strokes along a line of `span` milliseconds. They flash in its rhythm when it appears. */
function Rhythm({ name, take, span }: { name: string; take: Take; span: number }) {
  const times = [0, ...take.map((_, index) => lengthOf(take.slice(0, index + 1)))];
  return (
    <div class="rhythm">
      <span class="note">{name}</span>
      <div aria-hidden="true">
        {times.map((time, index) => (
          <i key={index} style={{ left: `${(100 * time) / span}%`, animationDelay: `${time}ms` }} />
        ))}
      </div>
    </div>
  );
}

interface Props extends Movable {
  core: Core;
  game: Game;
  people: Person[];
}

export function Door({ core, game, people, result, moveTo }: Props) {
  const t = words.value.game;
  const { claim, owner } = settingsOf("game");
  const [replays, setReplays] = useState(0);
  useSubjectInView(game.attempts.length);
  const threshold = result.threshold.value ?? Infinity;
  const claimed = people[claim.value] ?? at(people, 0);
  // One comparison, as in the trials that set the threshold. The best of several would let more impostors in.
  const against = at(claimed.takes, -1);
  const isOwner = owner.value === 1 && !claimed.isSimulated;
  const tryWith = (take: Take, by: Pick<Attempt, "isOwner" | "isSimulated">) =>
    game.attempt({
      ...by,
      take,
      claim: claimed.name,
      score: at(core.takeScores([against, take], game.way), 0),
    });
  const isLetIn = (attempt: Attempt) => attempt.score >= threshold;

  const last = game.attempts.at(-1);
  const shown = last?.claim === claimed.name ? last : undefined;
  const span = Math.max(lengthOf(against), lengthOf(shown?.take ?? []));
  const tally = (ofOwners: boolean): [string, string] => {
    const tried = game.attempts.filter((attempt) => attempt.isOwner === ofOwners);
    return [count(tried.filter(isLetIn).length), count(tried.length)];
  };
  const verdict = (attempt: Attempt) => {
    const [ifIn, ifOut] = attempt.isOwner
      ? (["trueAccept", "falseReject"] as const)
      : (["falseAccept", "trueReject"] as const);
    return (
      <>
        <b>{isLetIn(attempt) ? t.letIn : t.turnedAway}</b>
        <span>
          {attempt.score.toFixed(2)} {isLetIn(attempt) ? "≥" : "<"} {score(threshold)} ·{" "}
          {t.outcomes[isLetIn(attempt) ? ifIn : ifOut]}
        </span>
      </>
    );
  };
  const simulateImpostor = () => {
    const take = at(simulatedTakes(game.way, 100 + game.attempts.length, 1), 0);
    tryWith(take, { isOwner: false, isSimulated: true });
  };
  return (
    <>
      <div class="row spread">
        <div class="row choices">
          <span class="note">{t.claim}</span>
          <Choices
            label={t.claim}
            names={people.map(({ name }) => name)}
            value={people.indexOf(claimed)}
            set={claim.set}
          />
        </div>
        {!claimed.isSimulated && <Choices label={t.really} names={t.reallyIs(claimed.name)} {...owner} />}
      </div>
      <div class="pair recording">
        <div class="card playing">
          <Pad
            way={game.way}
            prompt={(isOwner ? t.comeIn : t.passAs)(claimed.name)}
            onTake={(take) => tryWith(take, { isOwner, isSimulated: false })}
          />
          <p
            class={`verdict ${shown ? (isLetIn(shown) ? "in" : "out") : ""}`}
            role="status"
            data-testid="verdict"
          >
            {shown ? verdict(shown) : t.waiting}
          </p>
        </div>
        <div class="card playing rhythms">
          <div class="row choices">
            <button type="button" class="small" onClick={() => setReplays(replays + 1)}>
              {t.watch(claimed.name)}
            </button>
            <button type="button" class="small" onClick={simulateImpostor}>
              {t.simulateImpostor}
            </button>
          </div>
          <Rhythm
            key={`${claimed.name} ${replays}`}
            name={t.lastTake(claimed.name)}
            take={against}
            span={span}
          />
          {shown && (
            <Rhythm
              key={game.attempts.length}
              name={shown.isSimulated ? t.simulatedAttempt : t.attempt}
              take={shown.take}
              span={span}
            />
          )}
          <ThresholdSlider result={result} moveTo={moveTo} />
          <p class="note" data-testid="tally">
            {t.tally(...tally(false), ...tally(true))}
          </p>
        </div>
      </div>
    </>
  );
}
