// A log-likelihood ratio as a chance, as a formula, and in a link.
import * as v from "valibot";
import type { LinearLlr } from "../../wasm/core.js";

export const EVEN_SHARE = 0.5;

export function isShare(share: number): boolean {
  return share > 0 && share < 1;
}

export function logOdds(chance: number): number {
  return Math.log(chance / (1 - chance));
}

/** The chance of "same person", where this share of all trials is genuine. */
export function chanceOf(llr: number, genuineShare: number): number {
  return 1 / (1 + Math.exp(-llr - logOdds(genuineShare)));
}

/** Enough digits that an offset and a weighted score can nearly cancel. */
export const coefficient = (value: number) => String(Number(value.toPrecision(10)));

/** An assignment in most programming languages. There is a variable for each weight. */
export function formulaOf({ offset, weights }: LinearLlr, variables: string[]): string {
  const terms = weights.map(
    (weight, index) =>
      ` ${weight < 0 ? "-" : "+"} ${coefficient(Math.abs(weight))} * ${variables[index] ?? ""}`,
  );
  return `llr = ${coefficient(offset)}${terms.join("")}`;
}

export const llrFields = { offset: v.number(), weights: v.array(v.number()), penalised: v.boolean() };
