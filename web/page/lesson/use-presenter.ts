import { useEffect } from "preact/hooks";
import { isPresenting } from "./place.js";

const FORWARD = ["ArrowRight", "ArrowDown", "PageDown", " "];
const BACK = ["ArrowLeft", "ArrowUp", "PageUp"];

export function setPresenting(presenting: boolean): void {
  isPresenting.value = presenting;
  // A browser may refuse the full screen, and the mode works without it.
  if (presenting && document.fullscreenEnabled)
    document.documentElement.requestFullscreen().catch(() => undefined);
  if (!presenting && document.fullscreenElement) void document.exitFullscreen();
}

/** While presenting: large type, and arrow or clicker keys that call `advance` with 1 or -1. */
export function usePresenter(advance: (by: number) => void): void {
  const presenting = isPresenting.value;
  useEffect(() => {
    if (!presenting) return undefined;
    document.documentElement.classList.add("presenting");
    return () => document.documentElement.classList.remove("presenting");
  }, [presenting]);
  useEffect(() => () => setPresenting(false), []);

  useEffect(() => {
    if (!presenting) return undefined;
    const listening = new AbortController();
    const onKey = (event: KeyboardEvent) => {
      const { key, target } = event;
      const owner =
        target instanceof Element &&
        target.closest(
          key.startsWith("Page")
            ? "dialog"
            : key === " "
              ? "dialog, input, button, select, a"
              : "dialog, input, select",
        );
      if (owner || event.altKey || event.ctrlKey || event.metaKey) return;
      if (key === "Escape") setPresenting(false);
      if (!FORWARD.includes(key) && !BACK.includes(key)) return;
      event.preventDefault();
      event.stopPropagation();
      advance(FORWARD.includes(key) ? 1 : -1);
    };
    // After the mouse has moved a slider, the arrows go back to turning pages.
    const release = ({ target }: Event) => {
      if (target instanceof HTMLInputElement && target.type === "range") target.blur();
    };
    addEventListener("keydown", onKey, { capture: true, signal: listening.signal });
    addEventListener("pointerup", release, listening);
    return () => listening.abort();
  });
}
