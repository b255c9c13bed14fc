import { many } from "./amounts.js";

export const resultEn = {
  tooManyGroups: (limit: string) =>
    `the column has more than ${limit} values, which is the limit for groups.`,
  tooManyForDetail: (limit: string) =>
    `ranks, groups, fusion and resampling take at most ${many(limit)} scores.`,
  noResultInLink: (): string =>
    "this link holds no result. Copy the whole link, with everything after the #.",
  resultDamaged: (): string =>
    "this shared result is cut short or damaged, so nothing of it is shown. Copy the whole link again, or ask the sender for the result file.",
  resultTooNew: (version: string) =>
    `this result has format ${version}, from a newer eerlab. Open it in a newer copy.`,
  resultTooLarge: (): string => "this is larger than any result that eerlab makes, so it was not opened.",
  tooMuchForFile: (): string =>
    "this is more than a result file can hold. Ask for fewer targets or sections.",
  tooMuchForLink: (length: string, limit: string) =>
    `this would take ${many(length)} characters, and a link holds ${many(limit)}. Include less, or save the result file.`,
};
