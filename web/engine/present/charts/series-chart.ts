// The EER along systems whose names count up, such as a model's checkpoints.
import { rankedOn, setNamesOf, systemNamesOf, systemOf } from "../../base/entries.js";
import { percent } from "../../base/format.js";
import { at, type Entry } from "../../base/report.js";
import type { Surroundings } from "./context.js";
import { type Axis, type ChartSpec, screenDashOf } from "./spec.js";

const NUMBER = /(\d+(?:\.\d+)?)/u;
const OF_TRAINING = /^(e|ep|epochs?|steps?|it|iter(ation)?s?|ckpt|checkpoint|round|第|轮)$/iu;
/** A few matchers that are merely numbered are no series. */
const FEWEST = { ofTraining: 3, other: 5 };

interface Counted {
  /** The word before the number. */
  word: string;
  numbers: Map<string, number>;
}

/** The most systems whose names differ only in their numbers, by the first number that tells them all apart. */
export function seriesIn(entries: Entry[]): Counted | undefined {
  const families = new Map<string, string[]>();
  for (const name of systemNamesOf(entries)) {
    const key = name
      .split(NUMBER)
      .filter((_, place) => place % 2 === 0)
      .join("#");
    families.set(key, [...(families.get(key) ?? []), name]);
  }
  const [names = []] = [...families.values()].sort((a, b) => b.length - a.length);
  const pieces = names.map((name) => name.split(NUMBER));
  const slot = pieces[0]?.findIndex(
    (_, place) => place % 2 === 1 && new Set(pieces.map((own) => own[place])).size > 1,
  );
  if (slot === undefined || slot < 0) return undefined;
  const numbers = new Map(names.map((name, row) => [name, Number(at(pieces, row)[slot])]));
  const word = /(\p{L}+)\P{L}*$/u.exec(at(at(pieces, 0), slot - 1))?.[1] ?? "";
  const isSeries =
    new Set(numbers.values()).size === names.length &&
    names.length >= FEWEST[OF_TRAINING.test(word) ? "ofTraining" : "other"];
  return isSeries && linesOf(entries, numbers).some(({ own }) => own.length > 1)
    ? { word, numbers }
    : undefined;
}

/** A line joins only results on the same trials. */
function linesOf(entries: Entry[], numbers: Counted["numbers"]) {
  const sets = setNamesOf(entries);
  const xOf = (entry: Entry) => numbers.get(systemOf(entry)) ?? 0;
  const counted = entries.filter((entry) => numbers.has(systemOf(entry)));
  return (sets.length > 0 ? sets : [undefined]).map((set) => ({
    set,
    own: rankedOn(counted, set).map((entry) => ({ entry, x: xOf(entry), y: entry.eer })),
  }));
}

/** The first checkpoints may be many times worse than the last, whose differences are what matters. */
function eerAxis(eers: number[]): Axis {
  const [least, most] = [Math.min(...eers), Math.max(...eers)];
  const spare = 0.08 * (most - least) || 0.01;
  return least > 0 && most > 8 * least
    ? { label: "EER", isRate: true, scale: "log", min: least / 1.2, max: most * 1.2 }
    : { label: "EER", isRate: true, scale: "linear", min: Math.max(0, least - spare), max: most + spare };
}

export function seriesChart({ entries = [], words }: Surroundings): ChartSpec {
  const { word = "", numbers = new Map<string, number>() } = seriesIn(entries) ?? {};
  const lines = linesOf(entries, numbers);
  const xs = [...numbers.values()];
  const spare = 0.03 * (Math.max(...xs) - Math.min(...xs));
  return {
    title: words.series,
    x: {
      label: word ? word.charAt(0).toUpperCase() + word.slice(1) : words.numberInName,
      scale: "linear",
      min: Math.min(...xs) - spare,
      max: Math.max(...xs) + spare,
      wholeNumbers: xs.every(Number.isInteger),
    },
    y: eerAxis(lines.flatMap(({ own }) => own.map(({ y }) => y))),
    series: lines.map(({ set = "", own }, number) => ({
      key: `set:${set}`,
      label: own.length > 0 ? set : "",
      ink: number,
      dash: screenDashOf(number),
      points: own
        .toSorted((a, b) => a.x - b.x)
        .map(({ entry, x, y }) => ({ x, y, tip: () => [entry.name, `EER ${percent(y)}`] })),
    })),
    marks: lines.flatMap(({ set = "", own }, number) =>
      own.slice(0, 1).map(({ x, y }) => ({
        x,
        y,
        ink: number,
        shape: "dot" as const,
        key: `lowest:${set}`,
        label: percent(y),
      })),
    ),
  };
}
