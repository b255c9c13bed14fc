// On a small screen, scrolls to what a beat or a try has changed.
import { useEffect, useRef } from "preact/hooks";

const MARGIN = 6;

/** The first that matches any of the selectors, which are tried in turn. */
function boxOf(...selectors: string[]): DOMRect | undefined {
  const found = selectors.map((selector) => document.querySelector(`.lesson ${selector}`));
  return found.find((element) => element !== null)?.getBoundingClientRect();
}

/**
 * Scrolls as little as shows each box. Where they do not all fit, the later ones win.
 * Not `scrollIntoView`, which would also scroll a page that has the lesson in a frame.
 */
function show(...boxes: (DOMRect | undefined)[]): void {
  const turn = document.querySelector<HTMLElement>(".turn");
  const covered = turn && getComputedStyle(turn).position === "sticky" ? turn.offsetHeight : 0;
  const limit = innerHeight - covered - MARGIN;
  let by = 0;
  for (const box of boxes) if (box) by = Math.min(Math.max(by, box.bottom - limit), box.top - MARGIN);
  scrollBy(0, by);
}

/** The part of the picture that the words are about. */
const subject = () => boxOf(".subject", ".reversed > :last-child", ".picture-box :is(.chart, .card)");

/** Shows the subject after each try, which is whenever `latest` changes. */
export function useSubjectInView(latest: unknown): void {
  const shown = useRef(latest);
  useEffect(() => {
    if (latest !== shown.current) show(subject());
    shown.current = latest;
  }, [latest]);
}

export function showBeat(): void {
  show(boxOf("> h1"), subject(), boxOf(".feedback", ".question-box", ".beat.current"));
}
