import { expect, test } from "vitest";
import { writeDocument } from "../../web/engine/exports/document.js";
import { markdown } from "../../web/engine/exports/markdown.js";
import { analyse, makeLink, openLink } from "../../web/engine/index.js";
import { table } from "./support.js";

const PEOPLE = [..."ABCDEFGHIJKL"];

/** Each person's first sample against everyone's other three. `isWrong` picks the trials that fail at 0.5. */
function reportOf(nameOf, isWrong) {
  const rows = PEOPLE.flatMap((owner) =>
    PEOPLE.flatMap((person) =>
      [2, 3, 4].map((take) => {
        const genuine = owner === person;
        const score = genuine === isWrong(owner, person, take) ? 0.1 : 0.9;
        return [nameOf(owner, 1), nameOf(person, take), genuine ? "genuine" : "impostor", score];
      }),
    ),
  );
  return analyse([table("a.csv", [["model", "probe", "label", "score"], ...rows])], {
    whoFails: true,
    threshold: 0.5,
  });
}

const onlyC = (owner, person) => owner === "C" && person === "C";
const textOf = (report) => writeDocument(report, "en", markdown).replaceAll("\\", "");

test.each([
  ["Ann_C", (person, take) => `Ann_${person}_000${take}.jpg`],
  ["idC", (person, take) => `data/id${person}/video${take}/00001.wav`],
  ["C", (person, take) => `faces/${person}/${take}.png`],
  ["sC", (person, take) => (take === 1 ? `s${person}_enrol.jpg` : `s${person}_probe_${take}.jpg`)],
  ["user_C", (person, take) => (take === 1 ? `user_${person}` : `test_${person}_${take}`)],
  ["The person in 9.jpg", (person, take) => `${4 * PEOPLE.indexOf(person) + take}.jpg`],
])("a person is called %s", async (name, nameOf) => {
  expect(textOf(await reportOf(nameOf, onlyC))).toContain(`| ${name} | `);
});

test("it says that a few people have most errors only if they have", async () => {
  const nameOf = (person, take) => `${person}_${take}`;
  expect(textOf(await reportOf(nameOf, onlyC))).toContain(
    "Of the 12 people, the one below is involved in 3 of 3 false rejects. That is most of the errors.",
  );
  const even = textOf(await reportOf(nameOf, (owner, person, take) => owner === person && take === 2));
  expect(even).toContain("12 people tie for the largest share of the errors");
  expect(even).not.toMatch(/(is|have) most (of the )?errors|Most errors/u);
});

test("people with equal shares are named together, and a link keeps a tie that is too long to list", async () => {
  const nameOf = (person, take) => `${person}_${take}`;
  const three = await reportOf(nameOf, (owner, person) => owner === person && "CFK".includes(owner));
  expect(three.systems[0].whoFails.worst.map(({ name }) => name)).toEqual(["C", "F", "K"]);
  const all = await reportOf(nameOf, (owner, person, take) => owner === person && take === 2);
  const shared = await openLink(await makeLink(all, "https://example.org/", ["whoFails"]));
  expect(shared.systems[0].whoFails).toMatchObject({ worst: [], tied: 12 });
});
