// The options for a few of a folder's files.
import { segmentsOf } from "../analysis/arrangement.js";
import { type Choice, EerlabError, type Problem } from "../base/problem.js";
import { at } from "../base/report.js";
import { mapValues, type Named } from "../input/option-values.js";
import type { ReadOptions } from "../input/options.js";
import { fileNamedBy, isCalled } from "../input/scope.js";

export const baseNameOf = (file: string) => at(segmentsOf(file), -1);

/** Files whose names differ only in their numbers were written by one program. */
export const familyOf = (file: string) => baseNameOf(file).replace(/\d+/gu, "0");

/** Leaves out a file, with those of the others that are of its family. */
export function leavingOut(file: string, others: string[]): Choice {
  const family = new Set([file, ...others.filter((other) => familyOf(other) === familyOf(file))]);
  return { settings: [...family].map((value) => ({ option: "unused", value })) };
}

/** Files of one form may still differ in these, as distances do from similarities. */
const OF_ONE_SYSTEM = ["direction", "positive", "negative"];

/** What is said of one file holds for its family. What is said of any other is left out. */
function scopedTo(options: ReadOptions, own: Named, all: Named): ReadOptions {
  const names = all.map(({ name }) => name);
  const scoped = mapValues(options, (value, option) => {
    const file = fileNamedBy(value, names);
    if (file === undefined) {
      const isOfOther =
        names.some((name) => isCalled(name, value)) && !own.some(({ name }) => isCalled(name, value));
      return isOfOther ? [] : [value];
    }
    const isToldItself = (name: string) => isCalled(name, file);
    const isExact = OF_ONE_SYSTEM.includes(option) || own.some(({ name }) => isToldItself(name));
    return own
      .filter(({ name }) => (isExact ? isToldItself(name) : familyOf(name) === familyOf(file)))
      .map(({ name }) => name + value.slice(file.length));
  });
  return { ...options, ...scoped, setLike: undefined };
}

/** The key that `FILE:KEY` gives to this file's family, if it has one. */
export function toldKey<One extends Named[number]>(
  options: ReadOptions,
  file: One,
  all: One[],
): One[] | undefined {
  const told = scopedTo(options, [file], all).key?.find((value) => value.startsWith(`${file.name}:`));
  const key = told?.slice(file.name.length + 1);
  if (key === undefined) return undefined;
  const keys = all.filter(({ name }) => isCalled(name, key));
  if (keys.length === 0) throw new EerlabError({ code: "badOption", args: ["key", key] });
  // Each run may keep its own labels, under the name that the user gave for another run's.
  const isToldItself = options.key?.some((value) => fileNamedBy(value, [file.name]) !== undefined);
  return isToldItself ? keys : all.filter(({ name }) => baseNameOf(name) === baseNameOf(at(keys, 0).name));
}

/** Whether the user named it as a key, or another run's file of its name. */
export function isToldAsKey({ key = [] }: ReadOptions, { name }: Named[number]): boolean {
  return key.some(
    (value) => isCalled(name, value) || baseNameOf(value.replace(/^.*:/su, "")) === baseNameOf(name),
  );
}

export function optionsFor(options: ReadOptions, own: Named, all: Named): ReadOptions {
  const scoped = scopedTo(options, own, all);
  const names = own.map(({ name }) => name);
  return { ...scoped, key: scoped.key?.filter((value) => fileNamedBy(value, names) === undefined) };
}

/** With answers that are for every score file, or else for the family of this one. */
export function answeredFor(problem: Problem, file: string, isForAll: boolean, all: Named): Problem {
  const choices = problem.choices.map((choice) => ({
    ...choice,
    settings: choice.settings.map((setting) => {
      const { option, value } = setting;
      if (setting.file === file && isForAll) return { option, value: value.slice(file.length + 1) };
      const isBare =
        !setting.file &&
        !isForAll &&
        option !== "skipBadRows" &&
        !all.some(({ name }) => isCalled(name, value));
      return isBare ? { option, value: `${file}:${value}`, file } : setting;
    }),
  }));
  return { ...problem, choices };
}
