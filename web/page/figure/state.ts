// What the user has chosen in the figure editor. It lasts while the page is open.
import { signal } from "@preact/signals";
import type { Language } from "../../engine/base/messages/index.js";
import type { ChartName } from "../../engine/present/charts/catalogue.js";
import { type Content, type Paper, type POINTS_PER, USUAL_PAPER } from "../../engine/present/figure/style.js";
import type { Result } from "../state/result.js";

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

/** Here, systems go by the numbers that they keep when others are removed. */
export type Drafts = Partial<Record<ChartName, Content>>;
export const drafts = new WeakMap<Result, Drafts>();
