import { answersEn, questionsEn } from "./answers-en.js";
import { containerEn } from "./container-en.js";
import { decisionsEn } from "./decisions-en.js";
import { many, mebibytes } from "./amounts.js";
import { curveEn } from "./curve-en.js";
import { poolingEn } from "./pooling-en.js";
import { protocolEn } from "./protocol-en.js";
import { resultEn } from "./result-en.js";
import type { LeftOut, Problem } from "../../wasm/core.js";

const ofSystem = (name: string, set = "") => (name && ` for “${name}”`) + (set && ` in the set “${set}”`);
const leftOut = (text: string) => (text === "0" ? "" : ` (${many(text)} more were left out)`);

const PARTS: Record<string, string> = {
  whole: "whole name",
  last: "last part",
  stem: "stem (all but the last part)",
  number: "first number",
  position: "position",
  folder: "folder",
  parent: "innermost folder",
  outer: "outer folder",
};
const part = (name = "") => PARTS[name] ?? `part ${name}`;

const problems = {
  ...containerEn,
  ...resultEn,
  ...protocolEn,
  ...decisionsEn,
  ...questionsEn,
  ...curveEn.problems,
  ...poolingEn,
  empty: () => "the file is empty. Check that the export finished.",
  notText: () => "this is not UTF-8 text. If it is UTF-16, as PowerShell writes, choose that encoding.",
  unclosedQuote: () => "a quotation mark opens here and never closes. Close it or remove it.",
  notANumber: (text: string) =>
    `“${text}” stands where a score should be. Correct it, or leave such rows out.`,
  badCount: (text: string) =>
    `the count “${text}” is not a whole number of trials. Correct it, or leave such rows out.`,
  rowWidth: (found: string, expected: string) =>
    `this row has ${found} cells where ${expected} are expected. Look for a lost cell, a cut-off file, or a decimal comma that needs quotes.`,
  splitDecimals: (): string =>
    "every cell is a whole number, so decimal commas may have split the scores. Save with decimal points or semicolons, or say which column is the score.",
  keyConflict: (trial: string, line: string) =>
    `the trial “${trial}” has another label on line ${line}. Remove the wrong one.`,
  scoreConflict: (trial: string) =>
    `the trial “${trial}” already has a different score. Remove the wrong one, or average them if they are parts of one trial.`,
  noRows: () => "there are no data rows, so the table is empty. Check that the export finished.",
  noScores: () => "no column holds scores. If this file holds the labels, add the file of scores.",
  noLabels: (shape: string, name: string): string =>
    shape === "vectors"
      ? "these look like embeddings, or scores with no column names, and nothing says whose they are. Add a list with the person of each row, or the rows’ names and a list of trials."
      : shape === "matrix"
        ? "this looks like a matrix of scores, but its row and column names do not show which scores are genuine. Say which part of the names is the person, or rename them as in test_7_2 and user_7."
        : shape === "values"
          ? `“${name}” has many values, and none is a known word for genuine or impostor. Say which values are genuine, or add the file that says so.`
          : "there are scores, but nothing says which trials are genuine. If the labels, or the other class’s scores, are in a second file, add it. Otherwise, say which column is the label.",
  unknownLabel: (text: string) =>
    `the label “${text}” is not known. Correct it, or say which labels are genuine and impostor.`,
  unusedOption: (option: string, value: string) =>
    `no reading can use ${option}${value && ` “${value}”`}. Leave it out, or name the file that it is for.`,
  twoValues: (option: string) => `${option} can have only one value for a file.`,
  otherDirection: (first: string) =>
    `these look like ${first === "higher" ? "distances" : "similarities"}, or their classes are swapped, while in the first set ${first} scores are genuine. A threshold cannot carry over to the other direction.`,
  isConfidence: (name: string) =>
    `“${name}” is as high for one predicted class as for the other, so it is the confidence in the prediction and not a score. Save the probability of one class, or say that it is the score.`,
  noGenuine: (trials: string, skipped: string, system: string, set?: string) =>
    trials === "0"
      ? `no trial${ofSystem(system, set)} has both a score and a label: ${many(skipped)} were left out. Check that the export finished, and any filter.`
      : `none of the ${many(trials)} trials${ofSystem(system, set)} is genuine${leftOut(skipped)}, so there is no FRR. Add genuine trials, or check the labels.`,
  noImpostor: (trials: string, skipped: string, system: string, set?: string) =>
    `none of the ${many(trials)} trials${ofSystem(system, set)} is an impostor trial${leftOut(skipped)}, so there is no FAR. Add impostor trials, or check the labels.`,
  nothingMatchesKey: (key: string, own: string, theirs: string) =>
    `no trial here is in ${key}. This file has “${own.trim()}” and that one has “${theirs.trim()}”. Make the names agree.`,
  lengthsDiffer: (scores: string, labels: string, rows: string) =>
    `there are ${many(scores)} scores here but ${many(rows)} labels in ${labels}. They must be equally many.`,
  namesDiffer: (names: string, file: string, vectors: string) =>
    `there are ${many(names)} names here but ${many(vectors)} vectors in ${file}, so none can be trusted. Give one name for each vector, in the same order.`,
  tooManyPairs: (vectors: string, pairs: string, limit: string) =>
    `${many(vectors)} vectors make ${many(pairs)} pairs, and the limit is ${many(limit)}. Use fewer samples, or add a list of trials.`,
  tooManyToList: (limit: string) =>
    `there are more than ${many(limit)} scores, the limit for saving them. The result file and the sweep hold their curve.`,
  unpairedLists: () =>
    "the genuine and impostor lists do not pair up. Name each pair alike, such as a_genuine and a_impostor, and give both the same columns.",
  noSuchColumn: (name: string, columns: string) =>
    `there is no column “${name}”. The columns are: ${columns}.`,
  badOption: (option: string, value: string) => `“${value}” is not a valid value for ${option}.`,
  lineTooLong: (limit: string) =>
    `this line is longer than the limit of ${mebibytes(limit)}. Put one trial on each line.`,
  tooManyColumns: (limit: string) =>
    `there are more than ${many(limit)} columns, the limit for this kind of file.`,
  tooManyScores: (limit: string, kind?: string) =>
    kind
      ? `there are more than ${many(limit)} means to take, which is the limit. Average the scores first.`
      : `there are more than ${many(limit)} scores, which is the limit. Round them, and group them into score,label,count rows.`,
  tooManyTrials: (limit: string) =>
    `the counts add up to more than ${many(limit)} trials, which is the limit.`,
  tooManyKeyRows: (limit: string) =>
    `this file of labels has more than ${many(limit)} trials, which is the limit. Join it to the scores first.`,
  tooManyKeyNames: (limit: string, bytes: string) =>
    `this file of labels has more than ${many(limit)} distinct names, or more than ${mebibytes(bytes)} of them, which is the limit. Join it to the scores first, as score,label rows.`,
  tooManySystems: (limit: string, kind?: string) =>
    kind === "sets"
      ? `this column names more than ${limit} sets, which is the limit. Group by it instead.`
      : kind
        ? `the systems on all their sets make more than ${limit} results, which is the limit. Choose fewer of either.`
        : `there are more than ${limit} systems, which is the limit. Choose fewer score columns or files.`,
  noFiles: () => "no file was given.",
  outOfMemory: () =>
    "there was not enough memory for these scores. Close other tabs, or group the scores into score,label,count rows.",
  unexpected: (detail: string) =>
    `something went wrong in eerlab itself (${detail}). Reload the page and try again.`,
  evalSystemsDiffer: (others: string, own: string) =>
    `the eval set has more systems (${others}) than the first set (${own}).`,
} satisfies Record<Problem["code"], unknown> & Record<string, (...args: string[]) => string>;

export const en = {
  problems,
  place: (file: string, line: number): string => `${file}${line ? `, line ${line}` : ""}: `,
  and: ", ",
  sentence: (clauses: string, trials?: [genuine: string, impostor: string]): string =>
    clauses.charAt(0).toUpperCase() +
    clauses.slice(1) +
    (trials ? `: ${trials[0]} genuine, ${trials[1]} impostor` : ""),
  namePart: part,
  reading: {
    matrix: (rows: string, columns: string) => `${rows} × ${columns} matrix`,
    pairsOnce: "each pair counted once, with no diagonal",
    scoresIn: (columns: string) => `scores in ${columns}`,
    scoreColumns: (count: string) => `${count} score columns`,
    column: (number: string) => `column ${number}`,
    countsIn: (column: string) => `counts in ${column}`,
    truths: {
      unknown: (): string => "not used",
      label: (names: string) => `labels in ${names}`,
      classColumns: (): string => "a column for each class",
      fileName: (): string => "a list of one class",
      key: (): string => "matched to the labels by name",
      pairsKey: (): string => "matched to the genuine pairs by name",
      labelList: (): string => "matched to the labels by position, as the scores have no names",
    },
    lists: { genuine: "genuine scores", impostor: "impostor scores", spoof: "spoof scores", other: "" },
    attacksIn: (name: string) => `attacks in ${name}`,
    parts: (parts: string) => `the ${parts} parts of this table were read as one`,
    hiddenRows: (rows: string) =>
      `${rows === "1" ? "1 hidden or filtered row was" : `${rows} hidden or filtered rows were`} read too`,
    perIn: (names: string) => `one trial for each value of ${names}, with the mean of its rows’ scores`,
    setsIn: (name: string) => `sets in ${name}`,
    enrolsMean: "averaged into one model for each person",
    curve: curveEn.reading,
    unused: (names: string) => `not used: ${names}`,
    comma: ", ",
    vectors: (dimensions: string) => `vectors of ${dimensions} dimensions`,
    vectorNames: "names the samples",
    isGallery: "the gallery",
    pairings: {
      allPairs: "every pair once",
      lowerPairs: "every pair once",
      orderedPairs: "every pair both ways",
      gallery: "each against the whole gallery",
      listed: "the listed trials only",
      rowByRow: "compared row by row",
      columns: "a column for each class",
    },
    metrics: { cosine: "scored by cosine", euclidean: "scored by Euclidean distance" },
    personIn: (names: string) => `people in ${names}`,
    isKey: "the file of labels",
    genuineLabel: (values: string) => `${values} = genuine`,
    and: " and ",
  },
  choices: answersEn,
  leftOut: {
    missingScore: "no score",
    badRow: "unreadable row",
    missingLabel: "no label",
    spoof: "spoof or attack",
    otherLabel: "another label",
    noScoreForKey: "has a label but no score",
    notInKey: "has a score but no label",
    repeat: "scored twice",
    selfComparison: "a sample against itself",
    summary: "a total or mean, not a trial",
  } satisfies Record<LeftOut["reason"], string> as Record<LeftOut["reason"], string>,
};

export type Messages = typeof en;
