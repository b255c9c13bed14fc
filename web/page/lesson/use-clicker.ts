import { useLayoutEffect } from "preact/hooks";
import { isPresenting, setPresenting } from "./presenting.js";
import { turn } from "./turn.js";

const TURNS: Record<string, 1 | -1> = {
  " ": 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

/** A control that was clicked gives the keys back. One that was reached by Tab is being worked by them. */
function isKeptBy(target: EventTarget | null, key: string, cameByTab: boolean): boolean {
  if (!(target instanceof Element) || key.startsWith("Page")) return false;
  if (target.matches("textarea") || (key === " " && target.matches("[data-takes-space]"))) return true;
  return (
    cameByTab &&
    target.matches(key === " " ? "select, [type=checkbox]" : "select, input, [data-takes-arrows] button, ul")
  );
}

/** While presenting, the keys of a clicker turn the lesson, wherever the focus is. They first close a dialog. */
export function useClicker(): void {
  const presenting = isPresenting.value;
  useLayoutEffect(() => {
    if (!presenting) return undefined;
    let cameByTab = false;
    const onKey = (event: KeyboardEvent) => {
      const { key, target } = event;
      const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
      if (key === "Tab") cameByTab = true;
      if (key === "Escape" && !dialog) setPresenting(false);
      const by = key === " " && event.shiftKey ? -1 : TURNS[key];
      if (!by || event.altKey || event.ctrlKey || event.metaKey || isKeptBy(target, key, cameByTab)) return;
      event.preventDefault();
      event.stopPropagation();
      if (dialog) dialog.close();
      else turn(by);
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("keydown", onKey, options);
    addEventListener("pointerdown", () => (cameByTab = false), options);
    return () => listening.abort();
  }, [presenting]);
}
