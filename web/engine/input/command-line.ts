// Reading options as the command takes them, quoted for a POSIX shell.
import type { Choice } from "../base/problem.js";
import { mapValues, type Named } from "./option-values.js";
import { filtersOf, listOf, LISTS, type ReadOptions, SINGLES } from "./options.js";

const SWITCHES = ["skipBadRows", "pool", "poolEach", "fuse"] as const;

export function flagName(option: string): string {
  return option.replace(/[A-Z]/gu, (letter) => `-${letter.toLowerCase()}`);
}

function shellWord(text: string): string {
  return /^[\p{L}\p{N}_.,:=/+-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export function asFlags(settings: Choice["settings"]): string {
  const flags = settings.map(({ option, value }) =>
    SWITCHES.some((name) => name === option)
      ? `--${flagName(option)}`
      : `--${flagName(option)}${/^-(?![\d.]|$)/u.test(value) ? "=" : " "}${shellWord(value)}`,
  );
  return flags.join(" ");
}

function settingsOf(options: ReadOptions): Choice["settings"] {
  const directions = options.direction ?? [];
  const ofSystems = directions.filter((value) => !value.includes(":")).join(",");
  const values = {
    ...Object.fromEntries([...LISTS, ...SINGLES].map((option) => [option, listOf(options[option])])),
    direction: [...directions.filter((value) => value.includes(":")), ...(ofSystems ? [ofSystems] : [])],
    where: filtersOf(options).map(({ column, value }) => `${column}=${value}`),
    setLike: listOf(options.setLike),
    folds: listOf(options.fold),
    eval: options.eval?.map(({ name }) => name) ?? [],
    asv: options.asv?.map(({ name }) => name) ?? [],
    ...Object.fromEntries(SWITCHES.map((option) => [option, options[option] ? [""] : []])),
  };
  return Object.entries(values).flatMap(([option, list]) => list.map((value) => ({ option, value })));
}

/** The command that reads these files in this way. */
export function commandLine(files: Named, options: ReadOptions): string {
  const [only, other] = [...files, ...(options.eval ?? []), ...(options.asv ?? [])];
  const needless = only && !other ? `${only.name}:` : undefined;
  const short = mapValues(options, (value) => [
    needless && value.startsWith(needless) ? value.slice(needless.length) : value,
  ]);
  const paths = files.map(({ name }) => shellWord(name.startsWith("-") ? `./${name}` : name));
  return ["eerlab", ...paths, asFlags(settingsOf({ ...options, ...short }))].join(" ").trimEnd();
}
