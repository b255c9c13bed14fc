// How a second set of files meets the first: by name, never by order.
import { filtersOf, listOf, LISTS, type ReadOptions, SINGLES } from "./options.js";
import { type Choice, EerlabError } from "../base/problem.js";
import { fileNamedBy, isCalled } from "./scope.js";

const SET_WORDS =
  /^(dev|devel|development|eval|evaluation|test|train|val|valid|validation|开发集?|评估集?|测试集?|验证集?|训练集?)$/u;

function wordsOf(name: string): string[] {
  const words =
    name
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/[\p{sc=Han}]+|[^\p{sc=Han}\p{P}\p{S}\s]+/gu) ?? [];
  return words.filter((word) => !SET_WORDS.test(word));
}

/** For each name of the first list, the one name of the second that is the same but for words such as `dev`. */
function partnersByName(first: string[], second: string[]): (number | undefined)[] {
  if (first.length === 1 && second.length === 1) return [0];
  const within = (a: string, b: string) => wordsOf(a).every((word) => wordsOf(b).includes(word));
  const tests = [
    (a: string, b: string) => a === b,
    (a: string, b: string) => within(a, b) && within(b, a),
    (a: string, b: string) => wordsOf(a).length * wordsOf(b).length > 0 && (within(a, b) || within(b, a)),
  ];
  const partners = first.map((): number | undefined => undefined);
  for (const agree of tests) {
    const fits = first.map((name, own) =>
      [...second.keys()].filter(
        (other) =>
          partners[own] === undefined && !partners.includes(other) && agree(name, second[other] ?? ""),
      ),
    );
    for (const [own, [other, rival]] of fits.entries()) {
      if (
        other !== undefined &&
        rival === undefined &&
        fits.filter((list) => list.includes(other)).length === 1
      )
        partners[own] = other;
    }
  }
  return partners;
}

/** What was said of a file of the first set holds for its partner too, unless that has its own. */
export function optionsForEval(options: ReadOptions, ownFiles: string[], evalFiles: string[]): ReadOptions {
  const partners = partnersByName(ownFiles, evalFiles).map((index) => evalFiles[index ?? -1]);
  const isOf = (file: string) => (value: string) =>
    isCalled(file, value) || fileNamedBy(value, [file]) !== undefined;
  const carried = (value: string, all: string[]) =>
    ownFiles.flatMap((file, index) => {
      const partner = partners[index];
      if (partner === undefined || !isOf(file)(value) || all.some(isOf(partner))) return [];
      return partner + value.slice((fileNamedBy(value, [file]) ?? value).length);
    });
  const moved = [...LISTS, ...SINGLES].map((option) => {
    const values = listOf(options[option]);
    return [option, [...values, ...values.flatMap((value) => carried(value, values))]] as const;
  });
  const filters = filtersOf(options);
  const columns = filters.map(({ column }) => column);
  return {
    ...options,
    ...Object.fromEntries(moved),
    where: filters.flatMap((filter) => [
      filter,
      ...carried(filter.column, columns).map((column) => ({ ...filter, column })),
    ]),
    fold: undefined,
  };
}

/** For each system, its partner among the eval set's. `told` are answers, as `EVAL_SYSTEM=SYSTEM`. */
export function partnersOf(own: string[], others: string[], told: string[]): (number | undefined)[] {
  const pair = (other: string, name: string) => `${other}=${name}`;
  const unknown = told.find(
    (answer) => !own.some((name) => others.some((other) => answer === pair(other, name))),
  );
  if (unknown !== undefined) throw new EerlabError({ code: "badOption", args: ["evalSystem", unknown] });
  const answered = own.map((name) => others.findIndex((other) => told.includes(pair(other, name))));
  const openOwn = own.filter((_, index) => answered[index] === -1);
  const openOthers = others.filter((_, index) => !answered.includes(index));
  const byName = partnersByName(openOwn, openOthers);
  const partners = own.map((name, index) => {
    const found =
      answered[index] === -1
        ? others.indexOf(openOthers[byName[openOwn.indexOf(name)] ?? -1] ?? "")
        : answered[index];
    return found === -1 ? undefined : found;
  });

  const left = others.filter((_, index) => !partners.includes(index));
  const free = own.filter((_, index) => partners[index] === undefined);
  const [asked] = left;
  if (asked === undefined) return partners;
  if (left.length > free.length)
    throw new EerlabError({ code: "evalSystemsDiffer", args: [others.join(", "), own.join(", ")] });
  const choiceOf = (pairs: string[]): Choice => ({
    settings: pairs.map((value) => ({ option: "evalSystem", value })),
  });
  const inOrder =
    left.length > 2 && left.length === free.length
      ? [choiceOf(left.map((other, index) => pair(other, free[index] ?? "")))]
      : [];
  throw new EerlabError({
    code: "askEvalSystem",
    args: [asked],
    choices: [...inOrder, ...free.map((name) => choiceOf([pair(asked, name)]))],
  });
}
