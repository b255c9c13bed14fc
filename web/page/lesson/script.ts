// What each step can show, and what each of its beats does show. The words are in `text/`.
// Released links name these controls, and leave out those that have their usual values.
import {
  anyNumber,
  anyText,
  choice,
  type Controls,
  numbers,
  slider,
  threshold,
  type ValuesOf,
} from "./controls.js";
import { GENUINE_CELLS } from "./data.js";

/** A control that a beat does not name has its usual value. One that no beat names is left alone. */
interface Script<Of extends Controls, Name extends string> {
  controls: Of;
  beats: Record<Name, Partial<ValuesOf<Of>>>;
  /** The beat that runs the threshold from 0 to 1. */
  sweeps?: NoInfer<Name>;
  /** Each answer may change the picture that the question is asked over. */
  question?: { ask: Partial<ValuesOf<Of>>; answers: Partial<ValuesOf<Of>>[]; right: number };
}

const script = <Of extends Controls, Name extends string>(step: Script<Of, Name>) => step;

const mean = (usual: number) => slider(usual, numbers(0, 100, 100));
const spread = slider(0.1, numbers(1, 30, 100));
const size = (usual: number) => slider(usual, [5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000]);

/** Where the threshold of the step on costs is kept. */
export const AIMS = ["free", "cheapest", "eer", "far1", "far01"] as const;
const aim = (name: (typeof AIMS)[number]) => AIMS.indexOf(name);

/** How often an impostor comes, and how many false rejects one false accept is worth. */
export const USES = {
  phone: { share: 0.01, cost: 500 },
  bank: { share: 0.05, cost: 1000 },
  door: { share: 0.01, cost: 10 },
};

export const SCRIPTS = {
  trials: script({
    controls: {
      cells: anyNumber(0),
      n: slider(4, [2, 3, 4, 5, 10, 20, 50, 100, 200, 500, 1000]),
      k: slider(2, [1, 2, 3, 4, 5, 10]),
    },
    beats: { matrix: {}, trial: {}, names: { cells: GENUINE_CELLS }, crowd: { cells: GENUINE_CELLS, n: 20 } },
    question: { ask: { cells: GENUINE_CELLS, n: 1000, k: 1 }, answers: [{}, {}, {}, {}], right: 2 },
  }),
  threshold: script({
    controls: { t: threshold(0) },
    beats: { dots: {}, accepts: { t: 0.4 }, rejects: { t: 0.7 }, both: { t: 0.52 } },
    question: { ask: { t: 0.6 }, answers: [{}, { t: 0.61 }, {}], right: 0 },
  }),
  sweep: script({
    controls: { t: threshold(0.2), whole: choice(2) },
    beats: { guess: {}, draw: { t: 1 }, crossing: { t: 0.53, whole: 1 } },
    sweeps: "draw",
    question: { ask: { t: 0.53, whole: 1 }, answers: [{}, { t: 0.67 }, { t: 0 }], right: 1 },
  }),
  roc: script({
    controls: { system: choice(4), t: threshold(0.4) },
    beats: {
      point: {},
      draw: { t: 1 },
      area: { t: 1 },
      perfect: { system: 1, t: 0.5 },
      coin: { system: 2, t: 0.5 },
      det: { system: 3, t: 0.5 },
    },
    sweeps: "draw",
    question: { ask: { system: 3, t: 0.5 }, answers: [{}, {}, {}], right: 2 },
  }),
  denominators: script({
    controls: { ratio: slider(1, [1, 2, 3, 5, 10, 20, 50, 100]), t: threshold(0.5) },
    beats: { agree: { t: 0.5 }, part: { ratio: 10 }, names: { ratio: 100 } },
    question: { ask: { ratio: 10 }, answers: [{}, {}, {}], right: 0 },
  }),
  grid: script({
    controls: {
      scores: choice(3),
      step: slider(0.01, [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1]),
      gap: slider(0.02, [0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2]),
    },
    beats: { near: {}, bunched: { scores: 1 }, high: { scores: 2 } },
    question: { ask: { scores: 1 }, answers: [{ gap: 0.2 }, { scores: 2, step: 0.001 }, {}], right: 2 },
  }),
  choose: script({
    controls: {
      voice: choice(2),
      share: slider(0.01, [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5]),
      cost: slider(500, [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 10_000]),
      aim: choice(AIMS.length),
      t: threshold(0.35),
    },
    beats: {
      costs: { aim: aim("cheapest") },
      bank: { ...USES.bank, aim: aim("cheapest") },
      door: { ...USES.door, aim: aim("cheapest") },
      target: { ...USES.door, aim: aim("far01") },
    },
    question: { ask: { t: 0.5 }, answers: [{ voice: 1 }, { voice: 1 }, { voice: 1 }], right: 1 },
  }),
  data: script({
    controls: { n: slider(30, [10, 30, 100, 300, 1000, 3000]), draws: slider(1, numbers(1, 200)) },
    beats: { sample: {}, scatter: { draws: 20 }, more: { n: 3000, draws: 20 }, clean: { draws: 20 } },
    question: { ask: { n: 300, draws: 20 }, answers: [{}, {}, {}], right: 1 },
  }),
  game: script({
    controls: {
      view: choice(3),
      people: { ...slider(3, numbers(1, 6)), stops: [] },
      typed: choice(2),
      claim: choice(6),
      owner: choice(2),
      t: threshold(undefined),
    },
    beats: { record: {}, scores: { view: 1 }, door: { view: 2 }, rough: { view: 1 } },
    question: { ask: { view: 1 }, answers: [{}, {}, {}], right: 2 },
  }),
  classroom: script({
    controls: {
      typed: choice(2),
      t: threshold(undefined),
      size: slider(5, [2, 3, 5, 10, 20]),
      tag: anyText(""),
      // For the search: the EER's threshold, or that for FAR 1% or 0.1%.
      aim: choice(3),
    },
    beats: { join: {}, scores: { t: undefined }, groups: { size: 5 }, people: {}, tags: {}, search: {} },
    question: { ask: {}, answers: [{}, { aim: 1 }, { aim: 2 }], right: 2 },
  }),
  playground: script({
    controls: {
      t: anyNumber(undefined),
      seed: anyText("1"),
      gm: mean(0.65),
      gs: spread,
      gn: size(200),
      im: mean(0.35),
      is: spread,
      in: size(2000),
      logRoc: choice(2),
      logRates: choice(2),
      smooth: choice(2),
      otherRates: choice(2),
    },
    beats: { play: {} },
  }),
  glossary: script({ controls: {}, beats: { names: {} } }),
};

export type Step = keyof typeof SCRIPTS;
export type Values<Of extends Step> = ValuesOf<(typeof SCRIPTS)[Of]["controls"]>;
export type BeatName<Of extends Step> = keyof (typeof SCRIPTS)[Of]["beats"];

export const STEPS = Object.keys(SCRIPTS) as Step[];
export const scriptOf = (step: Step) => SCRIPTS[step] as Script<Controls, string>;

/** The steps that have a question are numbered, and links know them by that number. */
export function numberOf(step: Step): number | undefined {
  return scriptOf(step).question && STEPS.indexOf(step) + 1;
}

export type Picture = Record<string, unknown>;

export interface Beat {
  /** A name in the script, or "ask" and then "reveal". */
  name: string;
  picture: Picture;
}

/** Every control that the story moves, as this part of the story has it. */
function pictureOf(step: Step, named: Picture): Picture {
  const { controls, beats, question } = scriptOf(step);
  const moved = [...Object.values(beats), question?.ask ?? {}, ...(question?.answers ?? [])].flatMap(
    Object.keys,
  );
  return { ...Object.fromEntries(moved.map((name) => [name, controls[name]?.usual])), ...named };
}

export function pictureForAnswer(step: Step, answer: number): Picture {
  const { question } = scriptOf(step);
  return pictureOf(step, { ...question?.ask, ...question?.answers[answer] });
}

export function beatsOf(step: Step): Beat[] {
  const { beats, question } = scriptOf(step);
  const told = Object.entries(beats).map(([name, named]) => ({ name, picture: pictureOf(step, named) }));
  if (!question) return told;
  return [
    ...told,
    { name: "ask", picture: pictureOf(step, question.ask) },
    { name: "reveal", picture: pictureForAnswer(step, question.right) },
  ];
}
