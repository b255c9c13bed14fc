// Curves that come as rates, with no scores.
import { many } from "./amounts.js";
import { column } from "./answers-en.js";

export const curveEn = {
  problems: {
    isCurve: (first?: string, second = "") =>
      first === undefined
        ? "a curve needs a column of FAR, and one of FRR or TAR. Say which column is the other."
        : `“${first}” and “${second}” are rates, so this file holds no trials. Give the scores that they were computed from. A reference curve needs FAR beside FRR or TAR, and cannot be an eval set.`,
    badRate: (text: string, name: string, unit?: string) =>
      unit === "fraction"
        ? `${column(name)} holds ${text}, and a fraction is at most 1. Correct it, or say that the rates are percentages.`
        : `“${text}” in ${column(name)} is not a rate, which is a number from 0 to 1, or from 0% to 100%. Correct it${unit ? "" : ", or leave such rows out"}.`,
    ratesDiffer: (first: string, own: string, second: string, other: string) =>
      `${first} has ${many(own)} rates and ${second} has ${many(other)}, so they are not one curve. They must be equally many.`,
    curveTurnsBack: (line: string, first: string, second: string) =>
      `this row and line ${line} cannot lie on one curve, because one is worse in both ${column(first)} and ${column(second)}. Correct the wrong row, or check what each column is. If the file holds several curves, say which column names the system.`,
    askCurve: (): string =>
      "these columns rise or fall together, so they may be the error rates of a curve and not scores. What are they?",
    askPercent: (name: string, highest: string, other: string) =>
      `${column(other)} is in percent, but ${column(name)} goes no higher than ${highest}. Does ${column(name)} hold fractions or percentages?`,
    tooManyCurves: (limit: string, kind?: string) =>
      kind
        ? `the curves in this file have more than ${many(limit)} points, which is the limit. Give their scores instead.`
        : `there are more than ${limit} curves, which is the limit. If a column does not tell curves apart, leave it out.`,
  },
  reading: {
    given: (curves: string, points: string) =>
      `${curves === "1" ? "a curve" : `${curves} curves`} of ${points} ${points === "1" ? "point" : "points"}${curves === "1" ? "" : " in all"}, given as rates with no scores`,
    rateIn: (rate: string, names: string, isPercent: boolean) =>
      `${rate} in ${names}, as ${isPercent ? "percentages" : "fractions"}`,
    skipped: (rows: string) => `${rows === "1" ? "1 row was" : `${rows} rows were`} left out`,
  },
};
