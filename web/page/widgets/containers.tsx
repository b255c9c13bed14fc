import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../engine/base/clamp.js";
import { text } from "../state/preferences.js";
import type { Text } from "../text/en.js";

interface FoldProps {
  title: string;
  hint?: string;
  open?: boolean;
  /** It is in a tab that is not showing. */
  isAway?: boolean;
  children: ComponentChildren;
}

/** Its content exists only while it is open, so a folded section computes nothing. */
export function Fold({ title, hint, open = false, isAway, children }: FoldProps) {
  const [isOpen, setOpen] = useState(open);
  return (
    <details class="fold" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <h2>{title}</h2>
        {hint && <span class="hint">{hint}</span>}
      </summary>
      {isOpen && !isAway && <div class="stack">{children}</div>}
    </details>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <header>
        <h2 id={id}>{title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          {text.value.close}
        </button>
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}

const SCREEN_MARGIN = 8;

/** Under its term, or over it where there is no room, and never past an edge of the screen. */
function placeTip(tip: HTMLElement, term: DOMRect): void {
  const { clientWidth, clientHeight } = document.documentElement;
  const fitsBelow = term.bottom + tip.offsetHeight <= clientHeight - SCREEN_MARGIN;
  tip.style.left = `${clamp(term.left, SCREEN_MARGIN, clientWidth - tip.offsetWidth - SCREEN_MARGIN)}px`;
  tip.style.top = `${fitsBelow ? term.bottom : Math.max(0, term.top - tip.offsetHeight)}px`;
}

/** A term, with its one-sentence explanation on hover, focus or tap. */
export function Term({ of, children }: { of: keyof Text["explain"]; children: ComponentChildren }) {
  const id = useId();
  const [term, tip] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)];
  const [isHovered, setHovered] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const isShown = isHovered || isFocused;
  useLayoutEffect(() => {
    if (!isShown) return undefined;
    const place = () => {
      if (tip.current && term.current) placeTip(tip.current, term.current.getBoundingClientRect());
    };
    const listening = new AbortController();
    for (const change of ["scroll", "resize"])
      addEventListener(change, place, { capture: true, signal: listening.signal });
    place();
    return () => listening.abort();
  }, [isShown]);
  return (
    <span class="term" onPointerEnter={() => setHovered(true)} onPointerLeave={() => setHovered(false)}>
      <span
        ref={term}
        tabIndex={0}
        aria-describedby={id}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === "Escape") currentTarget.blur();
        }}
      >
        {children}
      </span>
      <span ref={tip} role="tooltip" id={id} hidden={!isShown}>
        {text.value.explain[of]}
      </span>
    </span>
  );
}
