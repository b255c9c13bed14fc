// The mode for a projector: the full screen, and type for the back row.
import { computed, effect, signal } from "@preact/signals";

export const isPresenting = signal(false);

export function setPresenting(presenting: boolean): void {
  isPresenting.value = presenting;
  // A browser may refuse the full screen, and the mode works without it.
  if (presenting && document.fullscreenEnabled)
    document.documentElement.requestFullscreen().catch(() => undefined);
  if (!presenting && document.fullscreenElement) void document.exitFullscreen();
}

effect(() => void document.documentElement.classList.toggle("presenting", isPresenting.value));

document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) isPresenting.value = false;
});

const fontToFit = () => Math.round(Math.min(innerWidth / 70, innerHeight / 39));
const projectedFont = signal(fontToFit());
addEventListener("resize", () => (projectedFont.value = fontToFit()));

/** The size of a chart's type. */
export const chartFont = computed(() => (isPresenting.value ? projectedFont.value : 13));
