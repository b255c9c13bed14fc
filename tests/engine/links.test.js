import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { writeDocument } from "../../web/engine/exports/document.js";
import { markdown } from "../../web/engine/exports/markdown.js";
import { analyse, makeLink, openLink } from "../../web/engine/index.js";
import { isResultLink } from "../../web/engine/link/detect.js";
import { decodeFragment, encodeFragment } from "../../web/engine/link/fragment.js";
import * as links from "../../web/engine/link/link.js";
import { localHost } from "../../web/engine/input/local-host.js";
import { shortThreshold, toJson } from "../../web/engine/base/report.js";
import { normalDraws } from "./random.js";
import { file, refusal, sweepOf, table } from "./support.js";
import { matrixRows, TRIALS } from "./trials.js";

const BASE = "https://example.org/eerlab/";
const { EVERY_TICK } = links;
const { core } = await localHost();
fc.configureGlobal({ seed: 1, numRuns: 60 });

function simulated(size, systems = 1) {
  const draw = normalDraws(size);
  const names = Array.from({ length: systems }, (_, index) => `score_${index}`);
  const rows = Array.from({ length: size }, (_, row) => [
    Number(row % 9 === 0),
    ...names.map(() => draw() + (row % 9 ? 0 : 3)),
  ]);
  return table("a.csv", [["label", ...names], ...rows]);
}

const figuresOf = (system) => ({ ...system, curve: undefined });
const SCORES = [
  fc.double({ noNaN: true }),
  fc.float({ noNaN: true, noDefaultInfinity: true }),
  fc.integer({ min: -300, max: 300 }).map((hundredths) => hundredths / 100),
  fc.integer({ min: 0, max: 3 }),
];
const listsOfScores = fc.oneof(
  ...SCORES.map((score) =>
    fc.tuple(...[0, 1].map(() => fc.array(score, { minLength: 1, maxLength: 150, size: "max" }))),
  ),
);

test("any result comes back with the same figures, and only real points", () =>
  fc.assert(
    fc.asyncProperty(
      listsOfScores,
      fc.constantFrom("higher", "lower"),
      fc.string({ unit: "grapheme" }),
      async ([genuine, impostor], direction, title) => {
        const rows = [
          ["score", "label"],
          ...genuine.map((score) => [score, "genuine"]),
          ...impostor.map((score) => [score, "impostor"]),
        ];
        const report = {
          ...(await analyse([table("a.csv", rows)], { direction: [direction], threshold: impostor[0] + 0 })),
          title,
        };
        const opened = await openLink(await makeLink(report, BASE, EVERY_TICK));
        const [before, after] = [report.systems[0], opened.systems[0]];
        expect(opened.title).toBe(title);
        expect(JSON.parse(toJson(figuresOf(after)))).toEqual(JSON.parse(toJson(figuresOf(before))));
        expect(sweepOf(before)).toEqual(
          before.curve.length <= 100 ? sweepOf(after) : expect.arrayContaining(sweepOf(after)),
        );
      },
    ),
    { numRuns: 200 },
  ));

test.each([
  [1, 2000],
  [6, 8000],
])("%i large systems fit in %i characters", async (systems, length) => {
  expect((await makeLink(await analyse([simulated(100_000, systems)]), BASE)).length).toBeLessThanOrEqual(
    length,
  );
});

test("too much for a link is refused, and fits in a result file with the whole curve", async () => {
  const report = await analyse([simulated(1500, 40)]);
  const longAddress = `${BASE}?${"x".repeat(7000)}`;
  expect((await refusal(makeLink(report, longAddress))).problem.code).toBe("tooMuchForLink");
  const opened = await links.openResultFile(core, file("a.json", links.makeResultFile(report)));
  expect(opened.report).toEqual({ ...report, conclusion: undefined, reading: undefined });
});

test("between kept points there is a range that holds the true counts", async () => {
  const report = await analyse([simulated(1900)]);
  const shared = links.openLink(core, await makeLink(report, BASE));
  const positions = report.systems[0].curve.map((point) => [point, shared.position(0, point.threshold)]);
  expect(positions.some(([, { between }]) => between)).toBe(true);
  for (const [point, { between, atThreshold }] of positions) {
    const { strict, lenient } = between ?? { strict: atThreshold, lenient: atThreshold };
    expect(strict.falseAccepts <= point.falseAccepts && point.falseAccepts <= lenient.falseAccepts).toBe(
      true,
    );
    expect(lenient.falseRejects <= point.falseRejects && point.falseRejects <= strict.falseRejects).toBe(
      true,
    );
  }
});

test("a link holds no names or paths, and group names only when asked", async () => {
  const rows = TRIALS.map((t) => [
    t.model,
    t.probe,
    Number(t.genuine),
    t.probe === "test_2_2" ? "" : t.score,
    t.person % 2 ? "north" : "south",
  ]);
  const report = await analyse(
    [table("/home/someone/run.csv", [["model", "probe", "label", "score", "site"], ...rows])],
    { group: "site", intervals: true },
  );
  const textWith = async (sections) => JSON.stringify(decodeFragment(await makeLink(report, BASE, sections)));
  expect(await textWith(EVERY_TICK.filter((section) => section !== "groups"))).not.toMatch(
    /someone|test_|user_|north/u,
  );
  expect(await textWith(EVERY_TICK)).not.toMatch(/someone|test_|user_/u);
  expect(await textWith(["groups"])).toContain("north");
});

test("a result with hundreds of targets opens again", async () => {
  const far = Array.from({ length: 300 }, (_, index) => (index + 1) / 1000);
  const report = await analyse([simulated(200)], { far, frr: far });
  const { atFar, farAtFrr } = report.systems[0];
  const saved = await links.openResultFile(core, file("a.json", links.makeResultFile(report)));
  expect(saved.report.systems[0]).toMatchObject({ atFar, farAtFrr });
  expect((await openLink(await makeLink(report, BASE))).systems[0].atFar).toEqual(atFar);
});

test("a link keeps the note, the system in view and the baseline", async () => {
  const seen = { note: "Two lines,\n两行", selected: 2, baseline: 1 };
  expect(
    await openLink(await makeLink({ ...(await analyse([simulated(100, 3)])), ...seen }, BASE)),
  ).toMatchObject(seen);
});

test("a newer eerlab's sections and reasons are mentioned, and passed on", async () => {
  const wire = decodeFragment(await makeLink(await analyse([simulated(100)]), BASE)).result;
  wire.systems[0].sections.future = { answer: 42 };
  wire.systems[0].leftOut = [["newReason", 3]];
  const opened = await openLink(`${BASE}#${encodeFragment(wire)}`);
  expect(writeDocument(opened, "en", markdown)).toMatch(/3 left out: newReason.*cannot show: future/su);
  expect(decodeFragment(await makeLink(opened, BASE)).result).toEqual(wire);
});

test.each([0.25, 1.23456])(
  "a reader's threshold of %d is shared on, and loses no section",
  async (threshold) => {
    const report = await analyse([simulated(1900)], { eval: [simulated(900)] });
    const shared = links.openLink(core, await makeLink(report, BASE, EVERY_TICK));
    const exact = shared.report.systems[0].curve.find(
      (point) => point.threshold < 0.25 && point.threshold !== null,
    );
    const position = shared.position(0, threshold === 0.25 ? exact.threshold : threshold);
    expect(position.between === undefined).toBe(threshold === 0.25);
    const moved = { ...shared.report, systems: [{ ...shared.report.systems[0], ...position }] };
    const again = await openLink(await makeLink(moved, BASE, EVERY_TICK));
    expect(again.systems[0]).toEqual(expect.objectContaining({ ...position, eval: report.systems[0].eval }));
    const short = (value) => shortThreshold(report.systems[0], value);
    const text = writeDocument(again, "en", markdown);
    expect(text).toContain(
      `only at the sender’s threshold, ≥ ${short(report.systems[0].atThreshold.threshold)}`,
    );
    expect(text).toMatch(
      position.between
        ? /threshold 1.23456 lies between/u
        : `FRR at the threshold ≥ ${short(exact.threshold)}`,
    );
  },
);

describe("a link that is not whole", async () => {
  const link = await makeLink(await analyse([table("score.csv", matrixRows())]), BASE);
  const place = fc.integer({ min: BASE.length + 1, max: link.length - 1 });
  const codeOf = async (text) => (await refusal(openLink(text))).problem.code;

  test("is refused wherever it is cut", async () => {
    for (let length = BASE.length + 4; length < link.length; length++)
      expect(await codeOf(link.slice(0, length))).toBe("resultDamaged");
  });

  test("is refused whichever character is changed, lost or added", () =>
    fc.assert(
      fc.asyncProperty(place, fc.stringMatching(/^[\w-]{0,2}$/u), async (at, text) => {
        // Punctuation after the last character is no damage.
        fc.pre(text !== link[at] && !(at === link.length - 1 && text.startsWith(link[at])));
        await refusal(openLink(link.slice(0, at) + text + link.slice(at + 1)));
      }),
      { numRuns: 1000 },
    ));

  test("is told from a newer or an oversized one", async () => {
    expect(await codeOf(link.replace("#r2.", "#r3."))).toBe("resultTooNew");
    expect(await codeOf(`${BASE}#r1.${"A".repeat(100_000)}`)).toBe("resultTooLarge");
    expect(await codeOf(`${BASE}#${encodeFragment([" ".repeat(5e6)])}`)).toBe("resultTooLarge");
  });

  test("is refused if its numbers contradict each other, despite a right checksum", async () => {
    const wire = decodeFragment(link).result;
    wire.systems[0].counts[0] += 1;
    expect(await codeOf(`${BASE}#${encodeFragment(wire)}`)).toBe("resultDamaged");
  });

  test.each([
    ...[..."!?;:]}*_-~…，、！？）】》」”’", "...", ").", "%E3%80%82", "&gt;", "。请看", " see you at 10"].map(
      (after) => link + after,
    ),
    `See #3, and (<${link}>).`,
    `[the result](${link})`,
    `${link.replace(/.{72}/gu, "$&\r\n")}.`,
    link.replace(/.{29}/gu, "$&\n> "),
    link.replace(/.{72}/gu, "$&%0A%20"),
  ])("still opens as chat and mail leave it, case %#", async (text) => {
    expect(isResultLink(text)).toBe(true);
    expect(await openLink(text)).toEqual(await openLink(link));
  });
});

describe("a link has what was shown", async () => {
  const rowsOf = (shift) => [
    ["label", "score", "site", "sex"],
    ...TRIALS.map((t, row) => [Number(t.genuine), t.score + shift, `site ${t.person % 3}`, "ffm"[row % 3]]),
  ];
  const where = ["site 0", "site 1"].map((value) => ({ column: "/home/someone/a.csv:3", value }));
  const report = await analyse([table("/home/someone/a.csv", rowsOf(0))], {
    group: "sex",
    where,
    eval: [table("b.csv", rowsOf(0.1))],
  });

  test("the groups, the eval set and the table's columns, unasked", async () => {
    const chosen = { columns: ["auc", "mindcf@0"], sort: { key: "auc", descending: true } };
    const opened = await openLink(await makeLink({ ...report, table: chosen }, BASE));
    expect(opened.table).toEqual(chosen);
    for (const key of ["groups", "eval", "minDcf"])
      expect(opened.systems[0][key]).toEqual(report.systems[0][key]);
    expect(opened.conclusion).toBe(report.conclusion);
  });

  test("the filter, by its heading and with no path", async () => {
    const link = await makeLink(report, BASE);
    expect(writeDocument(await openLink(link), "en", markdown)).toContain("site = site 0 or site 1");
    expect(JSON.stringify(decodeFragment(link))).not.toContain("someone");
  });
});

test("a reader can pass on a full link, whole, from a longer address and with a note", async () => {
  const link = await makeLink(await analyse([simulated(3000, 7)]), BASE);
  expect(link.length).toBeGreaterThan(7900);
  const [opened, note] = [
    await openLink(link),
    Array.from({ length: 50 }, normalDraws(1)).join("").slice(0, 900),
  ];
  const again = await openLink(await makeLink({ ...opened, note }, `${BASE}${"folder/".repeat(30)}`));
  expect(again).toEqual({ ...opened, note });
});

test("a section that nobody ticked gives way when it does not fit, and is named", async () => {
  const draw = normalDraws(1);
  const rows = Array.from({ length: 8000 }, (_, row) => [
    row % 2,
    draw() + 3 * (row % 2),
    `g${(row >> 1) % 200}`,
  ]);
  const report = await analyse([table("a.csv", [["label", "score", "site"], ...rows])], { group: "site" });
  const many = {
    ...report,
    systems: [1, 2, 3].map((scale) => ({
      ...report.systems[0],
      groups: report.systems[0].groups.map((group) => ({ ...group, name: String(scale * draw()) })),
    })),
  };
  const { link, dropped } = links.fittingLink(core, many, BASE, ["paper", "groups"]);
  expect(dropped).toEqual(["groups"]);
  expect((await openLink(link)).systems[0].minDcf).toEqual(report.systems[0].minDcf);
  expect(() => links.fittingLink(core, many, BASE, ["paper", "groups"], ["paper"])).toThrow(
    /too large for a link/u,
  );
});

// Each `.link` or `.eerlab.json` never changes, and must give all that its `.expected.json` holds.
describe("released results", () => {
  const folder = new URL("../fixtures/results/", import.meta.url);
  const read = (name) => readFileSync(new URL(name, folder), "utf8");

  test.each(readdirSync(folder).filter((name) => !name.endsWith(".expected.json")))("%s", async (name) => {
    const report = name.endsWith(".link")
      ? await openLink(read(name))
      : (await links.openResultFile(core, file(name, read(name)))).report;
    expect(JSON.parse(toJson(report))).toMatchObject(
      JSON.parse(read(name.replace(/\..*/u, ".expected.json"))),
    );
  });

  test.each([
    ["v1-thinned-distances.link", "trials", /did not check how often each person recurs/u],
    ["v1-every-section.link", "fewPeople", /only \d+ people, so no promise/u],
    ["v1-many-people.link", "resampled", /With a margin; no promise/u],
  ])("%s keeps its advice, under words that are true of it", async (name, verdict, words) => {
    const report = await openLink(read(name));
    const [{ atFar, intervals }] = report.systems;
    expect(atFar[0].deploy).toEqual({ ...(intervals?.atFar ?? atFar)[0].safe, verdict, hasMargin: true });
    expect(writeDocument(report, "en", markdown)).toMatch(words);
    const again = await openLink(await makeLink(report, BASE, EVERY_TICK));
    expect(writeDocument(again, "en", markdown)).toBe(writeDocument(report, "en", markdown));
  });
});
