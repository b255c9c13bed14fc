// Where a take is tapped or typed.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../text/words.js";
import { PHRASE, type Take, takeOf, type Way, WAYS } from "./takes.js";
import "../../styles/lesson-pad.css";

/** Long enough that one stroke too many does not begin the next take. */
const REST_MILLISECONDS = 600;
const LONGEST_PAUSE = 3000;

function useStrokes(way: Way, onTake: (take: Take) => void) {
  const times = useSignal<number[]>([]);
  const mishap = useSignal<"paused" | "mistyped" | undefined>(undefined);
  const isComplete = () => times.value.length > WAYS[way].usual.length;
  const restart = (why?: typeof mishap.value) => {
    times.value = [];
    mishap.value = why;
  };
  useEffect(() => {
    if (times.value.length === 0) return undefined;
    const timer = isComplete()
      ? setTimeout(() => restart(), REST_MILLISECONDS)
      : setTimeout(() => restart("paused"), LONGEST_PAUSE);
    return () => clearTimeout(timer);
  }, [times.value]);
  const strike = ({ timeStamp }: Event) => {
    if (isComplete()) return;
    times.value = [...times.value, timeStamp];
    mishap.value = undefined;
    if (isComplete()) onTake(takeOf(times.value));
  };
  return { times, mishap, isComplete, strike, restart };
}

type Strokes = ReturnType<typeof useStrokes>;

function Cues({ cues, struck }: { cues: string[]; struck: number }) {
  return (
    <span class="cues" aria-hidden="true">
      {cues.map((cue, index) => (
        <span key={index} class={index < struck ? "struck" : undefined}>
          {cue}
        </span>
      ))}
    </span>
  );
}

/** Calls `onKey` for a letter or digit, wherever the focus is, so that a volunteer can just begin. */
function useAnyLetter(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (
        /^(Key|Digit)/u.test(event.code) &&
        !event.repeat &&
        !isShortcut &&
        !document.querySelector("dialog[open]")
      )
        onKey(event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

function TapPad({ times, strike, restart, hint }: Strokes & { hint?: string }) {
  const t = words.value.game;
  useAnyLetter(strike);
  return (
    <button
      type="button"
      class="pad"
      data-takes-space
      onPointerDown={strike}
      // A click that no pointer made: Space, Enter or a screen reader.
      onClick={(event) => event.detail === 0 && strike(event)}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      // Or the browser would follow the touch with a click on whatever is under the finger by then.
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
      // The finger was scrolling the page.
      onPointerCancel={() => restart()}
    >
      <Cues cues={t.syllables} struck={times.value.length} />
      <span class="note">{hint ?? t.howToTap}</span>
    </button>
  );
}

/** Letters are timed as they arrive in the field, since a phone's keyboard sends no useful key events. */
function TypePad({ times, strike, restart, isComplete }: Strokes) {
  const t = words.value.game;
  const input = useRef<HTMLInputElement>(null);
  useAnyLetter(() => input.current?.focus());
  const typed = PHRASE.slice(0, times.value.length);
  return (
    <label class="pad">
      <Cues cues={Array.from(PHRASE)} struck={typed.length} />
      <input
        ref={input}
        value={typed}
        aria-label={t.howToType(PHRASE)}
        inputMode="email"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        data-takes-space
        onInput={(event) => {
          const field = event.currentTarget;
          if (field.value.toLowerCase() === PHRASE.slice(0, times.value.length + 1)) strike(event);
          else if (!isComplete()) restart("mistyped");
          field.value = PHRASE.slice(0, times.value.length);
        }}
      />
      <span class="note">{t.howToType(PHRASE)}</span>
    </label>
  );
}

interface Props {
  way: Way;
  prompt: string;
  /** In place of the usual words on how to tap. */
  hint?: string;
  onTake: (take: Take) => void;
  /** Takes the pad's place, but only after the rest, so that one stroke too many presses nothing in it. */
  whenDone?: ComponentChildren;
}

export function Pad({ way, prompt, hint, onTake, whenDone }: Props) {
  const t = words.value.game;
  const strokes = useStrokes(way, onTake);
  const mishap = strokes.mishap.value;
  if (whenDone && !strokes.isComplete()) return <>{whenDone}</>;
  return (
    <div class={strokes.isComplete() ? "taking taken" : "taking"}>
      <h2 aria-live="polite" data-testid="prompt">
        {prompt}
      </h2>
      {way === "tap" ? <TapPad {...strokes} hint={hint} /> : <TypePad {...strokes} />}
      <p class="caution" role="status">
        {mishap && t[mishap]}
      </p>
    </div>
  );
}
