// The step in which a few volunteers share one device.
import { count, percent } from "../../../engine/base/format.js";
import { localCore } from "../../state/local-core.js";
import { ErrorRates } from "../../views/threshold-bar.js";
import { useAsync } from "../../widgets/use-async.js";
import { Dots } from "../dots.js";
import { type Facts, ratesOf } from "../facts.js";
import { type Setting, settingsOf } from "../place.js";
import { Stage } from "../stage.js";
import { words } from "../text/words.js";
import { playBeat } from "../turn.js";
import { simulate, useThreshold } from "../use-simulation.js";
import { Choices, Reading, ThresholdSlider } from "../widgets.js";
import { Door } from "./door.js";
import { Record } from "./record.js";
import { ScoreFileButtons } from "./score-file.js";
import { hasBothClasses, type Person, simulatedPeople, type Way } from "./takes.js";
import { fileOf, trialsOf } from "./trials.js";
import { gameOf } from "./volunteers.js";

/** Until the volunteers have made trials of both classes, simulated people stand in for them. */
async function measure(players: Person[], way: Way) {
  const core = await localCore();
  const standsIn = !hasBothClasses(players);
  const people = standsIn ? simulatedPeople(way) : players.filter(({ takes }) => takes.length > 0);
  const trials = [...trialsOf(core, people, way)];
  const { result } = await simulate(fileOf(trials));
  return { core, way, standsIn, people, trials, result };
}

type Measured = Awaited<ReturnType<typeof measure>>;

function factsOf({ people, result, standsIn }: Measured): Facts["game"] {
  const { eer, genuine } = result.system.value;
  return {
    ...ratesOf(result),
    eer: percent(eer),
    people: count(people.length),
    oneReject: percent(1 / genuine, 1),
    standsIn,
  };
}

function Scores({ measured, threshold }: { measured: Measured; threshold: Setting<number | undefined> }) {
  const t = words.value.game;
  const { people, trials, result } = measured;
  const facts = factsOf(measured);
  return (
    <>
      <Dots trials={trials} result={result} moveTo={threshold.set} />
      <div class="pair">
        <div class="card stack">
          <ThresholdSlider result={result} moveTo={threshold.set} />
          <ErrorRates result={result} />
        </div>
        <Reading id="class-eer" label={t.eerOf(facts.people)}>
          {facts.eer}
          <span class="caution">{t.rough(facts.oneReject)}</span>
        </Reading>
      </div>
      <div class="row choices">
        <button
          type="button"
          class="small"
          aria-pressed={threshold.value === undefined}
          onClick={() => threshold.set(undefined)}
        >
          {t.atEer}
        </button>
        <ScoreFileButtons file={() => fileOf(trials)} people={people} />
      </div>
    </>
  );
}

export function Game() {
  const t = words.value.game;
  const { view, people, typed, t: threshold } = settingsOf("game");
  const game = gameOf(typed.value === 1 ? "type" : "tap", people.value);
  const measured = useAsync(() => measure(game.people, game.way), [JSON.stringify(game.people), game.way]);
  useThreshold(measured?.result, threshold.value);
  if (!measured) return null;

  const isRecording = view.value === 0;
  const standsIn = measured.standsIn && !isRecording;
  return (
    <Stage step="game" facts={factsOf(measured)}>
      <div class="row spread">
        <Choices label={t.view} names={t.views} value={view.value} set={playBeat} />
        {(standsIn || people.value === 1) && (
          <span class="caution" data-testid="simulated">
            {standsIn ? t.standIns : t.company}
          </span>
        )}
      </div>
      {isRecording && <Record core={measured.core} game={game} />}
      {view.value === 1 && <Scores measured={measured} threshold={threshold} />}
      {view.value === 2 && measured.way === game.way && (
        <Door
          core={measured.core}
          game={game}
          people={measured.people}
          result={measured.result}
          moveTo={threshold.set}
        />
      )}
    </Stage>
  );
}
