import { many } from "./amounts.js";

export const resultEn = {
  tooManyGroups: (limit: string) =>
    `the column has more than ${limit} values, which is the limit for groups.`,
  tooManyForDetail: (limit: string) =>
    `ranks, groups, fusion and resampling take at most ${many(limit)} scores.`,
  unknownOption: (name: string, meant: string) =>
    `there is no option “${name}”.${meant ? ` Did you mean “${meant}”?` : ""}`,
  wrongType: (name: string, type: string) => `“${name}” must be of the type ${type}.`,
  wrongArguments: (): string =>
    "give a list of files, or arrays as {scores, labels}, and then any options as an object.",
  strayKey: (key: string) =>
    `arrays are given as {scores, labels, name}, so “${key}” does not belong among them.`,
  unequalArrays: (scores: string, labels: string) =>
    `“scores” has ${many(scores)} items and “labels” has ${many(labels)}. Each score needs one label.`,
  askSets: (): string =>
    "these files have equally many trials and no names, so nothing shows which of them share their trials. Which part of each path names the test set?",
  askDatabases: (first: string, second: string) =>
    `the samples have the same names in ${first} as in ${second}. Are those different test sets?`,
  askShards: (): string =>
    "these files are named like the pieces of one list. Are they one test set, or several?",
  askOneDirection: (other: string) =>
    `a lower score seems to mean the same person here, but a higher one in ${other}, which is the same system. Which is right for both?`,
  askKeyOfFile: (first: string, second: string) =>
    `its labels could be in ${first} or in ${second}, since both fit it. Which is it?`,
  askSideFile: (): string =>
    "its numbers tell genuine from impostor trials poorly, so they may be something else, such as durations. Are they scores?",
  nothingToPool: (): string =>
    "there are no pieces to join. They must lie in one folder, and have names that differ only in a number.",
  noScoresInFolder: (): string => "no file in this folder holds scores.",
  tooManyEntries: (limit: string) =>
    `the folder has more than ${many(limit)} files that may hold scores. Open a folder inside it.`,
  noSuchSet: (name: string, sets: string) =>
    sets ? `there is no set “${name}”. The sets are ${sets}.` : `there is no set “${name}”, nor any other.`,
  noResultInLink: (): string =>
    "this link holds no result. Copy the whole link, with everything after the #.",
  resultDamaged: (): string =>
    "this shared result is cut short or damaged, so it cannot be shown. Copy the whole link again, or ask the sender for the result file.",
  resultTooNew: (version: string) =>
    `this result was made by a newer eerlab (format ${version}). Open it in the latest version.`,
  resultTooLarge: (): string => "this is larger than any result that eerlab makes, so it was not opened.",
  tooMuchForFile: (): string =>
    "this is more than a result file can hold. Remove some systems or FAR targets, or include less.",
  tooMuchForLink: (length: string, limit: string) =>
    `this result is too large for a link: it needs ${many(length)} characters, and the limit is ${many(limit)}. Include less, or save it as a file and send that.`,
};
