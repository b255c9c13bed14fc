import { containerEn } from "./container-en.js";
import { many, mebibytes } from "./amounts.js";
import { resultEn } from "./result-en.js";
import type { LeftOut, Problem } from "../wasm/core.js";

const ofSystem = (name: string) => (name ? ` for “${name}”` : "");
const leftOut = (text: string) => (text === "0" ? "" : ` (${many(text)} more were left out)`);

const PARTS: Record<string, string> = {
  whole: "whole name",
  last: "last part",
  stem: "name less its last part",
  number: "first number",
  position: "position",
};
const part = (name = "") => PARTS[name] ?? `part ${name}`;

function nameRule(rule: string): string {
  if (rule === "diagonal") return "Genuine on the diagonal";
  if (rule === "whole=whole") return "Genuine where the names are equal";
  if (rule.startsWith("pairs:")) return `All against all; the person is the name’s ${part(rule.slice(6))}`;
  const [row, column] = rule.split("=");
  return `Genuine where the row’s ${part(row)} equals the column’s ${part(column)}`;
}

const problems = {
  ...containerEn,
  ...resultEn,
  empty: () => "the file is empty. Check that the export finished.",
  notText: () => "this is not UTF-8 text. If it is UTF-16, as PowerShell writes, choose that encoding.",
  unclosedQuote: () => "a quotation mark opens here and never closes. Close it or remove it.",
  notANumber: (text: string) =>
    `“${text}” stands where a score should be. Correct it, or leave such rows out.`,
  badCount: (text: string) =>
    `the count “${text}” is not a whole number of trials. Correct it, or leave such rows out.`,
  rowWidth: (found: string, expected: string) =>
    `this row has ${found} cells where ${expected} are expected. Look for a lost cell, a cut-off file, or a decimal comma that needs quotes.`,
  splitDecimals: () =>
    "several columns hold whole numbers, so decimal commas may have split the scores. Save with decimal points or semicolons, or say which column is the score.",
  keyConflict: (trial: string, line: string) =>
    `the trial “${trial}” has another label on line ${line}. Remove the wrong one.`,
  scoreConflict: (trial: string) =>
    `the trial “${trial}” already has a different score. Remove the wrong one.`,
  noRows: () => "there are no data rows, so the table is empty. Check that the export finished.",
  noScores: () => "no column holds scores. If this is a key, add the score file beside it.",
  noLabels: () =>
    "there are scores but no labels, so nothing says which trials are genuine. Add a label column, or add the key file or the other class’s list beside this one.",
  isCurve: (first: string, second: string) =>
    `“${first}” and “${second}” are rates, so this is a curve and holds no trials. Give the scores that it was computed from.`,
  noGenuine: (trials: string, skipped: string, system: string) =>
    trials === "0"
      ? `no trial${ofSystem(system)} has both a score and a label: ${many(skipped)} were left out. Check that the export finished, and any filter.`
      : `none of the ${many(trials)} trials${ofSystem(system)} is genuine${leftOut(skipped)}, so there is no FRR. Add genuine trials, or check the labels.`,
  noImpostor: (trials: string, skipped: string, system: string) =>
    `none of the ${many(trials)} trials${ofSystem(system)} is an impostor trial${leftOut(skipped)}, so there is no FAR. Add impostor trials, or check the labels.`,
  severalKeys: (other: string) => `both this and ${other} look like keys. Give one key at a time.`,
  keyWithoutNames: (key: string) =>
    `the scores cannot be joined to ${key}, because they do not both name their trials. Row order is never trusted: add the names.`,
  nothingMatchesKey: (key: string, own: string, theirs: string) =>
    `no trial here is in ${key}. This file has “${own.trim()}” and the key has “${theirs.trim()}”. Make the names agree.`,
  lengthsDiffer: (scores: string, labels: string, rows: string) =>
    `there are ${many(scores)} scores here but ${many(rows)} labels in ${labels}. They must be equally many.`,
  unpairedLists: () =>
    "the genuine and impostor lists do not pair up. Name each pair alike, such as a_genuine and a_impostor, and give both the same columns.",
  noSuchColumn: (name: string, columns: string) =>
    `there is no column “${name}”. The columns are: ${columns}.`,
  badOption: (option: string, value: string) => `“${value}” is not a valid value for ${option}.`,
  askDecimal: (text: string) =>
    `the mark in “${text}” could stand before decimals or between thousands. Which is the decimal mark?`,
  askHeader: (text: string) => `is “${text}” a header or a trial?`,
  askScore: () => "several columns could be the score. Which is it?",
  askLabel: () => "it is not clear which column says whether a trial is genuine. Which is it?",
  askLabelValues: (column: string, values: string) =>
    `column “${column}” holds the labels ${values}. Which is genuine, and which is impostor?`,
  askCount: (column: string) => `does column “${column}” say how many trials each row stands for?`,
  askGenuineFile: (first: string, second: string) =>
    `neither this nor ${second} has labels. If they are two lists, is the genuine one ${first} or ${second}?`,
  askGenuineColumn: () =>
    "there are two columns of scores and no labels. If there is one for each class, which is genuine?",
  askHistogram: () =>
    "the genuine and impostor columns may count trials at each score, as a histogram does. If so, save it as score,label,count rows. Or do they hold scores?",
  askIdsOrLabel: (label: string, first: string, second: string) =>
    `column “${label}” disagrees with the ids in “${first}” and “${second}”, and may be the system’s decision or another property. Which is the truth?`,
  askDecision: (column: string) =>
    `the scores split exactly by column ${column}, so it may be the system’s own decision and not the truth. Add the key file, or confirm that it is the truth.`,
  askSelfComparisons: (first: string, second: string) =>
    `where columns ${first} and ${second} agree the score never changes, so these may be samples compared with themselves. Add labels or a key, or confirm that they are the genuine trials.`,
  askNoNames: () =>
    "this looks like a matrix with no names, or scores with no labels. Is the diagonal genuine? If not, add names or labels.",
  askNamesUnpaired: (row: string, column: string) =>
    `no part of row names like “${row}” matches column names like “${column}”. Choose a rule, or rename them so that the person shows, as in test_7_2 and user_7.`,
  askNamePart: (row: string, column: string) =>
    `more than one part of names like “${row}” and “${column}” could be the person, and the scores cast doubt on the first. Which rule is right?`,
  askAllPairs: () =>
    "rows and columns have the same names. Are equal names genuine trials, or samples compared with themselves? Choose a rule.",
  askDirection: () =>
    "the trials marked genuine have the lower scores. Are these distances, or swapped labels?",
  askDistanceName: (name: string) =>
    `“${name}” is named as a distance, but genuine trials score higher. Is the name wrong, or are the labels swapped?`,
  askSimilarityName: (name: string) =>
    `“${name}” is named as a similarity, but genuine trials score lower. Are these distances, or swapped labels?`,
  lineTooLong: (limit: string) =>
    `this line is longer than the limit of ${mebibytes(limit)}. Put one trial on each line.`,
  tooManyColumns: (limit: string) =>
    `there are more than ${many(limit)} columns, the limit for this kind of file.`,
  tooManyScores: (limit: string) =>
    `there are more than ${many(limit)} scores, which is the limit. Group them into score,label,count rows.`,
  tooManyTrials: (limit: string) =>
    `the counts add up to more than ${many(limit)} trials, which is the limit.`,
  tooManyKeyRows: (limit: string) =>
    `the key has more than ${many(limit)} trials, which is the limit. Join it to the scores first.`,
  tooManySystems: (limit: string) =>
    `there are more than ${limit} systems, which is the limit. Choose fewer score columns or files.`,
  noFiles: () => "no file was given.",
  outOfMemory: () =>
    "there was not enough memory for these scores. Close other tabs, or group the scores into score,label,count rows.",
  unexpected: (detail: string) =>
    `something went wrong in eerlab itself (${detail}). Reload the page and try again.`,
  evalSystemsDiffer: (systems: string) =>
    `the eval set must have the same systems in the same order: ${systems}.`,
} satisfies Record<Problem["code"], unknown> & Record<string, (...args: string[]) => string>;

export const en = {
  problems,
  place: (file: string, line: number): string => `${file}${line ? `, line ${line}` : ""}: `,
  and: ", ",
  nameRule,
  namePart: part,
  reading: {
    matrix: (rows: string, columns: string) => `${rows} × ${columns} matrix`,
    pairsOnce: "each pair counted once, with no diagonal",
    scoresIn: (columns: string) => `scores in ${columns}`,
    scoreColumns: (count: string) => `${count} score columns`,
    column: (number: string) => `column ${number}`,
    countsIn: (column: string) => `counts in ${column}`,
    truths: {
      unknown: (): string => "no labels",
      label: (column: string) => `labels in ${column}`,
      ids: (columns: string) => `genuine where ${columns} agree`,
      classColumns: (): string => "a column for each class",
      fileName: (): string => "a list of one class",
      key: (): string => "joined to the key by name",
      pairsKey: (): string => "joined to the key by name",
      labelList: (): string => "matched to the labels in order",
    },
    isKey: "the key",
    genuineLabel: (values: string) => `${values} = genuine`,
    and: " and ",
  },
  choices: {
    direction: (value: string): string =>
      value.includes("lower") ? "They are distances: lower is genuine" : "Higher is genuine",
    positive: (value: string) => `Genuine is “${value}”`,
    negative: (value: string) => `impostor is “${value}”`,
    genuine: (column: string) => `Column “${column}” is genuine`,
    impostor: (column: string) => `“${column}” is impostor`,
    score: (column: string) => `The score is column “${column}”`,
    label: (column: string) => `The truth is column “${column}”`,
    ids: (columns: string) => `Genuine where columns ${columns} agree`,
    idParts: (columns: string) => `Genuine where the names in columns ${columns} have the same first part`,
    count: (): string => "Yes, it counts trials",
    ignore: (): string => "No, ignore it",
    header: (value: string): string => (value === "yes" ? "A header" : "A trial"),
    decimal: (value: string): string => (value === "comma" ? "The comma" : "The point"),
    encoding: (name: string) => `Read as ${name.toUpperCase().replace(/LE$/u, "")}`,
    sheet: (name: string) => `Sheet “${name}”`,
    skipBadRows: (): string => "Leave such rows out",
    nameRule,
  },
  leftOut: {
    missingScore: "no score",
    badRow: "unreadable row",
    missingLabel: "no label",
    spoof: "spoof or attack",
    otherLabel: "another label",
    noScoreForKey: "in the key, with no score",
    notInKey: "not in the key",
    repeat: "scored twice",
    summary: "a total or mean, not a trial",
  } satisfies Record<LeftOut["reason"], string> as Record<LeftOut["reason"], string>,
};

export type Messages = typeof en;
