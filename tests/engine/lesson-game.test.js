import { expect, test } from "vitest";
import { localHost } from "../../web/engine/input/local-host.js";
import {
  hasBothClasses,
  simulatedPeople,
  simulatedTakes,
  takeOf,
  WAYS,
} from "../../web/page/lesson/game/takes.js";
import { fileOf, trialsOf } from "../../web/page/lesson/game/trials.js";
import { systemOf } from "./support.js";

const { core } = await localHost();
const fileFor = (people, way) => fileOf(trialsOf(core, people, way));

const volunteers = (way, counts) =>
  counts.map((count, index) => ({
    name: "ABCDEF"[index],
    isSimulated: false,
    takes: simulatedTakes(way, index, count),
  }));

test("a take is its gaps, and strokes at one instant still give a score", () => {
  expect(takeOf([1000, 1300, 1400, 1900, 2400, 2900])).toEqual([300, 100, 500, 500, 500]);
  const atOnce = takeOf([5, 5, 5, 5, 5, 5]);
  expect(core.takeScores([atOnce, atOnce, WAYS.tap.usual], "tap")).toEqual([1, 0, 0]);
});

test("there is nothing to measure until both classes have a trial", () => {
  const isReady = (counts) => hasBothClasses(volunteers("tap", counts));
  expect(
    [
      [0, 0],
      [4, 0],
      [1, 1],
      [4, 1],
    ].map(isReady),
  ).toEqual([false, false, false, true]);
});

test.each([
  [[4, 1], 6, 4],
  [[4, 4], 12, 16],
  [[4, 4, 4, 4, 4, 4], 36, 240],
])("takes %j are read, unasked, with each pair once", async (counts, genuine, impostor) => {
  for (const way of Object.keys(WAYS)) {
    const system = await systemOf(fileFor(volunteers(way, counts), way));
    expect(system).toMatchObject({ genuine, impostor, skipped: 0, higherIsGenuine: true });
  }
});

test.each(Object.keys(WAYS))(
  "simulated people who %s are named so, and are sometimes confused",
  async (name) => {
    const file = fileFor(simulatedPeople(name), name);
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
  expect(await systemOf(fileFor(people, "tap"))).toMatchObject({ genuine: 12, eer });
});
