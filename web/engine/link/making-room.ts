// A table of many systems fits in a link because most of them travel as figures alone.
import { ranking, systemOf } from "../base/entries.js";
import { at, type Reference, type Report } from "../base/report.js";
import { onlySystems } from "../sections/evaluate.js";

/** The systems' places, by their claim to a curve: the one in view, its other sets, and then the best on its set. */
export function byClaim(report: Report): number[] {
  const { systems, selected } = report;
  const inView = at(systems, selected);
  const byEer = (a: number, b: number) => at(systems, a).eer - at(systems, b).eer;
  const ranked = ranking(report);
  const [rivals, ownSets] = [
    ranked.filter((place) => at(systems, place).set === inView.set).sort(byEer),
    ranked.filter((place) => systemOf(at(systems, place)) === systemOf(inView)),
  ];
  return [...new Set([selected, ...rivals.slice(0, 2), ...ownSets, ...rivals, ...ranked])];
}

export function withCurvesOf(report: Report, places: number[]): Report {
  const kept = places.toSorted((a, b) => a - b);
  const { figuresOnly: earlier = [] } = report;
  const figuresOnly = [
    ...earlier.filter(({ after }) => after === 0),
    ...report.systems.flatMap((system, place) => [
      ...(kept.includes(place) ? [] : [{ ...system, after: place }]),
      ...earlier.filter(({ after }) => after === place + 1),
    ]),
  ];
  return onlySystems({ ...report, figuresOnly }, kept);
}

/** Evenly along the list, with its ends and the two points that give its EER. */
export function thinReference(reference: Reference, freePoints: number): Reference {
  const { points } = reference;
  const crossing = points.findIndex(({ far, frr }) => far >= frr);
  const step = Math.ceil(points.length / freePoints);
  const isKept = (place: number) =>
    place % step === 0 || [points.length - 1, crossing - 1, crossing].includes(place);
  return { ...reference, points: points.filter((_, place) => isKept(place)) };
}
