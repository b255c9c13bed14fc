// Systems by sets: who scored the same trials, and so who may be ranked against whom.
import { byName } from "./format.js";
import { at, type Entry, type Report } from "./report.js";

type Listed = Pick<Report, "systems" | "figuresOnly">;
export type Trials = Pick<Entry, "genuine" | "impostor" | "skipped" | "trialsPrint">;

export const systemOf = ({ system, name }: Pick<Entry, "system" | "name">): string => system ?? name;

export function cellOf(system: string, set?: string): Pick<Entry, "name" | "system" | "set"> {
  return set === undefined ? { name: system } : { name: `${system}/${set}`, system, set };
}

/** With those that have only their figures, each in its place. */
export function entriesOf({ systems, figuresOnly = [] }: Listed): Entry[] {
  const after = (place: number) => figuresOnly.filter((entry) => entry.after === place);
  return [...after(0), ...systems.flatMap((system, place) => [system, ...after(place + 1)])];
}

/** The two trials that a print samples, as `cpp/analyses/trials_print.h` says. */
const samplesOf = (print: number) => [print % 2 ** 12, Math.floor(print / 2 ** 12) % 2 ** 12];
/** One system may name both sides of the trials of which another names one. */
const namesPairs = (print: number) => print < 2 ** 52;

/** Past this share of the trials, and more than a few, a run is taken to have stopped early. */
const MOST_UNSCORED = { share: 0.1, few: 5 };

/** A row that one system could not score still belongs to the trials that they share, unless there are many. */
export function areSameTrials(a: Trials, b: Trials): boolean {
  const rows = ({ genuine, impostor, skipped }: Trials) => genuine + impostor + skipped;
  const lacks = Math.max(Math.abs(a.genuine - b.genuine), Math.abs(a.impostor - b.impostor));
  if (lacks > Math.max(MOST_UNSCORED.few, MOST_UNSCORED.share * rows(a))) return false;
  const mayBe = rows(a) === rows(b) && lacks <= a.skipped + b.skipped;
  if (
    a.trialsPrint === undefined ||
    b.trialsPrint === undefined ||
    namesPairs(a.trialsPrint) !== namesPairs(b.trialsPrint)
  )
    return lacks === 0 || mayBe;
  const others = samplesOf(b.trialsPrint);
  const sharesOne = samplesOf(a.trialsPrint).some((sample, place) => sample === others[place]);
  return a.trialsPrint === b.trialsPrint || (mayBe && a.skipped + b.skipped > 0 && sharesOne);
}

/** In groups that scored the same trials, the largest first. */
export function byTrials<One extends Trials>(entries: One[]): One[][] {
  const groups: One[][] = [];
  // Each group is known by one of its most complete entries.
  for (const entry of entries.toSorted((a, b) => a.skipped - b.skipped))
    if (!groups.find((group) => areSameTrials(at(group, 0), entry))?.push(entry)) groups.push([entry]);
  return groups.sort((a, b) => b.length - a.length);
}

export const setNamesOf = (entries: Entry[]): string[] =>
  [...new Set(entries.flatMap(({ set }) => set ?? []))].sort(byName);
export const systemNamesOf = (entries: Entry[]): string[] => [...new Set(entries.map(systemOf))];

/**
 * Those of one set that can be ranked, the lowest EER first. A named set is the trials that most of its entries scored.
 * With no sets, all must have scored the same.
 */
export function rankedOn(entries: Entry[], set: string | undefined): Entry[] {
  const own = entries.filter((entry) => entry.set === set);
  const [most = []] = byTrials(own);
  const isEnough = set === undefined ? most.length === own.length : 2 * most.length > own.length;
  return own.filter((entry) => isEnough && most.includes(entry)).sort((a, b) => a.eer - b.eer);
}

/** Those that scored other trials than most did, such as a run that stopped early. */
export function oddOnesOut(entries: Entry[]): Entry[] {
  const [most = [], ...others] = byTrials(entries);
  return 2 * most.length > entries.length ? others.flat() : [];
}

export function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Each system that can be ranked on every set, with its entries. */
export function completeSystems(entries: Entry[]): Map<string, Entry[]> {
  const sets = setNamesOf(entries);
  const ranked = sets.flatMap((set) => rankedOn(entries, set));
  const rows = systemNamesOf(entries).map(
    (system) => [system, ranked.filter((entry) => systemOf(entry) === system)] as const,
  );
  return new Map(rows.filter(([, own]) => sets.length > 0 && own.length === sets.length));
}

/** The lowest first. */
export function overallOf(entries: Entry[]): { system: string; meanEer: number }[] {
  return [...completeSystems(entries)]
    .map(([system, own]) => ({ system, meanEer: meanOf(own.map(({ eer }) => eer)) }))
    .sort((a, b) => a.meanEer - b.meanEer);
}

/** The systems' places, the lowest EER first. With sets, the lowest mean first, and then set by set. */
export function ranking(report: Listed): number[] {
  const { systems } = report;
  const entries = entriesOf(report);
  const [sets, leaders] = [setNamesOf(entries), overallOf(entries).map(({ system }) => system)];
  const odd = sets.length === 0 ? oddOnesOut(entries) : [];
  const keys = systems.map((entry) => ({
    // Those with no mean, or with other trials than the rest, come last.
    leader: sets.length > 0 ? leaders.indexOf(systemOf(entry)) >>> 0 : Number(odd.includes(entry)),
    set: sets.indexOf(entry.set ?? ""),
    eer: entry.eer,
  }));
  return systems
    .map((_, place) => place)
    .sort((first, second) => {
      const [a, b] = [at(keys, first), at(keys, second)];
      return a.leader - b.leader || a.set - b.set || a.eer - b.eer;
    });
}

/** The keys that the command's JSON and the module add to a report. */
export function standingsOf(report: Listed) {
  const entries = entriesOf(report);
  const sets = setNamesOf(entries).map((name) => {
    const [best] = rankedOn(entries, name);
    return { name, best: best ? systemOf(best) : null };
  });
  return { sets, overall: overallOf(entries) };
}

/** The set that is named as one for choosing thresholds. */
export function devSetAmong(sets: string[]): string | undefined {
  const isDev = (set: string) =>
    /(?<![a-z])(dev(el(opment)?)?|val(id(ation)?)?)(?![a-z])|验证|开发/iu.test(set);
  // As in `eval_using_best_dev_model`.
  const isTest = (set: string) => /(?<![a-z])(eval|test)(?![a-z])/iu.test(set);
  return sets.find((set) => isDev(set) && !isTest(set)) ?? sets.find(isDev);
}
