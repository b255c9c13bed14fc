// Which of many systems a chart shows, and what it calls them.
import { entriesOf, setNamesOf, systemNamesOf, systemOf } from "../../base/entries.js";
import { at, type Report } from "../../base/report.js";
import type { Numbered } from "./context.js";

/** More curves than this are a tangle. */
const MOST_DRAWN = 6;
const BEST_FEW = 4;

/** Those that share a chart with one system: the others on its set or, if it is alone there, its other sets. */
export function neighboursOf({ systems }: Report, selected: number, among = [...systems.keys()]): number[] {
  const own = at(systems, selected);
  const onSet = among.filter((place) => at(systems, place).set === own.set);
  return onSet.length > 1 ? onSet : among.filter((place) => systemOf(at(systems, place)) === systemOf(own));
}

/** Of many, the one in view and the best few. */
export function usuallyDrawn(report: Report, selected: number, among?: number[]): number[] {
  const places = neighboursOf(report, selected, among);
  if (places.length <= MOST_DRAWN) return places;
  const best = places
    .toSorted((a, b) => at(report.systems, a).eer - at(report.systems, b).eer)
    .slice(0, BEST_FEW);
  return places.filter((place) => place === selected || best.includes(place));
}

/** Each with the part of its name that tells it from the others, and a colour that it keeps from set to set. */
export function numbered(report: Report, places: number[]): Numbered[] {
  const drawn = places.map((number) => ({ system: at(report.systems, number), number }));
  const systems = drawn.map(({ system }) => system);
  const sets = setNamesOf(systems);
  const byRow = sets.length === 1;
  if (!byRow && (sets.length === 0 || systemNamesOf(systems).length > 1)) return drawn;
  const names = (byRow ? systemNamesOf : setNamesOf)(entriesOf(report));
  return systems.map((system) => {
    const name = byRow ? systemOf(system) : (system.set ?? "");
    return { system: { ...system, name }, number: names.indexOf(name) };
  });
}
