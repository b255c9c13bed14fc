// The look that the user has chosen for figures. It lasts while the page is open.
import { signal } from "@preact/signals";
import type { Language } from "../../engine/base/messages/index.js";
import { type Paper, type POINTS_PER, USUAL_PAPER } from "../../engine/present/figure/style.js";

interface Look extends Paper {
  unit: keyof typeof POINTS_PER;
  dotsPerInch: number;
  /** Default: the page's. */
  language?: Language;
}

/** Shared by every figure, so that those of one paper match. */
export const look = signal<Look>({ ...USUAL_PAPER, unit: "cm", dotsPerInch: 600 });

export function changeLook(change: Partial<Look>): void {
  look.value = { ...look.value, ...change };
}
