// Several reports as one. Each system keeps what it has.
import { areSameTrials, cellOf, entriesOf, ranking, systemOf } from "../base/entries.js";
import {
  at,
  type Conditions,
  type Entry,
  type Report,
  type SystemReport,
  thresholdOf,
} from "../base/report.js";
import { segmentsOf } from "./arrangement.js";
import type { Settings } from "./settings.js";

const conditionsOf = ({ filtered, filters, scoresAreLlrs }: Report): Conditions => ({
  filtered,
  filters,
  scoresAreLlrs,
});

/** The figures across systems of a report whose first system has this place among `total`. */
export function placedAt(
  { differences, leads, fusion }: Partial<Report>,
  start: number,
  total: number,
): Partial<Report> {
  const moved = (place: number) => place + start;
  return {
    differences: differences?.map((pair) => ({
      ...pair,
      first: moved(pair.first),
      second: moved(pair.second),
    })),
    // Beside systems that it was not tested against, a list of leads would call those too close to tell.
    leads: leads?.length === total ? leads : undefined,
    fusion: fusion && {
      ...fusion,
      system: moved(fusion.system),
      parts: fusion.parts.map((part) => (part === null ? null : moved(part))),
    },
  };
}

function unused(name: string, taken: Set<string>): string {
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
  return free;
}

/** The folder that all of a reading's score files lie in. */
function folderOf({ reading = [] }: Report): string | undefined {
  const folders = new Set(reading.flatMap(({ file, isKey }) => (isKey ? [] : [segmentsOf(file).at(-2)])));
  const [only] = folders;
  return folders.size === 1 && /\p{L}|\d/u.test(only ?? "") ? only : undefined;
}

/** Files such as `mine_dev` and `mine_test` are one system, once each has joined the set that its name repeats. */
function withSystems(part: Report, placed: { entry: Entry; set?: string }[]) {
  const shortened = placed.map(({ entry, set }) => {
    const name = systemOf(entry);
    const [before = "", after] = entry.set === undefined && set ? name.split(set) : [];
    const isOwnWord = after !== undefined && /(^|[/_ .-])$/u.test(before) && /^([/_ .-]|$)/u.test(after);
    const rest = (before + (after ?? "").slice(1)).replace(/[/_ .-]$/u, "");
    return { entry, set, system: isOwnWord ? rest || (folderOf(part) ?? "mine") : name };
  });
  const areApart =
    new Set(shortened.map(({ system, set }) => cellOf(system, set).name)).size === placed.length;
  return areApart ? shortened : placed.map((own) => ({ ...own, system: systemOf(own.entry) }));
}

/** If any part has sets, each entry joins the set whose trials it scored, or else starts one. */
export function namedApart(parts: Report[]): Report[] {
  const inSets = parts.flatMap(entriesOf).filter(({ set }) => set !== undefined);
  const earlier: Entry[] = [];
  const setOf = (entry: Entry, foreign: Entry[]) => {
    const alike = inSets.filter((other) => areSameTrials(other, entry));
    // Equal counts alone do not overrule a name, or choose between two sets.
    const isSure = ({ trialsPrint }: Entry) => trialsPrint && trialsPrint === entry.trialsPrint;
    const [only, second] = new Set(alike.map(({ set }) => set));
    if (inSets.length === 0 || entry.set !== undefined) return foreign.find(isSure)?.set ?? entry.set;
    return (
      [...earlier, ...alike].find(isSure)?.set ?? (second === undefined ? only : undefined) ?? entry.name
    );
  };
  const shared = new Set<Entry>();
  return parts.map((part) => {
    // A folder's own sets are settled, and only another source may know one by another name.
    const foreign = part.reading ? earlier.filter((entry) => shared.has(entry)) : earlier;
    const placed = withSystems(
      part,
      entriesOf(part).map((entry) => ({ entry, set: setOf(entry, foreign) })),
    );
    const cells = new Map<Entry, Entry>();
    for (const { entry, set, system } of placed) {
      // A system goes on with its row if it fills only empty cells of it.
      const own = placed.filter((other) => other.system === system).map((other) => other.set);
      const taken = new Set(earlier.filter((other) => own.includes(other.set)).map(systemOf));
      cells.set(entry, { ...entry, ...cellOf(unused(system, taken), set) });
    }
    earlier.push(...cells.values());
    if (!part.reading) for (const entry of cells.values()) shared.add(entry);
    const renamed = <One extends Entry>(entry: One): One => ({ ...entry, ...cells.get(entry) });
    return { ...part, systems: part.systems.map(renamed), figuresOnly: part.figuresOnly?.map(renamed) };
  });
}

/** One after another, with no regard to their names. What holds for all is taken from files before links. */
function chained(parts: Report[]): Report {
  const byPriority = parts.toSorted((a, b) => Number(!a.reading) - Number(!b.reading));
  const lead = at(byPriority, 0);
  const first = <Key extends keyof Report>(key: Key, has: (value: Report[Key]) => unknown = Boolean) =>
    (byPriority.find((part) => has(part[key])) ?? lead)[key];
  const total = parts.reduce((sum, { systems }) => sum + systems.length, 0);
  const startOf = (part: number) =>
    parts.slice(0, part).reduce((sum, { systems }) => sum + systems.length, 0);
  const across = parts.map((part, index) => placedAt(part, startOf(index), total));
  const ifAny = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

  const systems = parts.flatMap((part) => {
    const differs = JSON.stringify(conditionsOf(part)) !== JSON.stringify(conditionsOf(lead));
    return part.systems.map((system) => ({
      ...(differs && { conditions: conditionsOf(part) }),
      ...system,
      ...(!part.reading && { isShared: true }),
    }));
  });
  const figuresOnly = ifAny(
    parts.flatMap(({ figuresOnly: own = [] }, index) =>
      own.map((entry) => ({ ...entry, after: entry.after + startOf(index) })),
    ),
  );
  return {
    ...lead,
    title: first("title"),
    note: [...new Set(parts.map(({ note }) => note))].filter(Boolean).join("\n"),
    chosenFar: first("chosenFar", (targets) => targets?.length),
    table: first("table"),
    devSet: first("devSet"),
    folder: first("folder"),
    classes: parts.every(({ classes }) => classes === lead.classes) ? lead.classes : undefined,
    reading: ifAny(parts.flatMap(({ reading = [] }) => reading)),
    systems,
    figuresOnly,
    references: ifAny(parts.flatMap(({ references = [] }) => references)),
    selected: ranking({ systems, figuresOnly })[0] ?? 0,
    baseline: parts.find((part) => part.systems.length > 0)?.baseline ?? 0,
    differences: ifAny(across.flatMap(({ differences = [] }) => differences)),
    leads: across.find(({ leads }) => leads)?.leads,
    fusion: across.find(({ fusion }) => fusion)?.fusion,
    // It may refer to systems by number.
    unread: undefined,
  };
}

/** Files that stand beside shared results get their targets and costs, so that the columns can be compared. */
export function settingsLike(shared: Report[]): Pick<Settings, "dcf" | "extraFar"> {
  const costs = shared.flatMap(entriesOf).find(({ minDcf }) => minDcf)?.minDcf;
  const extraFar = shared.flatMap(({ chosenFar = [] }) => chosenFar);
  return {
    dcf: costs?.map(({ pTarget, cMiss, cFa }) => ({ pTarget, cMiss, cFa })),
    extraFar: extraFar.length > 0 ? extraFar : undefined,
  };
}

/** The FAR target for which a link's sender took the thresholds on the development set, if there was one. */
export function targetOnDev({ devSet, systems, chosenFar = [] }: Report): number | undefined {
  const sent = systems.filter(({ isShared, set }) => isShared && devSet !== undefined && set === devSet);
  const isOnAdvice = (far: number) => (system: SystemReport) =>
    system.atFar.find(({ target }) => target === far)?.deploy?.threshold === thresholdOf(system);
  return sent.length > 0 ? chosenFar.find((far) => sent.every(isOnAdvice(far))) : undefined;
}

export function joined(parts: Report[]): Report {
  return parts.length === 1 ? at(parts, 0) : chained(namedApart(parts));
}
