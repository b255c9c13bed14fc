import { containerEn } from "./container-en.js";
import { many, mebibytes } from "./amounts.js";
import { protocolEn } from "./protocol-en.js";
import { resultEn } from "./result-en.js";
import type { LeftOut, Problem } from "../../wasm/core.js";

const ofSystem = (name: string) => (name ? ` for “${name}”` : "");
const leftOut = (text: string) => (text === "0" ? "" : ` (${many(text)} more were left out)`);

const PARTS: Record<string, string> = {
  whole: "whole name",
  last: "last part",
  stem: "stem (all but the last part)",
  number: "first number",
  position: "position",
  folder: "folder",
  outer: "outer folder",
};
const part = (name = "") => PARTS[name] ?? `part ${name}`;

const quoted = (values: string[]) => values.map((value) => `“${value}”`).join(", ");
const column = (name = "") => (/^\d+$/u.test(name) ? `column ${name}` : `“${name}”`);
const columns = (names: string[]) => names.map(column).join(", ");

function nameRule([rule = ""]: string[]): string {
  if (rule === "diagonal") return "genuine on the diagonal";
  if (rule === "whole=whole") return "genuine where the names are equal";
  if (rule.startsWith("pairs:")) return `all against all; the person is the name’s ${part(rule.slice(6))}`;
  const [row, heading] = rule.split("=");
  return `genuine where the row’s ${part(row)} equals the column’s ${part(heading)}`;
}

function ids(names: string[], rule = "whole=whole"): string {
  const parts = rule.replace("pairs:", "").split("=");
  const side = (index: number) => {
    const own = index < 2 ? (parts[index] ?? parts[0]) : "whole";
    return own === "whole" ? column(names[index]) : `${column(names[index])} (${part(own)})`;
  };
  const pairs = names.flatMap((_, index) => (index % 2 === 0 ? `${side(index)} = ${side(index + 1)}` : []));
  return `genuine where ${pairs.join(" and ")}${rule.startsWith("pairs:") ? ", but for a sample against itself" : ""}`;
}

const QUESTIONS: Partial<Record<string, string>> = {
  one: "nothing here says for certain which trials are genuine. Is this reading right? If not, add labels or a key.",
  values: "not every label is a known word. Which are genuine, and which are impostor?",
  decision:
    "the scores split exactly by one column, so it may be the system’s own decision. Add the key, or say what the truth is.",
  self: "where the names agree the score never changes, so these may be samples compared with themselves. Add labels or a key, or say what the truth is.",
};

const problems = {
  ...containerEn,
  ...resultEn,
  ...protocolEn,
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
    `the trial “${trial}” already has a different score. Remove the wrong one.`,
  noRows: () => "there are no data rows, so the table is empty. Check that the export finished.",
  noScores: () => "no column holds scores. If this is a key, add the score file beside it.",
  noLabels: (shape: string): string =>
    shape === "vectors"
      ? "these look like embeddings, or scores with no column names, and nothing says whose they are. Add a list with the person of each row, or the rows’ names and a list of trials."
      : shape === "matrix"
        ? "this looks like a matrix, but no rule pairs its row and column names in a way that the scores bear out. Choose a rule, or rename them so that the person shows, as in test_7_2 and user_7."
        : "there are scores, but nothing says which trials are genuine. Add the key or the other class’s list, or say which column is the label.",
  unknownLabel: (text: string) =>
    `the label “${text}” is not known. Correct it, or say which labels are genuine and impostor.`,
  unusedOption: (option: string, value: string) =>
    `no reading can use ${option}${value && ` “${value}”`}. Leave it out, or name the file that it is for.`,
  twoValues: (option: string) => `${option} can have only one value for a file.`,
  otherDirection: (first: string) =>
    `these look like ${first === "higher" ? "distances" : "similarities"}, or their classes are swapped, while in the first set ${first} scores are genuine. A threshold cannot carry over to the other direction.`,
  isConfidence: (name: string) =>
    `“${name}” is never below one half, whichever class is predicted, so it is the confidence in the prediction and no score. Save the probability of one class, or say that it is the score.`,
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
  askDecimal: (text: string) =>
    `the mark in “${text}” could stand before decimals or between thousands. Which is the decimal mark?`,
  askHeader: (text: string) => `is “${text}” a header or a trial?`,
  askReading: (why: string) => QUESTIONS[why] ?? "this can be read in more than one way. Which is right?",
  askDirection: (why: string, name: string) =>
    why === "distance"
      ? `“${name}” is named as if lower were genuine, but genuine trials score higher. Is the name wrong, or are the labels swapped?`
      : `${why === "labels" ? "the trials marked genuine have the lower scores" : `“${name}” is named as a similarity, but genuine trials score lower`}. Are these distances, or swapped labels?`,
  askFailureValue: (value: string, why?: string) =>
    why
      ? "one column ends in a run of zeros. Do they only fill it up to the other’s length?"
      : `the score ${value} recurs, lies outside the range of all the others, and would be the best match. Does it mark a failed comparison?`,
  askEvalSystem: (name: string) => `the eval set’s “${name}” is named like none of the systems. Whose is it?`,
  lineTooLong: (limit: string) =>
    `this line is longer than the limit of ${mebibytes(limit)}. Put one trial on each line.`,
  tooManyColumns: (limit: string) =>
    `there are more than ${many(limit)} columns, the limit for this kind of file.`,
  tooManyScores: (limit: string) =>
    `there are more than ${many(limit)} scores, which is the limit. Round them, and group them into score,label,count rows.`,
  tooManyTrials: (limit: string) =>
    `the counts add up to more than ${many(limit)} trials, which is the limit.`,
  tooManyKeyRows: (limit: string) =>
    `the key has more than ${many(limit)} trials, which is the limit. Join it to the scores first.`,
  tooManyKeyNames: (limit: string, bytes: string) =>
    `the key has more than ${many(limit)} distinct names, or more than ${mebibytes(bytes)} of them, which is the limit. Join it to the scores first, as score,label rows.`,
  tooManySystems: (limit: string) =>
    `there are more than ${limit} systems, which is the limit. Choose fewer score columns or files.`,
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
      key: (): string => "joined to the key by name",
      pairsKey: (): string => "joined to the key by name",
      labelList: (): string => "matched to the labels by position, as the scores have no names",
    },
    lists: { genuine: "genuine scores", impostor: "impostor scores", spoof: "spoof scores", other: "" },
    attacksIn: (name: string) => `attacks in ${name}`,
    parts: (parts: string) => `the ${parts} parts of this table were read as one`,
    hiddenRows: (rows: string) =>
      `${rows === "1" ? "1 hidden or filtered row was" : `${rows} hidden or filtered rows were`} read too`,
    unused: (names: string) => `not used: ${names}`,
    comma: ", ",
    vectors: (dimensions: string) => `vectors of ${dimensions} dimensions`,
    vectorNames: "names the samples",
    isGallery: "the gallery",
    pairings: {
      allPairs: "every pair once",
      orderedPairs: "every pair both ways",
      gallery: "each against the whole gallery",
      listed: "the listed trials only",
      columns: "a column for each person, in the labels’ order",
    },
    metrics: { cosine: "scored by cosine", euclidean: "scored by Euclidean distance" },
    personIn: (names: string, within: string) => `the person is ${within ? `the ${within} of ` : ""}${names}`,
    isKey: "the key",
    genuineLabel: (values: string) => `${values} = genuine`,
    and: " and ",
  },
  choices: {
    direction: ([value = ""]: string[]): string =>
      value.includes("lower") ? "they are distances, so lower is genuine" : "higher is genuine",
    positive: (values: string[]) => `genuine is ${quoted(values)}`,
    negative: (values: string[]) => `impostor is ${quoted(values)}`,
    spoof: (values: string[]) => `spoof is ${quoted(values)}`,
    genuine: (names: string[]) => `genuine in ${columns(names)}`,
    impostor: (names: string[]) => `impostor in ${columns(names)}`,
    attack: (names: string[]) => `spoof in ${columns(names)}`,
    histogram: (names: string[]) => `a histogram of ${columns(names)} with counts`,
    score: (names: string[]) => `scores in ${columns(names)}`,
    label: (names: string[]) => `the truth is ${columns(names)}`,
    count: (names: string[]) => `${columns(names)} counts the trials`,
    ignore: (names: string[]) => `ignore ${columns(names)}`,
    where: ([filter = ""]: string[]) => `only the subset “${filter.replace(/^[^=]*=/u, "")}”`,
    missing: ([value]: string[]): string =>
      value === "none" ? "no, it is a score" : "yes, leave those trials out",
    evalSystem: (pairs: string[]) => pairs.map((pair) => `“${pair.replace("=", "” is for “")}”`).join(", "),
    header: ([value]: string[]): string => (value === "yes" ? "a header" : "a trial"),
    decimal: ([value]: string[]): string => (value === "comma" ? "the comma" : "the point"),
    encoding: ([name = ""]: string[], file?: string) =>
      `read ${file ? `only ${file} ` : ""}as ${name.toUpperCase().replace(/LE$/u, "")}`,
    metric: (): string => "the rows are embeddings, to be compared by cosine",
    shape: (): string => "the rows already hold scores",
    system: (names: string[]) => `a system for each value of ${columns(names)}`,
    skipBadRows: (): string => "leave such rows out",
    ids,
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
    selfComparison: "a sample against itself",
    summary: "a total or mean, not a trial",
  } satisfies Record<LeftOut["reason"], string> as Record<LeftOut["reason"], string>,
};

export type Messages = typeof en;
