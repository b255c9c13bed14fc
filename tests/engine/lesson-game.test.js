import { expect, test } from "vitest";
import {
  fileOf,
  hasBothClasses,
  similarity,
  simulatedPeople,
  simulatedTakes,
  takeOf,
  trialsOf,
  WAYS,
} from "../../web/page/lesson/game/matcher.js";
import { systemOf } from "./support.js";

const volunteers = (way, counts) =>
  counts.map((count, index) => ({
    name: "ABCDEF"[index],
    isSimulated: false,
    takes: simulatedTakes(way, index, count),
  }));

test("a score depends on the ratios of the gaps alone", () => {
  const take = takeOf([1000, 1300, 1400, 1900, 2400, 2900]);
  const slower = take.map((gap) => gap * Math.exp(WAYS.tap.halfway));
  expect(take).toEqual([300, 100, 500, 500, 500]);
  expect(similarity(take, take, WAYS.tap)).toBe(1);
  expect([similarity(take, slower, WAYS.tap), similarity(slower, take, WAYS.tap)]).toEqual([0.5, 0.5]);
});

test("strokes at one instant still give a score", () => {
  const atOnce = takeOf([5, 5, 5, 5, 5, 5]);
  expect([similarity(atOnce, atOnce, WAYS.tap), similarity(atOnce, WAYS.tap.usual, WAYS.tap)]).toEqual([
    1, 0,
  ]);
});

test("there is nothing to measure until both classes have a trial", () => {
  const isReady = (counts) => hasBothClasses(trialsOf(volunteers(WAYS.tap, counts), WAYS.tap));
  expect(
    [
      [0, 0],
      [4, 0],
      [4, 1],
    ].map(isReady),
  ).toEqual([false, false, true]);
});

test.each([
  [[4, 1], 6, 4],
  [[4, 4], 12, 16],
  [[4, 4, 4, 4, 4, 4], 36, 240],
])("takes %j are read, unasked, with each pair once", async (counts, genuine, impostor) => {
  for (const way of Object.values(WAYS)) {
    const system = await systemOf(fileOf(trialsOf(volunteers(way, counts), way)));
    expect(system).toMatchObject({ genuine, impostor, skipped: 0, higherIsGenuine: true });
  }
});

test.each(Object.keys(WAYS))(
  "simulated people who %s are named so, and are sometimes confused",
  async (name) => {
    const file = fileOf(trialsOf(simulatedPeople(WAYS[name]), WAYS[name]));
    expect((await file.text()).split("\n")[1]).toMatch(/^simulated-X\/1,simulated-X\/2,genuine,/u);
    const { eer } = await systemOf(file);
    expect(eer).toBeGreaterThan(0);
    expect(eer).toBeLessThan(0.25);
  },
);

test.each([
  ["all alike", 1, 0.5],
  ["wholly apart", 50, 0],
])("takes that are %s are still read as scores", async (_kind, slower, eer) => {
  const people = [1, slower].map((pace, index) => ({
    name: "AB"[index],
    isSimulated: false,
    takes: Array(4).fill(WAYS.tap.usual.map((gap) => pace * gap)),
  }));
  expect(await systemOf(fileOf(trialsOf(people, WAYS.tap)))).toMatchObject({ genuine: 12, eer });
});
