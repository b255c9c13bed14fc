// What the lesson says without a figure must hold too, in the picture that its beat sets.
import { describe, expect, test } from "vitest";
import { valueIn } from "../../web/page/lesson/controls.js";
import { faceOrVoice, scoresForGrid, smallMatrix } from "../../web/page/lesson/data.js";
import { beatsOf, pictureForAnswer, scriptOf, STEPS, USES } from "../../web/page/lesson/script.js";
import { en } from "../../web/page/lesson/text/en.js";
import { storyEn } from "../../web/page/lesson/text/story-en.js";
import { storyZh } from "../../web/page/lesson/text/story-zh.js";
import { zh } from "../../web/page/lesson/text/zh.js";
import { systemOf } from "./support.js";

/** Every string in some words. A sentence is given `1` for each of its figures. */
function stringsIn(words) {
  if (typeof words === "string") return [words];
  if (typeof words !== "function") return Object.values(words).flatMap(stringsIn);
  const one = new Proxy({}, { get: (_, key) => (key === Symbol.toPrimitive ? () => "1" : "1") });
  return stringsIn(words(one, one, one, one));
}

describe.each(STEPS)("%s", (step) => {
  const { controls, question } = scriptOf(step);
  const pictures = [
    ...beatsOf(step).map(({ picture }) => picture),
    ...(question?.answers.map((_, answer) => pictureForAnswer(step, answer)) ?? []),
  ];

  test("a link can hold each of its pictures", () => {
    for (const picture of pictures)
      for (const [name, value] of Object.entries(picture))
        expect(valueIn(controls[name], String(value)), name).toBe(value);
  });

  test("both languages have its answers, and quote the same figures in the same beats", () => {
    const quoted = (now) => {
      const names = new Set();
      now?.(new Proxy({}, { get: (_, name) => void names.add(name) }));
      return [...names].sort();
    };
    const [english, chinese] = [storyEn[step], storyZh[step]].map(({ beats, question }) => ({
      beats: Object.values(beats).map(([, now]) => quoted(now)),
      answers: question?.answers.map(([, , now]) => quoted(now)),
    }));
    expect(chinese).toEqual(english);
    expect(english.answers?.length).toBe(question?.answers.length);
  });
});

test("Chinese text has Chinese punctuation", () => {
  const western = /[,.:;?!]\s|[,:;?!]$|["']|\p{Script=Han}[,.:;?!()]|[,:;?!()]\p{Script=Han}/u;
  const mixed = (words) => stringsIn(words).filter((text) => western.test(text));
  expect(mixed([storyEn, en]).length).toBeGreaterThan(50);
  expect(mixed([storyZh, zh])).toEqual([]);
});

test("a cost of one is not “1 times”", () => {
  const [, now] = storyEn.choose.beats.costs;
  expect(now({ cost: "1" })).toContain("costing the same as a false reject");
  expect(now({ cost: "10" })).toContain("costing 10 times a false reject");
});

test("no threshold clears both of the door's mistakes, and one impostor scores just 0.60", async () => {
  const { curve } = await systemOf(smallMatrix());
  expect(curve.filter(({ falseAccepts, falseRejects }) => falseAccepts + falseRejects === 0)).toEqual([]);
  const falseAcceptsFor = async (answer) =>
    (await systemOf(smallMatrix(), { threshold: pictureForAnswer("threshold", answer).t })).atThreshold
      .falseAccepts;
  expect([await falseAcceptsFor(0), await falseAcceptsFor(1)]).toEqual([2, 1]);
});

test("the grid's remedies help with bunched scores, and no setting helps with high ones", async () => {
  const { step: steps, gap: gaps } = scriptOf("grid").controls;
  const curves = await Promise.all([0, 1, 2].map((kind) => systemOf(scoresForGrid(kind))));
  const finds = ({ scores, step, gap }) => {
    const { curve, genuine, impostor } = curves[scores];
    const tried = Array.from({ length: Math.floor(0.79 / step + 1e-9) + 1 }, (_, at) => 0.1 + at * step);
    return tried.some((threshold) => {
      const point = curve.findLast((other) => (other.threshold ?? Infinity) >= threshold);
      return Math.abs(point.falseAccepts / impostor - point.falseRejects / genuine) < gap;
    });
  };
  const [near, bunched, high, ask] = beatsOf("grid").map(({ picture }) => picture);
  expect([near, bunched, high, ask].map(finds)).toEqual([true, false, false, false]);
  expect([pictureForAnswer("grid", 0), { ...bunched, step: 0.001 }].map(finds)).toEqual([true, true]);
  expect(steps.stops.some((step) => gaps.stops.some((gap) => finds({ ...high, step, gap })))).toBe(false);
});

test("the bank's threshold is stricter than the phone's, and the door's more lenient", async () => {
  const dcf = [USES.door, USES.phone, USES.bank].map(({ share, cost }) => ({
    pTarget: 1 - share,
    cMiss: 1,
    cFa: cost,
  }));
  const [door, phone, bank] = (await systemOf(faceOrVoice(false), { dcf })).minDcf.map(
    ({ point }) => point.threshold,
  );
  expect(door).toBeLessThan(phone);
  expect(phone).toBeLessThan(bank);
});
