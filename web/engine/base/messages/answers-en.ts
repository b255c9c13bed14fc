// The questions about a reading, and their answers.
import { many } from "./amounts.js";

const quoted = (values: string[]) => values.map((value) => `“${value}”`).join(", ");
export const column = (name = "") => (/^\d+$/u.test(name) ? `column ${name}` : `“${name}”`);
const columns = (names: string[]) => names.map(column).join(", ");
const isOrAre = (values: string[]) => (values.length > 1 ? "are" : "is");

function nameRule([rule = ""]: string[]): string {
  if (rule === "diagonal") return "the scores on the diagonal are the genuine ones";
  if (rule.startsWith("runs:")) return `each person has ${rule.slice(5)} samples, one after another`;
  if (rule === "whole=whole") return "same person when the names are equal";
  if (rule === "pairs:whole") return "every sample is compared with every other";
  return "same person when the marked parts agree";
}

function ids(names: string[], rule = "whole=whole"): string {
  const pairs = names.flatMap((name, index) =>
    index % 2 === 0 ? `${column(name)} and ${column(names[index + 1])}` : [],
  );
  const parts = /^(whole=whole|pairs:whole)$/u.test(rule) ? "" : "the marked parts of ";
  return `same person when ${parts}${pairs.join(" agree, and ")} agree${pairs.length > 1 ? " too" : ""}`;
}

const READINGS: Partial<Record<string, string>> = {
  one: "nothing here says for certain which trials are genuine. Is this reading right? If the labels are in a second file, add it.",
  weak: "nothing here says for certain what the scores and the labels are, and under this reading the system does poorly. Is the reading right? If the labels are in a second file, add it.",
  values: "eerlab does not know what some labels mean. Which labels are genuine, and which are impostor?",
  decision:
    "one threshold separates the two labels perfectly, so they may be the system’s own decisions. If the true labels are in a second file, add it. Otherwise, say which labels are true.",
  self: "every genuine trial would have the same score, so these may be samples compared with themselves. If the labels are in a second file, add it. Otherwise, say which trials are genuine.",
};

const MIXED: Partial<Record<string, string>> = {
  systems: "these rows may come from several systems",
  splits: "these rows may come from several sets, such as training and test data",
  scales: "the scores are on a different scale for each, so these rows may come from several systems",
  attacks: "only some of these trials are attacks, and attacks are usually reported apart from impostors",
};

export const questionsEn = {
  askDecimal: (text: string) =>
    `the mark in “${text}” could stand before decimals or between thousands. Which is the decimal mark?`,
  askHeader: (text: string) => `is “${text}” a header or a trial?`,
  askReading: (why: string, names: string) =>
    why === "systems"
      ? `the values in ${columns(names.split(", "))} differ between genuine and impostor trials, but nothing names them as scores. Are they another system’s scores?`
      : (READINGS[why] ?? "this can be read in more than one way. Which is right?"),
  askMixed: (name: string, why: string, values: string) =>
    `${column(name)} holds ${values}: ${MIXED[why] ?? ""}. Which rows should be evaluated together?`,
  askSelf: (name: string) =>
    `“${name}” is compared with itself. Such trials always match, so they make the system look better than it is. Should they be left out?`,
  askReversed: (first: string, second: string, key: string) =>
    `${key} has no trial “${first} ${second}”, but it has “${second} ${first}”. Does the order of the two names matter?`,
  askBestFew: (most: string) =>
    `these rows seem to be only the ${many(most)} best matches of each query. The other impostor trials are then missing, so the FAR would be far too high. If you can, save every comparison. Are these all the trials?`,
  askSummary: (otherLine: string): string =>
    otherLine
      ? `the rows from here on, and from line ${otherLine} in the other column, hold the mean or the sum of the rows above. If they are not trials, delete them. Are they trials?`
      : "the rows from here on hold the mean or the sum of the rows above. Are they trials?",
  askDirection: (why: string, name: string) =>
    why === "distance"
      ? `the name “${name}” suggests that genuine trials score lower, but here they score higher. Are the labels swapped, or is a higher score really genuine?`
      : `${why === "labels" ? "the trials marked genuine have the lower scores" : `“${name}” is named as a similarity, but genuine trials score lower`}. Are these distances, or are the labels swapped?`,
  askFailureValue: (value: string, why?: string) =>
    why
      ? "one column ends in a run of zeros. Do they only fill it up to the other’s length?"
      : `the score ${value} recurs, lies outside the range of all the others, and would be the best match. Does it mark a failed comparison?`,
  askEvalSystem: (name: string) => `the eval set’s “${name}” is named like none of the systems. Whose is it?`,
};

const SHAPES: Partial<Record<string, string>> = {
  cells: "every cell is one trial",
  classes: "each column holds one class’s scores, and the true class’s score is the genuine one",
  pairs: "the vectors are compared row by row",
  person: "each file holds one person’s vectors",
};

export const answersEn = {
  direction: ([value = ""]: string[]): string =>
    value.includes("lower") ? "they are distances, so lower is genuine" : "higher is genuine",
  positive: (values: string[]) => `${quoted(values)} ${isOrAre(values)} genuine`,
  negative: (values: string[]) => `${quoted(values)} ${isOrAre(values)} impostor`,
  spoof: (values: string[]) => `${quoted(values)} ${isOrAre(values)} spoof`,
  genuine: (names: string[]) => `the genuine trials are in ${columns(names)}`,
  impostor: (names: string[]) => `the impostor trials are in ${columns(names)}`,
  attack: (names: string[]) => `the attacks in ${columns(names)} are reported apart`,
  histogram: (names: string[]) => `each row counts the trials at one score in ${columns(names)}`,
  score: (names: string[]) => `the scores are in ${columns(names)}`,
  label: (names: string[]) => `the true labels are in ${columns(names)}`,
  labelPart: (): string => "the marked part of each name is its class",
  count: (names: string[]) => `${columns(names)} counts the trials`,
  ignore: (names: string[]) => `${columns(names)} ${isOrAre(names)} not used`,
  where: ([filter = ""]: string[]) => `use only the “${filter.replace(/^[^=]*=/u, "")}” rows`,
  key: (files: string[]) => `the labels come from ${files.join(", ")}`,
  gallery: (files: string[]) => `every other sample is compared with those in ${files.join(", ")}`,
  unused: (files: string[]) => `${quoted(files)} ${isOrAre(files)} not used`,
  missing: ([value]: string[]): string =>
    value === "none" ? "no, it is a score" : "yes, leave those trials out",
  self: ([value]: string[]): string => (value === "skip" ? "yes, leave them out" : "no, keep them"),
  order: ([value]: string[]): string =>
    value === "either" ? "no, either order is the same pair" : "yes, only the listed order counts",
  bestFew: (): string => "yes, go on with these trials",
  summaryFrom: ([line]: string[]): string => (line === "none" ? "yes, keep them" : "no, leave them out"),
  evalSystem: (pairs: string[]) => pairs.map((pair) => `“${pair.replace("=", "” is for “")}”`).join(", "),
  header: ([value]: string[]): string => (value === "yes" ? "a header" : "a trial"),
  decimal: ([value]: string[]): string => (value === "comma" ? "the comma" : "the point"),
  encoding: ([name = ""]: string[], file?: string) =>
    `read ${file ? `only ${file} ` : ""}as ${name.toUpperCase().replace(/LE$/u, "")}`,
  metric: ([name]: string[]): string =>
    `the rows are embeddings, compared by ${name === "euclidean" ? "distance" : "cosine"}`,
  shape: ([shape = ""]: string[]): string => SHAPES[shape] ?? "the rows already hold scores",
  system: (names: string[]) => `each value of ${columns(names)} is a system`,
  set: (names: string[]) => `report each value of ${columns(names)} as a set of its own`,
  per: (names: string[]) =>
    `rows that agree in ${columns(names)} are one trial, with the mean of their scores`,
  poolEach: (): string => "they are pieces, so join each system’s own",
  pool: (): string => "the files are parts of one system, so read them together",
  enrol: (): string => "each person’s vectors there are averaged into one model",
  farColumn: (names: string[]) => `it is a curve with FAR in ${columns(names)}`,
  frrColumn: (names: string[]) => `FRR in ${columns(names)}`,
  tarColumn: (names: string[]) => `TAR in ${columns(names)}`,
  rates: ([unit]: string[]): string =>
    unit === "percent" ? "percentages, so 0.5 is 0.5%" : "fractions, so 0.5 is 50%",
  setLike: ([set]: string[]) =>
    set === "none" ? "all the files scored the same trials" : `names such as “${set}” are the test sets`,
  skipBadRows: (): string => "leave such rows out",
  example: (names: string[]) => ` (as in ${names.join(" and ")})`,
  ids,
  nameRule,
};
