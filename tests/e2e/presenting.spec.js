import { expect } from "@playwright/test";
import { analyse } from "../../lib/index.js";
import {
  faceOrVoice,
  sampleOf,
  scoresForGrid,
  smallMatrix,
  TEXTBOOK,
  textbookWithRatio,
} from "../../web/page/lesson/data.ts";
import { AIMS, beatsOf, scriptOf, STEPS } from "../../web/page/lesson/script.ts";
import { en } from "../../web/page/lesson/text/en.ts";
import { storyEn } from "../../web/page/lesson/text/story-en.ts";
import { storyZh } from "../../web/page/lesson/text/story-zh.ts";
import { button, choose, expectCharts, MATRIX, percent, test } from "./site.js";

test.use({ viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: "reduce" } });

const engine = async (file, options) => (await analyse([file], options)).systems[0];
const ratesAt = async (file, threshold) => (await engine(file, { threshold })).atThreshold;
const doorFar = async ({ t }) => ["far", percent((await ratesAt(smallMatrix(), t)).far)];

/** For a beat's controls, a test id in the picture and what the engine says that it must show. */
const SHOWS = {
  trials: ({ n, k }) => ["genuine-trials", (n * k).toLocaleString("en")],
  threshold: doorFar,
  sweep: doorFar,
  roc: ({ t }) => ["threshold", String(t)],
  denominators: async ({ ratio, t }) => [
    "falseDiscoveryRate",
    percent((await ratesAt(textbookWithRatio(ratio), t)).falseDiscoveryRate, 1),
  ],
  grid: async ({ scores }) => ["exact-eer", percent((await engine(scoresForGrid(scores))).eer)],
  async choose({ voice, share, cost, aim, t }) {
    const dcf = [{ pTarget: 1 - share, cMiss: 1, cFa: cost }];
    const { atThreshold, minDcf, atFar } = await engine(faceOrVoice(voice === 1), { threshold: t, dcf });
    const point = { free: atThreshold, cheapest: minDcf[0].point, far01: atFar[2] }[AIMS[aim]];
    return ["far", point.falseAccepts.toLocaleString("en")];
  },
  data: async ({ n, draws }) => [
    "drawn-eer",
    percent((await engine(sampleOf(TEXTBOOK, { genuine: n, impostor: n }, draws))).eer),
  ],
};

/** Runs in the page: the figures in the words on screen that are nowhere in the picture. */
function figuresNotPictured(alsoTrue) {
  const figuresIn = (text) => text.match(/\d(?:[\d,.]*\d)?%?/gu) ?? [];
  const valueOf = (figure) => figure.replace(/[\d,.]+/u, (digits) => Number(digits.replaceAll(",", "")));
  const textOf = (selector) =>
    [...document.querySelectorAll(selector)].map((part) => part.innerText).join(" ");
  const pictured = figuresIn(`${textOf(".picture-box")} ${alsoTrue}`).map(valueOf);
  return figuresIn(textOf(".beat.current, .question-box h2, .feedback")).filter(
    (figure) => !pictured.includes(valueOf(figure)),
  );
}

/** Runs in the page: whatever is too big for its place. */
function overflowing() {
  const boxes = document.querySelectorAll("html, .picture-box, .playground > *, .card, .formula, dialog");
  const [story, turn] = [".story", ".turn"].map((part) =>
    document.querySelector(part).getBoundingClientRect(),
  );
  return [...boxes]
    .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.className)
    .concat(story.bottom > turn.top ? "story" : []);
}

const expectFits = (page, where) => expect.poll(() => page.evaluate(overflowing), where).toEqual([]);
const currentBeat = (page) => page.locator(".beats [aria-current]");

async function present(page, host, place = "") {
  await page.goto(`${host.url}#learn${place}`);
  await page.locator(".present").click();
  await expect(page.locator("html")).toHaveClass("presenting");
}

for (const [locale, story] of Object.entries({ "en-GB": storyEn, "zh-CN": storyZh })) {
  test.describe(locale, () => {
    test.use({ locale });

    test("Space alone tells the story, and each beat fits and quotes its own picture", async ({
      page,
      host,
    }) => {
      // What is drawn on a canvas, or is no measurement: the grid's ends, and the confidence asked for.
      const alsoTrue = { sweep: percent((await engine(smallMatrix())).eer), grid: "0.1 0.89", data: "95%" };
      await present(page, host);
      for (const step of STEPS) {
        const { beats, question } = story[step];
        const why = question?.answers[scriptOf(step).question.right][1];
        for (const { name, picture } of beatsOf(step)) {
          const said = beats[name]?.[0].replaceAll("*", "") ?? (name === "ask" ? question.ask : why);
          await expect(page.locator(".beat.current, .question-box")).toContainText(said);
          await expect(page.getByTestId("feedback")).toHaveCount(Number(name === "reveal"));
          const [id, figure] = (await SHOWS[step]?.(picture)) ?? [];
          if (id) await expect(page.getByTestId(id), `${step} ${name}`).toContainText(figure);
          if (question) expect(await page.evaluate(figuresNotPictured, alsoTrue[step]), said).toEqual([]);
          await expectFits(page, said);
          await page.keyboard.press("Space");
        }
      }
      await expect(page.locator(".glossary")).toBeVisible();
    });

    test("the extremes fit too", async ({ page, host }) => {
      await present(page, host);
      for (const [t, rate] of [
        [0, "far"],
        [1, "frr"],
      ]) {
        await page.goto(`${host.url}#learn/5?beat=5&ratio=100&t=${t}`);
        await expect(page.getByTestId(rate)).toContainText("100.0%");
        await expectFits(page);
      }
      for (const step of STEPS.filter((other) => story[other].question)) {
        await page.goto(`${host.url}#learn/${STEPS.indexOf(step) + 1}?beat=${beatsOf(step).length}`);
        for (const [answer, why] of story[step].question.answers) {
          await button(page, answer).click();
          await expect(page.getByTestId("feedback")).toContainText(why);
          await expectFits(page, why);
        }
      }
      await page.goto(`${host.url}#learn/playground?gm=0.1&seed=x`);
      await expectCharts(page, 4);
      await expectFits(page);
      await choose(page, MATRIX);
      await expect(page.locator(".reading")).toBeVisible();
      await expectFits(page);
      await page.locator(".lesson-bar button").first().click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectFits(page);
    });
  });
}

test("the words follow a slider, and Back restores the beat before", async ({ page, host }) => {
  await present(page, host, "/5");
  await page.keyboard.press("Space");
  await expect(page.locator(".now")).toContainText("41.8%");
  await page.getByRole("slider", { name: en.denominators.ratio }).fill("5");
  await expect(page.locator(".now")).toContainText("20,000 impostors");
  expect(await page.evaluate(figuresNotPictured)).toEqual([]);
  await page.keyboard.press("PageUp");
  await expect(page.getByTestId("falseDiscoveryRate")).toContainText("6.7%");
  await page.keyboard.press("PageUp");
  await expect(page.getByTestId("feedback")).toContainText(storyEn.roc.question.answers[2][1]);
});

test("Forward runs the sweep, and a hand on the slider stops it", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await present(page, host, "/3");
  await expect(page.getByTestId("threshold")).toHaveText("0.2");
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("Space");
  await page.clock.runFor(3500);
  await expect(page.getByTestId("threshold")).toHaveText("0.5");
  await page.getByRole("slider").fill("0.3");
  await page.clock.runFor(500);
  await expect(page.getByTestId("threshold")).toHaveText("0.3");
  await expect(button(page, en.runSweep)).toBeVisible();
});

test("keys work after a click on any control, and close the QR code first", async ({ page, host }) => {
  await present(page, host, "/7");
  const controls = [
    button(page, en.choose.uses[1]),
    page.getByRole("slider").first(),
    page.locator("canvas"),
  ];
  for (const control of controls) {
    for (const [key, part] of [
      ["Space", 2],
      ["ArrowLeft", 1],
    ]) {
      await control.click();
      await page.keyboard.press(key);
      await expect(currentBeat(page)).toHaveAccessibleName(en.part(part));
    }
  }
  await button(page, en.qrButton).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(currentBeat(page)).toHaveAccessibleName(en.part(1));

  await page.getByRole("link", { name: storyEn.playground.title }).click();
  await page.getByRole("textbox", { name: en.playground.seed }).click();
  await page.keyboard.press("Space");
  await expect(page.locator(".glossary")).toBeVisible();
});

test("leaving the full screen ends presenting", async ({ page, host }) => {
  await present(page, host);
  await page.waitForFunction(() => document.fullscreenElement);
  await page.evaluate(() => document.exitFullscreen());
  await expect(page.locator("html")).not.toHaveClass("presenting");
});
