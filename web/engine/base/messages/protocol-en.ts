import { many } from "./amounts.js";

export const protocolEn = {
  badFolds: (given: string, most: string) =>
    `the number of folds must be a whole number from 2 to ${most}, not ${given}: each fold is judged at the threshold of the others.`,
  moreFoldsThanTrials: (folds: string, trials: string) =>
    `${many(trials)} trials cannot be split into ${folds} folds.`,
  oneFold: (name: string) =>
    `every trial is in the one fold “${name}”, and each fold is judged at the threshold of the others. Name a column with two folds or more.`,
  verifierWithoutSpoof: (): string =>
    "this verifier has no spoof rows, and the t-DCF needs the share of spoofs that it accepts. Give its scores for target, nontarget and spoof trials.",
  askVerifier: (): string => "several systems here scored spoof trials. Which is the verifier?",
  noCountermeasure: (): string =>
    "the t-DCF judges a countermeasure, whose two classes are bona fide and spoof, but these scores have spoof rows beside impostors. Open the countermeasure’s scores, and add these as the verifier.",
  nothingToFuse: (): string =>
    "fusion needs two systems or more, and there is one. Add a file or a score column.",
  fusingDifferentTrials: (names: string) =>
    `${names} cannot be fused, because they did not score the same trials. Each file must list the same pairs of names with the same labels. Files with no names must have the same label in every row, with genuine and impostor rows mixed, since sorted rows could be any trials.`,
  tooManyErrors: (limit: string) =>
    `there are more than ${many(limit)} errors at this threshold, which is the limit for listing them.`,
  tooManyForLabels: (): string =>
    "wrong labels can be looked for only where every trial is kept, and these files have too many scores for that.",
  marksLackColumn: (column: string) =>
    `there is no column “${column}”, so this is not a file of marks. Save marks from the page, or add a column “mislabelled” to a list of errors, with “yes” in each row to mark.`,
  badMark: (column: string, cell: string) =>
    `“${cell}” cannot stand in the column “${column}” of a file of marks.${column === "mislabelled" ? " Write “yes”, or leave the cell empty." : ""}`,
  unreadableMarks: (): string =>
    "this row of marks cannot be read. It may have a quote that is never closed.",
  notCompared: (): string =>
    "fixed and broken trials need a baseline and another system that scored the same trials. If they are in a folder, name their files in its place.",
  noSuchGroup: (name: string, groups: string) =>
    groups
      ? `there is no group “${name}”. The groups are ${groups}.`
      : `there is no group “${name}”, since no column was chosen to group by.`,
  tooFewToFuse: (): string =>
    "there are too few trials or people to fuse. The weights are learnt on one part of the data and tested on another, and each part needs both genuine and impostor trials.",
};
