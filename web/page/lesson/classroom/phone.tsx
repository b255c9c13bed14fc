// What a student sees after the QR code: the pad, and then a code and a tag. It needs no core.
import { useRef, useState } from "preact/hooks";
import { text } from "../../state/preferences.js";
import { hash, playHash } from "../../state/route.js";
import { Pad } from "../game/pad.js";
import { type Take, TAKES_EACH, type Way } from "../game/takes.js";
import { stored } from "../../state/stored.js";
import { words } from "../text/words.js";
import { codeOf, tagOf } from "./code.js";
import "../../styles/lesson-phone.css";

const HOURS_KEPT = 12;

/** A chat app's own browser closes when the student goes to send the code, and the tag is needed later. */
const NOTHING = { time: 0, tap: [] as Take[], type: [] as Take[] };
const played = stored("phone", NOTHING, "localStorage");
if (Date.now() - played.peek().time > HOURS_KEPT * 3_600_000) played.value = NOTHING;

function Code({ code }: { code: string }) {
  const t = words.value.phone;
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "notCopied">();
  const copy = () => {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- A room's own http host has no Clipboard API.
    setOutcome(document.execCommand("copy") ? "copied" : "notCopied");
  };
  return (
    <div class="stack">
      <label class="field wide">
        <h2>{t.send}</h2>
        <textarea ref={field} readOnly rows={Math.ceil(code.length / 21)} data-testid="code" value={code} />
      </label>
      <button type="button" class="primary" aria-live="polite" onClick={copy}>
        {outcome ? text.value[outcome] : t.copy}
      </button>
      <h2>{t.remember}</h2>
      <b class="tag" data-testid="tag">
        {tagOf(code)}
      </b>
      <p class="note">{t.aboutTag}</p>
    </div>
  );
}

export function Phone() {
  const t = words.value.phone;
  const way: Way = hash.value.startsWith(playHash("type")) ? "type" : "tap";
  const takes = played.value[way];
  const [isDoubting, setDoubting] = useState(false);
  const setTakes = (next: Take[]) => {
    played.value = { ...played.value, time: Date.now(), [way]: next };
    setDoubting(false);
  };
  const isDone = takes.length === TAKES_EACH;
  return (
    <div class="phone stack">
      <h1>{t.title}</h1>
      <div class="card playing">
        <Pad
          key={way}
          way={way}
          prompt={isDone ? t.done : t.take(takes.length + 1, TAKES_EACH)}
          hint={way === "tap" ? t.howToTap : undefined}
          onTake={(take) => setTakes([...takes, take])}
          whenDone={isDone && <Code code={codeOf(way, takes)} />}
        />
      </div>
      {isDoubting ? (
        <div class="row" role="alert">
          <p class="caution">{t.onlyOne}</p>
          <button type="button" onClick={() => setDoubting(false)}>
            {t.keep}
          </button>
          <button type="button" onClick={() => setTakes([])}>
            {t.discard}
          </button>
        </div>
      ) : (
        <div class="row">
          <button
            type="button"
            disabled={takes.length === 0}
            onClick={() => (isDone ? setDoubting(true) : setTakes(takes.slice(0, -1)))}
          >
            {isDone ? words.value.game.startAgain : t.undo}
          </button>
        </div>
      )}
      <p class="note">{t.about}</p>
    </div>
  );
}
