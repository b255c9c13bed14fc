// One page of trials, with the keys that go through all of them.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../engine/base/clamp.js";
import { count } from "../../engine/base/format.js";
import { Dialog } from "../widgets/containers.js";
import { NumberField } from "../widgets/controls.js";
import { mediaFolder } from "./media.js";
import { playAll } from "./sample-media.js";
import { type ListedTrial, type Listing, TrialCard } from "./trial-card.js";
import { errorWords } from "./words.js";

export const PAGE_ROWS = 12;

const STEPS: Partial<Record<string, number>> = {
  ArrowDown: 1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
  PageDown: PAGE_ROWS,
  PageUp: -PAGE_ROWS,
  Home: -Infinity,
  End: Infinity,
};

interface Props extends Listing {
  rows: ListedTrial[];
  /** The place of the first row, among `total`. */
  from: number;
  total: number;
  /** The place that the keys act on. Its page may still be on its way. */
  cursor: number;
  onCursor: (place: number) => void;
  isStale: boolean;
}

function Pager({ from, total, onCursor }: Pick<Props, "from" | "total" | "onCursor">) {
  const t = errorWords.value;
  const [page, pages] = [from / PAGE_ROWS + 1, Math.ceil(total / PAGE_ROWS)];
  const turnTo = (wanted: number) => onCursor((clamp(wanted, 1, pages) - 1) * PAGE_ROWS);
  return (
    <div class="row tight">
      <button type="button" class="small" disabled={page === 1} onClick={() => turnTo(page - 1)}>
        {t.previous}
      </button>
      <NumberField
        label={t.page}
        value={String(page)}
        unit={t.ofPages(count(pages))}
        accepts={Number.isInteger}
        onValue={turnTo}
      />
      <button type="button" class="small" disabled={page === pages} onClick={() => turnTo(page + 1)}>
        {t.next}
      </button>
    </div>
  );
}

export function TrialList({ rows, from, total, cursor: wanted, onCursor, isStale, ...listing }: Props) {
  const t = errorWords.value;
  const list = useRef<HTMLOListElement>(null);
  const [isEnlarged, setEnlarged] = useState(false);
  const cursor = Math.min(wanted, total - 1);
  const current = rows[cursor - from];
  // While the next page is on its way, the dialog keeps its trial, and so the focus.
  const enlarged = useRef<{ trial: ListedTrial; place: number }>(undefined);
  if (current) enlarged.current = { trial: current, place: cursor };
  const folder = rows.some(({ model, probe }) => model || probe) ? mediaFolder.value : undefined;

  /** The row under the cursor takes the focus once it is there, and brings itself into view. */
  const follows = useRef(false);
  useLayoutEffect(() => {
    if (!follows.current || !current || isEnlarged) return;
    follows.current = false;
    const row = list.current?.children[cursor - from] as HTMLElement | undefined;
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: "nearest" });
  });
  const moveTo = (place: number) => {
    follows.current = place !== cursor;
    onCursor(place);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const { key, code, target, altKey, ctrlKey, metaKey } = event;
    // A player has keys of its own.
    if (altKey || ctrlKey || metaKey || !(target instanceof Element) || target instanceof HTMLMediaElement)
      return;
    const step = STEPS[key];
    // A Chinese input method hides the letter.
    const isM = key.toLowerCase() === "m" || (key === "Process" && code === "KeyM");
    if (step) moveTo(clamp(cursor + step, 0, total - 1));
    else if (isM && current && !event.repeat) listing.marking.toggle(current);
    else if (key === "Enter" && folder && target.matches("li")) setEnlarged(!playAll(target));
    else return;
    event.preventDefault();
  };

  const look = folder ? (folder.isMostlySounds ? "with-sounds" : "with-pictures") : "as-lines";
  return (
    <div class="stack" onKeyDown={(event) => !(event.target instanceof HTMLInputElement) && onKeyDown(event)}>
      <ol ref={list} class={`error-list ${look}`} aria-label={t.list} aria-busy={isStale}>
        {rows.map((trial, row) => (
          // The row keeps its element from page to page, and so the focus.
          <li
            key={row}
            class={listing.marking.isMarked(trial) ? "error-row is-marked" : "error-row"}
            tabIndex={from + row === cursor || (!current && row === 0) ? 0 : -1}
            onFocusIn={() => !follows.current && onCursor(from + row)}
          >
            <TrialCard
              {...listing}
              trial={trial}
              place={from + row}
              onEnlarge={() => {
                onCursor(from + row);
                setEnlarged(true);
              }}
            />
          </li>
        ))}
      </ol>
      <div class="row spread no-print">
        {total > PAGE_ROWS && <Pager from={from} total={total} onCursor={moveTo} />}
        <span class="note key-hint">{folder ? t.keysWithMedia : t.keys}</span>
      </div>
      {isEnlarged && (
        <Dialog
          title={t.list}
          onClose={() => {
            follows.current = true;
            setEnlarged(false);
          }}
        >
          <div class="error-row is-enlarged">
            {enlarged.current && <TrialCard {...listing} {...enlarged.current} />}
          </div>
          <div class="row spread">
            <button type="button" onClick={() => onCursor(Math.max(0, cursor - 1))}>
              {t.previousTrial}
            </button>
            <button type="button" onClick={() => onCursor(Math.min(total - 1, cursor + 1))}>
              {t.nextTrial}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
