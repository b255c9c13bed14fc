// Which part of each file's path names its set, and which its system. The trials decide.
import { byTrials, type Trials } from "../base/entries.js";
import { type Choice, choose, EerlabError } from "../base/problem.js";
import { at } from "../base/report.js";
import { SHARD_NAME } from "../input/table-parts.js";
import type { Origin } from "../wasm/core.js";

export interface Cell {
  system: string;
  set?: string;
}

export interface Located extends Trials {
  path: string[];
  /** The name, without its folders, of the file that holds its labels. */
  key?: string;
  /** Its kind of impostor, where one list of genuine scores met several. */
  kind?: string;
}

/** One way to cut every path in two. */
interface Cut {
  cells: Required<Cell>[];
  sets: string[];
  systems: string[];
  /** It cuts only between folders and files, and not inside a name. */
  isClean: boolean;
}

const SPLIT_NAME =
  /^(train(ing)?|test(ing)?|val(id(ation)?)?|dev(el(opment)?)?|eval(uation)?|(训练|测试|验证|开发)集?)$/iu;

/** Databases and splits often number their samples alike. */
const DATABASE_NAME = /^((db|database|dataset|set|protocol|fold)[_ .-]?\d\w*|dev|eval|test|val|train)$/iu;
const SHARD_PART = new RegExp(`[_.-]?${SHARD_NAME.source}`, "iu");
const CONTAINER = /\.(jsonl?|npz|xlsx|xlsm|ods|mat)(\.gz)?$/iu;

const DEBRIS = [/^(scores?|results?)[_ .-]/iu, /[_ .-](kaldi|txt|csv)$/iu, /[_ .-](scores?|results?)$/iu];

export const segmentsOf = (file: string) => file.split(/[/\\]/u);

export const wordsOf = (name: string) => name.toLowerCase().split(/[^\p{L}\p{N}]+/u);

/**
 * A file's path without extensions, and the system's own name where the file does not give it. The one system of a
 * container needs no member's name.
 */
export function pathOf({ files, isAlone }: Origin, name: string, isOnlyOne = false): string[] {
  // Shards are named as one of them is, but for its number.
  const [file, other] = files.map((path) => (files.length > 1 ? path.replace(SHARD_PART, "") : path));
  const segments = segmentsOf((file ?? "").replace(/(\.[a-z]\w*)?(\.gz)?$/iu, ""));
  const container = segments.findIndex((segment) => CONTAINER.test(segment));
  const plain = segments
    .map((segment) => segment.replace(CONTAINER, ""))
    .filter((segment, place) => segment || place === 0);
  if (isOnlyOne && container >= 0) return plain.slice(0, container + 1);
  const own = at(segmentsOf(name), -1);
  if (other === undefined || other === file) return isAlone ? plain : [...plain, own];
  // Two lists that are named only after their classes take their folder's name.
  const isInName = wordsOf(own).every((word) => wordsOf(at(plain, -1)).includes(word));
  return isAlone && !isInName && plain.length > 1 ? plain.slice(0, -1) : [...plain.slice(0, -1), own];
}

/** Without the folders and names that they all have. */
function distinguishing(paths: string[][]): string[][] {
  const common = at(paths, 0).filter((segment) => paths.every((path) => path.includes(segment)));
  return paths.map((path) => {
    const own = path.filter((segment) => !common.includes(segment));
    return own.length > 0 ? own : path.slice(-1);
  });
}

/** `Dev` and `dev` are one set. */
function inOneSpelling(cells: Required<Cell>[]): Required<Cell>[] {
  const spellings = new Map(
    cells
      .map(({ set }) => set)
      .sort()
      .map((set) => [set.toLowerCase(), set]),
  );
  return cells.map(({ system, set }) => ({ system, set: spellings.get(set.toLowerCase()) ?? set }));
}

function cutOf(spelled: Required<Cell>[], isClean: boolean): Cut[] {
  const cells = inOneSpelling(spelled);
  const distinct = (of: (cell: Required<Cell>) => string) => [...new Set(cells.map(of))];
  const [sets, systems] = [distinct(({ set }) => set), distinct(({ system }) => system)];
  const isTable = distinct(({ system, set }) => `${system}\n${set}`).length === cells.length;
  return isTable && sets.length > 1 && ![...sets, ...systems].includes("")
    ? [{ cells, sets, systems, isClean }]
    : [];
}

/** The set is a run of pieces, counted from either end. A piece keeps the separator that follows it. */
function cutsOf(paths: string[][], isClean: boolean): Cut[] {
  const pieces = paths.map((path) => path.join("/").split(isClean ? /(?<=\/)/u : /(?<=[/_ -]|\.(?!\d))/u));
  const most = Math.max(...pieces.map(({ length }) => length));
  const name = (own: string[]) => own.join("").replace(/[/_ .-]$/u, "");
  const runs = Array.from({ length: most - 1 }, (_, index) => most - 1 - index).flatMap((length) => [
    [-length, Infinity],
    [0, length],
    [length, Infinity],
    [0, -length],
    ...(isClean ? [[length, length + 1] as const, [-length - 1, -length] as const] : []),
  ]);
  return runs.flatMap(([from = 0, to = 0]) =>
    cutOf(
      pieces.map((own) => ({
        set: name(own.slice(from, to)),
        system: name([...own.slice(0, from), ...own.slice(to)]),
      })),
      isClean,
    ),
  );
}

const cellsIn = ({ sets, systems }: Cut) => sets.length * systems.length;

/** Words such as `scores_` that every set's name starts or ends with would only clutter a paper's table. */
function withPlainSets({ cells, sets }: Cut): Cell[] {
  const debris = DEBRIS.filter((word) => sets.every((set) => word.test(set)));
  const plain = (set: string) => debris.reduce((rest, word) => rest.replace(word, ""), set);
  const areStillApart = new Set(sets.map(plain).filter(Boolean)).size === sets.length;
  return areStillApart ? cells.map(({ system, set }) => ({ system, set: plain(set) })) : cells;
}

/** How many entries scored other trials than most of their set. */
function misfitsOf({ cells, sets }: Cut, entries: Located[]): number {
  const fitting = sets.map((set) =>
    at(byTrials(entries.filter((_, place) => at(cells, place).set === set)), 0),
  );
  return entries.length - fitting.flat().length;
}

/** The cut that the trials bear out. One run that stopped early does not spoil it. */
function borneOut(cuts: Cut[], entries: Located[]): Cut | undefined {
  const ranked = cuts
    .filter(({ sets }) => sets.length < entries.length)
    .map((cut) => ({ ...cut, misfits: misfitsOf(cut, entries) }))
    .filter(({ misfits }) => 4 * misfits <= entries.length);
  const hasStubs = ({ systems, sets }: Cut) =>
    Number(systems.every((system) => /^\d+$/u.test(system)) || sets.every((set) => /^[a-z]$/iu.test(set)));
  const [best] = ranked.sort(
    (a, b) =>
      a.misfits + a.sets.length - (b.misfits + b.sets.length) ||
      Number(b.isClean) - Number(a.isClean) ||
      cellsIn(a) - cellsIn(b) ||
      hasStubs(a) - hasStubs(b),
  );
  // If nearly all scored the same trials, the rest are faults and not sets.
  return best && best.misfits + at(byTrials(entries), 0).length < entries.length ? best : undefined;
}

/** Two kinds of impostor are two sets, though their counts may agree. */
function keepingKindsApart(cuts: Cut[], entries: Located[]): Cut | undefined {
  if (entries.every(({ kind }) => kind === undefined)) return undefined;
  const apart = cuts.filter(
    ({ cells, sets }) =>
      new Set(cells.map(({ set }, place) => `${set}\n${at(entries, place).kind}`)).size === sets.length,
  );
  return (
    borneOut(apart, entries) ??
    apart.sort((a, b) => a.sets.length - b.sets.length || Number(b.isClean) - Number(a.isClean))[0]
  );
}

/** One set's name for each of the fullest tables that the paths can form, and `none`. */
function setChoices(cuts: Cut[]): Choice[] {
  const fewest = Math.min(...cuts.map(cellsIn));
  const fullest = cuts.filter((cut) => cut.isClean || cellsIn(cut) === fewest);
  return [...new Set([...fullest.map(({ sets }) => at(sets, 0)), "none"])].map((set) =>
    choose("setLike", set),
  );
}

const isTableOf = (entries: number) => (cut: Cut) => Math.max(cut.sets.length, cut.systems.length) < entries;

/** Trials with no names and equal counts may or may not be the same. */
function toldByNames(cuts: Cut[], entries: number, mayCutNames: boolean): Cut | undefined {
  const stated = cuts.find(({ sets }) => sets.every((set) => SPLIT_NAME.test(set)));
  const isNearlyFull = (cut: Cut) => 3 * cellsIn(cut) <= 4 * entries;
  const tables = cuts
    .filter(isTableOf(entries))
    .filter((cut) => cut.isClean || (mayCutNames && isNearlyFull(cut)));
  if (stated ?? tables.length === 0) return stated;
  throw new EerlabError({ code: "askSets", choices: setChoices(tables) });
}

/** Equal names of samples prove little where the paths name databases. */
function checkDatabases(cuts: Cut[], entries: number): undefined {
  const cut = cuts
    .filter(isTableOf(entries))
    .find(({ sets }) => sets.every((set) => DATABASE_NAME.test(set)));
  if (cut)
    throw new EerlabError({ code: "askDatabases", args: cut.sets.slice(0, 2), choices: setChoices([cut]) });
}

/** Files that are named as the pieces of one list are asked about, unless their trials are known to be the same. */
function checkShards(cut: Cut | undefined, mayBeSystems: boolean): void {
  if (!cut?.sets.every((set) => SHARD_NAME.test(set))) return;
  const others = [at(cut.sets, 0), ...(mayBeSystems ? ["none"] : [])].map((set) => choose("setLike", set));
  const joining = choose(cut.systems.length > 1 ? "poolEach" : "pool", "");
  throw new EerlabError({ code: "askShards", choices: [joining, ...others] });
}

/**
 * Each entry's system and set. Files that were named one by one have sets only if some system is on several, and
 * else no cells at all. `setLike` is one set's name, or `none`.
 */
export function arranged(entries: Located[], isFolder: boolean, setLike?: string): Cell[] | undefined {
  const whole = entries.map(({ path }) => path);
  const paths = distinguishing(whole);
  const names = paths.map((path) => path.join("/"));
  const owner = at(whole, 0).findLast((segment, depth) =>
    whole.every((path) => path.slice(0, -1)[depth] === segment),
  );
  // Files that lie all over a project are seldom one system's.
  const liesAlike = paths.every(({ length }) => length === 1);
  const oneSystem = cutOf(liesAlike ? names.map((set) => ({ system: owner ?? "system", set })) : [], true);
  const tables = [...cutsOf(paths, true), ...cutsOf(paths, false)];
  const cuts = isFolder
    ? [...tables, ...oneSystem]
    : tables.filter(({ systems }) => systems.length < entries.length && systems.length > 1);
  const noSets = isFolder ? names.map((system) => ({ system })) : undefined;
  if (setLike === "none") return noSets;
  if (setLike !== undefined) {
    const fitting = [...tables, ...oneSystem].filter(({ sets }) => sets.includes(setLike));
    const [told] = fitting.sort((a, b) => cellsIn(a) - cellsIn(b));
    if (told) return withPlainSets(told);
    const choices = setChoices(tables.filter(isTableOf(entries.length)));
    throw new EerlabError({ code: "badOption", args: ["setLike", setLike], choices });
  }
  const byKind = keepingKindsApart(cuts, entries);
  if (byKind) return withPlainSets(byKind);
  const kinds = byTrials(entries).length;
  const areNamed = entries.every(({ trialsPrint }) => trialsPrint);
  const isPacked = whole.every((path) => path.some((segment) => /\.zip$/iu.test(segment)));
  const byNames = () =>
    areNamed ? checkDatabases(cuts, entries.length) : toldByNames(cuts, entries.length, isFolder || isPacked);
  const byTable = kinds === 1 ? byNames() : borneOut(cuts, entries);
  // Files whose trials all differ are one system's sets.
  const areApart = isFolder && kinds === entries.length;
  if (byTable) checkShards(byTable, false);
  else if (areApart || (isFolder && !areNamed)) checkShards(oneSystem[0], !areApart);
  const haveOwnKeys = new Set(entries.map(({ key }) => key)).size === entries.length;
  const maySeemAlike = haveOwnKeys || names.every((name) => DATABASE_NAME.test(name));
  if (isFolder && !byTable && kinds === 1 && !areNamed && maySeemAlike && oneSystem.length > 0)
    throw new EerlabError({ code: "askSets", choices: setChoices(oneSystem) });
  const cut = byTable ?? (areApart ? oneSystem[0] : undefined);
  return cut ? withPlainSets(cut) : noSets;
}
