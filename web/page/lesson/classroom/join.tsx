// The QR code that students scan, and the place where their chat is pasted.
import { batch, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { count } from "../../../engine/base/format.js";
import { openLessonLink, playHash } from "../../state/route.js";
import { fileTaker } from "../../views/intake.js";
import { ForPhones } from "../for-phones.js";
import type { Way } from "../game/takes.js";
import { hostedAddress, baseOfLinks } from "../../state/hosted-copy.js";
import { useSubjectInView } from "../in-view.js";
import { stored } from "../../state/stored.js";
import { beatIndex, change, settingsOf } from "../place.js";
import { words } from "../text/words.js";
import { Choices, Reading } from "../widgets.js";
import { codesIn } from "./code.js";
import { LONGEST_CHAT, MOST_STUDENTS, NOBODY, type Outcome, withChat } from "./roll.js";

export const roll = stored("roll", NOBODY);
/** The roll before the last paste or clearing. */
const before = signal<typeof NOBODY | undefined>(undefined);
const outcome = signal<Outcome | undefined>(undefined);

export const chosenWay = (): Way => (settingsOf("classroom").typed.value === 1 ? "type" : "tap");

function setRoll(next: typeof NOBODY, why?: Outcome): void {
  batch(() => {
    if (JSON.stringify(next) !== JSON.stringify(roll.value)) {
      before.value = roll.value;
      roll.value = next;
      change("classroom", { t: undefined });
    }
    if (why && "way" in why) change("classroom", { typed: Number(why.way === "type") });
    outcome.value = why;
  });
}

function receive(chat: string): void {
  const next = withChat(roll.value, chosenWay(), chat);
  setRoll(next.roll, next.outcome);
}

/** In this step, whatever is pasted or dropped is a chat. It must not reach Analyse, which would keep it. */
export function useChats(): void {
  useEffect(() => () => void (outcome.value = undefined), [beatIndex.value]);
  useEffect(() => {
    const onPaste = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      // A field takes an address or a tag, and stores it. So it must not take a chat.
      const isOneWord = !/\s/u.test(pasted.trim()) && codesIn(pasted).codes.length === 0;
      if (!pasted || (isOneWord && event.target instanceof Element && event.target.closest("input, dialog")))
        return;
      event.preventDefault();
      event.stopPropagation();
      if (openLessonLink(pasted)) return;
      receive(pasted);
      // The clicker's keys must turn the lesson again.
      if (event.target instanceof HTMLTextAreaElement) event.target.blur();
    };
    addEventListener("paste", onPaste, true);
    fileTaker.value = (files) => {
      const all = new Blob(files.flatMap((file) => [file, "\n"]));
      if (all.size > LONGEST_CHAT) outcome.value = { tooLong: true };
      else void all.text().then(receive);
    };
    return () => {
      removeEventListener("paste", onPaste, true);
      fileTaker.value = undefined;
    };
  }, []);
}

function describe(found: Outcome): string {
  const t = words.value.classroom;
  if ("tooLong" in found) return t.tooLong(count(LONGEST_CHAT));
  if ("tooMany" in found) return t.tooMany(count(found.tooMany), count(MOST_STUDENTS));
  const { added, repeated, damaged, ofOtherGame } = found;
  if (added + repeated + damaged + ofOtherGame === 0) return t.noCodes;
  return t.found(count(added), count(repeated), count(damaged), ofOtherGame > 0 ? count(ofOtherGame) : "");
}

/** What came of the last paste. */
export function PasteOutcome() {
  const found = outcome.value;
  return (
    <p class={found && !("way" in found) ? "outcome invalid" : "outcome"} role="status" data-testid="pasted">
      {found && describe(found)}
    </p>
  );
}

/** Longer than any code, so it was not typed by hand. */
const LONGEST_TYPED = 100;

export function Join() {
  const t = words.value.classroom;
  const { ways, way: wayLabel, undo } = words.value.game;
  const way = chosenWay();
  const link = baseOfLinks() + playHash(way);
  const students = roll.value[way].length;
  useSubjectInView(outcome.value);
  return (
    <div class="pair joining">
      <div class="card playing">
        <Choices
          label={wayLabel}
          names={ways}
          value={Number(way === "type")}
          set={(typed) => {
            change("classroom", { typed, t: undefined });
            outcome.value = undefined;
          }}
        />
        <ForPhones link={link} />
        <a href={hostedAddress.value ? link : playHash(way)} target="_blank" data-testid="play-link">
          {hostedAddress.value ? link : t.playHere}
        </a>
      </div>
      <div class={outcome.value ? "stack subject" : "stack"}>
        <Reading id="students" label={t.codesSoFar}>
          {count(students)}
          {students < 2 && (
            <span class="caution" data-testid="simulated">
              {t.untilCodes}
            </span>
          )}
        </Reading>
        <div class="card playing">
          <label class="field wide">
            <span>{t.paste}</span>
            <textarea
              rows={2}
              autocomplete="off"
              spellcheck={false}
              placeholder={t.pasteHint}
              // Text that comes with no paste: dragged in, typed, or put there by a phone's keyboard.
              onInput={({ currentTarget: field }) => {
                if (field.value.length <= LONGEST_TYPED && codesIn(field.value).codes.length === 0) return;
                receive(field.value);
                field.value = "";
              }}
            />
          </label>
          <PasteOutcome />
          <div class="row choices">
            <button
              type="button"
              class="small"
              disabled={!before.value}
              onClick={() => {
                setRoll(before.value ?? NOBODY);
                before.value = undefined;
              }}
            >
              {undo}
            </button>
            <button
              type="button"
              class="small"
              disabled={students === 0}
              onClick={() => setRoll({ ...roll.value, [way]: [] })}
            >
              {t.clear}
            </button>
          </div>
        </div>
      </div>
    </div>
  );
}
