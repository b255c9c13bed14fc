import { expect } from "@playwright/test";
import { analyse } from "../../lib/index.js";
import {
  faceOrVoice,
  sampleOf,
  smallMatrix,
  TEXTBOOK,
  TEXTBOOK_EER,
  textbookWithRatio,
} from "../../web/page/lesson/data.ts";
import { en } from "../../web/page/lesson/text/en.ts";
import { zh } from "../../web/page/lesson/text/zh.ts";
import { button, chooseAfter, downloaded, expectCharts, filesOf, MATRIX, percent, test } from "./site.js";

const engine = async (file, options) => (await analyse([file], options)).systems[0];
const shows = (page, id, text) => expect(page.getByTestId(id)).toContainText(String(text));
const slide = (page, label, value) => page.getByRole("slider", { name: label }).fill(String(value));
const setThreshold = (page, value) =>
  page.locator(".slider:has([data-testid=threshold]) input").fill(String(value));

async function expectRates(page, { far, frr }) {
  await shows(page, "far", percent(far));
  await shows(page, "frr", percent(frr));
}

const PLAY = {
  async trials(page, t) {
    for (let row = 0; row < 8; row++)
      await page
        .getByRole("checkbox")
        .nth(4 * row + (row >> 1))
        .click();
    await shows(page, "picked", t.trials.allFound);
    await expect(page.getByTestId("impostor-trials")).toHaveText(
      String((await engine(smallMatrix())).impostor),
    );
    await slide(page, t.trials.people, 10);
    await slide(page, t.trials.probes, 0);
    await expect(page.getByTestId("impostor-trials")).toHaveText("999,000");
  },

  async threshold(page) {
    await expectRates(page, { far: 1, frr: 0 });
    for (const [threshold, falseAccepts] of [
      [0.6, 2],
      [0.61, 1],
    ]) {
      await setThreshold(page, threshold);
      const { atThreshold } = await engine(smallMatrix(), { threshold });
      await expectRates(page, atThreshold);
      await expect(page.getByTestId("falseAccepts").locator("b")).toHaveText(String(falseAccepts));
      await expect(page.locator(".dots .mistake")).toHaveCount(falseAccepts + atThreshold.falseRejects);
    }
  },

  async sweep(page, t) {
    await setThreshold(page, 0.5);
    await expectRates(page, (await engine(smallMatrix(), { threshold: 0.5 })).atThreshold);
    await button(page, t.runSweep).click();
    await expectRates(page, { far: 0, frr: 1 });
    await expectCharts(page, 1);
  },

  async roc(page, t) {
    await shows(page, "auc", (await engine(smallMatrix())).auc.toFixed(3));
    await button(page, t.roc.systems[1]).click();
    await shows(page, "auc", "1.000");
    await button(page, t.roc.systems[3]).click();
    await expectCharts(page, 2);
  },

  async denominators(page, t) {
    for (const [place, ratio] of [
      [0, 1],
      [4, 10],
    ]) {
      await slide(page, t.denominators.ratio, place);
      const { atThreshold } = await engine(textbookWithRatio(ratio), { threshold: 0.5 });
      await shows(page, "falseDiscoveryRate", percent(atThreshold.falseDiscoveryRate, 1));
      await shows(page, "falseOmissionRate", percent(atThreshold.falseOmissionRate, ratio === 1 ? 1 : 2));
      for (const id of ["far", "frr"]) await shows(page, id, percent(TEXTBOOK_EER, 1));
    }
    await shows(page, "falseDiscoveryRate", "1,603");
  },

  async grid(page, t) {
    const { eer, eerConventions } = await engine(sampleOf(TEXTBOOK, { genuine: 200, impostor: 2000 }, 4));
    await shows(page, "exact-eer", percent(eer));
    await shows(page, "grid-eer", percent(eerConventions.grid));
    for (const scores of t.grid.scores.slice(1)) {
      const before = await page.getByTestId("exact-eer").innerText();
      await button(page, scores).click();
      await expect(page.getByTestId("exact-eer")).not.toHaveText(before);
      await shows(page, "grid-eer", t.grid.nothing);
    }
  },

  async choose(page, t) {
    const [face, voice] = [false, true].map(faceOrVoice);
    await button(page, t.choose.uses[1]).click();
    await button(page, t.choose.cheapest).click();
    const { minDcf } = await engine(face, { dcf: [{ pTarget: 0.95, cMiss: 1, cFa: 1000 }] });
    await expect(page.getByTestId("threshold")).toHaveText(String(minDcf[0].point.threshold));
    await setThreshold(page, 0.5);
    await button(page, t.choose.systems[1]).click();
    const { atThreshold } = await engine(voice, { threshold: 0.5 });
    await shows(page, "far", percent(atThreshold.far));
    expect([atThreshold.far, (await engine(face, { threshold: 0.5 })).atThreshold.far]).toEqual([
      expect.closeTo(0.5, 1),
      expect.closeTo(0.001, 3),
    ]);
  },

  async data(page, t) {
    await slide(page, t.data.size, 3);
    await button(page, t.data.drawAgain).click();
    await shows(
      page,
      "drawn-eer",
      percent((await engine(sampleOf(TEXTBOOK, { genuine: 300, impostor: 300 }, 2))).eer),
    );
    await shows(page, "rule-of-three", t.data.under("1.0%"));
  },

  async playground(page, t) {
    await slide(page, t.playground.seed, 8);
    const homework = await downloaded(page, button(page, t.playground.download));
    await shows(page, "playground-eer", percent((await engine(new File([homework], "score.csv"))).eer));
    await chooseAfter(page, button(page, t.playground.ownFile), MATRIX);
    await shows(page, "playground-eer", percent((await engine(filesOf(MATRIX)[0])).eer));
    await expectCharts(page, 4);
  },

  async glossary(page) {
    await expect(page.locator(".glossary")).toContainText(/FAR.*FMR.*FPR.*Pfa/su);
  },
};

for (const [locale, t] of Object.entries({ "en-GB": en, "zh-CN": zh })) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: "reduce" } });

    test("every step shows the engine's numbers, and checks its answer", async ({ page, host }) => {
      await page.goto(`${host.url}#learn`);
      for (const [step, play] of Object.entries(PLAY)) {
        const { title, question } = t.steps[step];
        await expect(page.locator(".lesson > h1")).toContainText(title);
        await play(page, t);
        for (const [index, [, why]] of question?.answers.entries() ?? []) {
          await page.locator(".answer").nth(index).click();
          await expect(page.getByTestId("feedback")).toHaveText(
            `${index === question.right ? t.right : t.wrong} ${why}`,
          );
        }
        if (step !== "glossary") await button(page, t.next).click();
      }
    });

    test("a clicker goes through idea, question and answer, each on one screen", async ({ page, host }) => {
      await page.goto(`${host.url}#learn`);
      await button(page, t.present).click();
      for (const { idea, question } of Object.values(t.steps).slice(0, 8)) {
        const why = question.answers[question.right][1];
        for (const text of [idea[0], question.ask, why]) {
          await expect(page.getByText(text)).toBeVisible();
          await expect(page.getByText(why)).toHaveCount(Number(text === why));
          await expect(page.locator(".picture-box .card").first()).toBeVisible();
          await expect(button(page, t.next)).toBeInViewport({ ratio: 1 });
          await page.keyboard.press("PageDown");
        }
      }
    });
  });
}

test("a step's link restores its controls", async ({ page, host }) => {
  await page.goto(`${host.url}#learn/playground`);
  await page.getByRole("textbox", { name: "Accept when score" }).fill("0.45");
  await slide(page, en.playground.seed, 8);
  await button(page, en.linkButton).click();
  await expect(page.getByRole("img", { name: en.qrCode })).toBeVisible();
  // Released links must open for ever, and give the same simulated scores.
  const link = `${host.url}#learn/playground?t=0.45&seed=9`;
  await expect(page.getByTestId("lesson-link")).toHaveText(link);
  await page.goto("about:blank");
  await page.goto(link);
  await shows(page, "far", "297 of 2,000");
});
